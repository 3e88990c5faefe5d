import logging

import pytest
from hypothesis import HealthCheck, settings

from tests.support.game import playing

settings.register_profile(
    "quick", derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def no_errors_logged(caplog, request):
    yield
    if "logs_errors" not in request.keywords:
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
async def game(tmp_path):
    async with playing(tmp_path / "redline.sqlite3") as game:
        yield game


@pytest.fixture
async def nano(game):
    await game.do(game.admin, "redline settings", system="nanochrome")
    game.dice.usual = 3
    return game
