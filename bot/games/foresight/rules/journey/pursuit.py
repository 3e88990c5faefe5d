"""A long pursuit, by the party or of it."""

from fractions import Fraction
from typing import NamedTuple

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.events import Rested
from bot.core.rules.names import unique
from bot.games.foresight.rules.journey.clock import pursuit_changed, resting, watch_rival
from bot.games.foresight.rules.journey.events import HasteChosen
from bot.games.foresight.rules.journey.gm import check_free
from bot.games.foresight.rules.journey.legs import roll_leg
from bot.games.foresight.rules.journey.moves import Moved, arrive_if_there, numbered, placed
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Party
from bot.games.foresight.rules.vehicle import Vehicle


class Terms(NamedTuple):
    hunts: bool
    """It follows the party. Otherwise it is their quarry."""
    gap: Fraction
    steady: Fraction | None = None
    hasty: bool = False


def pursue(journey: Journey, vehicle: Vehicle, terms: Terms) -> Moved:
    """Put a rival on the road, in place of any other. Given the one that is there, it changes its terms."""
    check_free(journey)
    if not terms.hunts and terms.gap >= journey.km_left:
        raise Refusal("With that head start the quarry is already at the end of the route.")
    if terms.hasty and (vehicle.specs.on_foot or terms.steady is not None):
        raise Refusal("Only a vehicle that rolls its own legs can be hasty.")
    known = isinstance(vehicle, Party)
    journey, vehicle = numbered(journey, vehicle.but(name=unique(vehicle.name, (one.name for one in journey.group))))
    at = journey.covered + (-terms.gap if terms.hunts else terms.gap)
    rival = placed(vehicle, journey.route, at).but(steady=terms.steady, hasty=terms.hasty)
    told: list[Event] = [pursuit_changed(journey, "let go")] if journey.rival and not known else []
    journey = journey.but(quarry=None if terms.hunts else rival, pursuer=rival if terms.hunts else None)
    told.append(pursuit_changed(journey, "changed" if known else "began"))
    return watch_rival(journey, told), told


def let_go(journey: Journey) -> Moved:
    if not journey.rival or journey.chasing:
        raise Refusal("The chase is already on." if journey.chasing else "There is no pursuit to end.")
    return arrive_if_there(journey.without_rival(), [pursuit_changed(journey, "let go")])


def _own_way(journey: Journey) -> Party:
    check_free(journey)
    assert journey.rival
    if journey.rival.steady is not None:
        raise Refusal(f"The GM has set {journey.rival.name} to a steady speed, so it has no legs to roll.")
    return journey.rival


def rivals_leg(journey: Journey, hasty: bool, dice: Dice, roll: int | None) -> Moved:
    """R44: a leg is rolled now if none is in hand. Either way, its haste holds for those that follow."""
    rival = _own_way(journey).but(hasty=hasty)
    if rival.need not in ("leg", "rest"):
        raise Refusal(f"{rival.name} cannot go on until the GM says so.")
    if hasty and rival.specs.on_foot:
        raise Refusal("There is no hasty travel on foot. Choose a faster pace instead.")
    if rival.ahead or rival.need == "rest":
        return journey.with_rival(rival), [HasteChosen(vehicle=rival.name, hasty=hasty)]
    ahead, told = roll_leg(journey, (rival,), hasty, dice, typed={} if roll is None else {rival.name: roll})
    return journey.with_rival(rival.but(ahead=ahead)), told


def rivals_rest(journey: Journey) -> Moved:
    """It follows any leg that is in hand, so that a bad roll cannot be slept off."""
    rival, hours = _own_way(journey), Fraction(REST_HOURS)
    if rival.ahead and rival.ahead[-1].then == "refreshed":
        raise Refusal(f"{rival.name} already has a rest ahead of it.")
    rested = rival.but(ahead=(*rival.ahead, *resting(rival, hours).ahead))
    return journey.with_rival(rested), [Rested(vehicle=rival.name, hours=hours)]
