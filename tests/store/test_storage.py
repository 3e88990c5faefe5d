import json
import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest

from bot.core.play import characters, garage
from bot.core.store import codec
from bot.core.store.database import Database
from bot.core.store.files import Migration, Unusable
from bot.core.store.packing import PHRASES
from bot.core.ui.log import log_card
from bot.games.foresight.play import journeys, moves
from bot.games.foresight.rules.people import Character
from bot.games.foresight.rules.sheet import Sheet
from bot.games.nanochrome.play import chases as races
from bot.games.nanochrome.play import journeys as trips
from bot.migrations import MIGRATIONS
from tests.store.make_fixture import FIXTURES, LEG, stored_shapes
from tests.support.dice import Loaded
from tests.support.offline import ANN, BO, Offline


@pytest.fixture
def path(tmp_path):
    return shutil.copy(FIXTURES / "v1.db", tmp_path / "redline.sqlite3")


async def opened(path):
    async with Database(path, MIGRATIONS):
        return closing(sqlite3.connect(path, isolation_level=None))


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_database_of_every_version_opens_whole_and_plays_on(version, tmp_path):
    with await opened(shutil.copy(FIXTURES / f"v{version}.db", tmp_path / "redline.sqlite3")) as connection:
        game, nano = Offline(Loaded(usual=30), connection), Offline(Loaded(usual=3), connection, channel_id=2)
        assert garage.find(game.ctx(), Sheet, "bess").stored.channel_id == 1
        assert characters.current(game.ctx(), Character, ANN).skills["Groundcraft"].pcs == 18
        assert b"**Ranger** raises the stakes: the bid drops to 1" in log_card(game.ctx(), "chase").file.content
        assert b"500 km" in log_card(game.ctx(), "journey").file.content

        game.do(ANN, moves.maneuver, "flee", None, None, None, False, None)
        assert (game.state.chase.pairs[0].range, game.state.chase.phase) == (3, "bid")
        for _ in range(3):
            game.undo()
        assert game.state.chase.bids == ()
        game.do(BO, journeys.leg, **LEG | {"onward": True})
        assert game.state.journey.party.km > 500

        nano.do(ANN, races.roll)
        nano.do(BO, trips.leg, **LEG)
        assert (nano.state.chase.verdicts()[0].figures, nano.state.journey.clock) == ((12, 12), 30)


def test_stored_shapes_change_only_with_the_storage_version():
    """If this fails, see Storage in docs/architecture.md."""
    assert len(MIGRATIONS) == codec.VERSION
    assert stored_shapes() == json.loads((FIXTURES / f"v{len(MIGRATIONS)}.json").read_text())


async def test_a_newer_database_is_refused_untouched(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(Unusable, match="newer Redline"):
        await opened(path)
    assert path.read_bytes() == before


async def test_commits_are_durable_and_history_is_append_only(path):
    async with Database(path, MIGRATIONS) as opened_database:
        await opened_database.run(lambda tx: None, durable=False)
        assert await opened_database.run(lambda tx: tx.execute("PRAGMA synchronous").fetchone()) == (2,)
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            await opened_database.run(lambda tx: tx.execute("UPDATE history SET news = '{}'"))


async def test_a_backup_is_made_before_a_migration(path):
    with await opened(path) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
    with closing(sqlite3.connect(f"{path}.v1.backup")) as backup:
        assert backup.execute("PRAGMA user_version").fetchone() == (1,)
        assert backup.execute("SELECT count(*) FROM records").fetchone() == (3,)


async def test_a_failed_migration_leaves_the_data_as_it_was(path):
    broken = Migration("DELETE FROM records", lambda connection: connection.execute("NOT SQL"))
    with pytest.raises(Unusable):
        await Database(path, [MIGRATIONS[0], broken]).open()
    with await opened(path) as connection:
        assert connection.execute("SELECT count(*) FROM records").fetchone() == (3,)


def test_the_phrases_that_histories_are_packed_with_never_change():
    assert zlib.adler32(PHRASES) == 0x2BD991F6
