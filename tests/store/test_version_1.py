"""`v1-played.db` was written by release 0.1.0, with every kind of override, an undo, a handover and sealed orders."""

import shutil
from decimal import Decimal

import pytest

from bot.core.play import garage, pace
from bot.core.ui.log import log_card
from bot.games.foresight.play import moves
from bot.games.foresight.rules.chase.state import Switches
from bot.games.foresight.rules.sheet import Sheet
from bot.games.nanochrome.rules.people import DiceSetting
from tests.store.make_fixture import FIXTURES
from tests.store.test_storage import opened
from tests.support.dice import Loaded
from tests.support.offline import ANN, BO, CY, GM, Offline


@pytest.fixture
async def channel(tmp_path):
    with await opened(shutil.copy(FIXTURES / "v1-played.db", tmp_path / "redline.sqlite3")) as connection:
        yield lambda number: Offline(Loaded(usual=30), connection, channel_id=number)


@pytest.mark.parametrize(
    ("number", "slot", "passages"),
    [
        (1, "chase", ["Horse and Taxi", "flat barren", "NPC style", "light wounds -1", "Undone"]),
        (2, "journey", ["Last delay is set to: 3 h", "2 h 30 min", "a D5", "2 stretches", "jog", "mishap -3"]),
        (3, "journey", ["its terrain value is 4, and the monoplane limit is 2"]),
        (4, "chase", ["Traffic cap is set to: slow", "Defence: average 11, aboard +4", "default Dexterity +3"]),
        (4, "journey", ["5000 km desert", "80 km/h", "Scooter", "1 h 30 min"]),
    ],
)
def test_its_logs_tell_what_they_told(channel, number, slot, passages):
    log = log_card(channel(number).ctx(), slot).file.content.decode()
    assert [passage for passage in passages if passage not in log] == []


def test_its_records_and_settings_are_as_they_were(channel):
    ctx = channel(1).ctx()
    specs = {name: garage.find(ctx, Sheet, name).sheet.built() for name in ctx.records(Sheet).names()}
    assert set(specs) == {"Kart", "Taxi", "Mk 1.1", "Mk 11", "ハン", "राम", "Café"}
    kart, taxi = specs["Kart"], specs["Taxi"]
    assert (kart.modes[0].cruise, kart.modes[0].pur, kart.dt, taxi.modes[0].cruise) == (Decimal("162.5"), 2, 3, 80)
    assert ctx.settings.typed_rolls
    assert (ctx.settings_of(Switches).speed_kills, ctx.settings_of(DiceSetting).dice) == (True, "2d6")


def test_its_orders_deadline_and_handover_hold(channel):
    game = channel(1)
    assert pace.clock_of(game.ctx(), game.state.chase).hours == 24
    assert game.state.chase.gm == game.ctx(CY).my_seat
    game.do(ANN, moves.bid, 2, None)
    game.do(CY, moves.pass_, None)
    assert game.state.chase.bid <= 1


@pytest.mark.parametrize(
    ("number", "undone"),
    [
        (1, [("chase", CY)]),
        (2, [("chase", GM), ("journey", GM)]),
        (3, [("chase", GM), ("journey", GM)]),
        (4, [("chase", GM), ("journey", BO)]),
    ],
)
def test_undo_goes_back_to_the_start_of_each_scene(channel, number, undone):
    game = channel(number)
    for slot, gm in undone:
        while game.state.scene(slot):
            game.undo(slot, gm)
    assert game.state.scenes == []
