import pytest

from tests.support.monkey import ALL, SLOW, play


@pytest.mark.parametrize("seed", range(3))
async def test_a_random_player_meets_no_error_and_no_dead_end(seed):
    monkey = await play(seed, steps=400)
    assert monkey.used.keys() >= ALL.keys() - SLOW
