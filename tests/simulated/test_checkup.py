import pytest

from bot.core.ui import dispatcher
from tests.simulated.test_faults import deny
from tests.support.game import words


async def test_all_is_well_and_nothing_is_left_in_the_channel(game):
    assert "Manage Server" in await game.refused(game.ann, "redline check")
    result = await game.do(game.admin, "redline check")
    assert (words(result).count("✅"), "❌" in words(result), game.cards) == (7, False, [])


@pytest.mark.parametrize(
    ("permission", "advice"),
    [
        ("send_messages", "Send Messages permission"),
        ("attach_files", "Attach Files"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_it_names_the_missing_permission(game, permission, advice):
    deny(game, permission)
    text = words(await game.do(game.admin, "redline check"))
    assert (text.count("❌"), advice in text) == (1, True)


async def test_it_notices_a_clock_that_is_out(game, monkeypatch):
    real = dispatcher.now
    monkeypatch.setattr(dispatcher, "now", lambda: real() + 60)
    assert "60 s ahead of Discord's" in words(await game.do(game.admin, "redline check"))
