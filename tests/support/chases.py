"""Chases built straight from the rules."""

from bot.games.foresight.rules.chase import gm
from bot.games.foresight.rules.chase.bidding import Bid, Pass
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import Maneuver
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.chase.turn import apply, decisions
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.sheet import Sheet
from tests.support.dice import Loaded

CAR = "Automobile (TL5)"
DRIVER = range(100, 108)
"""The person who drives each vehicle of `chase_of`."""


def craft(name, pcs=None, **changes):
    return Sheet.from_catalogue(name).parked().but(crew=(Person(driving_pcs=pcs),)).but(**changes)


def chase_of(quarry=CAR, *pursuers, range_=2, terrain="road", **changes):
    """The quarry is vehicle 0. A pursuer may be a (vehicle, range) pair."""
    run = Run(Chase(terrain=terrain, **changes), Loaded())
    for number, entry in enumerate([quarry, *(pursuers or [CAR])]):
        one, at = entry if isinstance(entry, tuple) else (entry, range_)
        one = craft(one) if isinstance(one, str) else one
        one = one.but(crew=(one.driver.but(id=DRIVER[number]), *one.crew[1:]))
        gm.enter(run, one, "pursuers" if number else "quarry", at, None if one.terrain == "road" else one.terrain)
    return run.chase


def at_bid(chase, ef=0, first="quarry"):
    """The quarry bids, the pursuers pass, and the maneuvers are next."""
    chase, _ = apply(chase, Bid(DRIVER[0], ef), Loaded())
    while (pending := decisions(chase))[0].kind == "bid":
        chase, _ = apply(chase, Pass(pending[0].person.id), Loaded())
    return apply(chase, Order(DRIVER[0], first), Loaded())[0]


def move(chase, by, kind, *faces, target=None):
    """Make a maneuver that must use exactly these dice."""
    dice = Loaded(*faces)
    result = apply(chase, Maneuver(DRIVER[by], kind, target), dice)
    assert not dice.faces, "dice were left over"
    return result


def ranges(chase):
    return [pair.range for pair in chase.pairs]


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]
