"""The GM's changes to a journey."""

from fractions import Fraction
from itertools import takewhile

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.events import Repaired, Swapped
from bot.core.rules.names import unique
from bot.core.rules.route import Route, length, rerouted
from bot.games.foresight.rules.damage import Damage, Status
from bot.games.foresight.rules.journey.events import Delayed, DelayResized, Rerouted
from bot.games.foresight.rules.journey.legs import landing
from bot.games.foresight.rules.journey.moves import BLOCKED, Moved, placed, played_out, terrain_ahead
from bot.games.foresight.rules.journey.state import Journey, Party
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.rules.vehicle import Vehicle


def check_free(journey: Journey) -> None:
    if journey.contact:
        raise Refusal(BLOCKED[journey.need])


def reroute(journey: Journey, ahead: Route) -> Moved:
    check_free(journey)
    route = rerouted(journey.route, journey.party.km, ahead)
    if journey.quarry and journey.quarry.km >= length(route):
        raise Refusal("That route ends before the place that the quarry has reached.")

    def moved(party: Party) -> Party:
        terrain = terrain_ahead(party, route, party.km)
        # A rest or a delay runs on, and the rest of the leg is rolled afresh.
        waits = tuple(spell.but(terrain=terrain) for spell in takewhile(lambda spell: not spell.speed, party.ahead))
        return party.but(terrain=terrain, ahead=waits, halt=None if party.halt == "landing" else party.halt)

    journey = journey.but(route=route, party=moved(journey.party), quarry=journey.quarry and moved(journey.quarry))
    return journey, [Rerouted(stretches=len(ahead))]


def swap(journey: Journey, vehicle: Vehicle) -> Moved:
    check_free(journey)
    old = journey.party
    name = unique(vehicle.name, [journey.quarry.name] if journey.quarry else [])
    party = placed(vehicle.but(name=name, crew=old.crew), journey.route, old.km)
    if old.halt == "landing" and party.moves == "air":
        party = party.but(halt="landing")
    return journey.but(party=party), [Swapped(vehicle=name)]


def _waiting(party: Party, hours: Fraction) -> Party:
    return party.but(ahead=(party.standstill(hours),))


def repair(journey: Journey, hours: Fraction, leaving: Status, dice: Dice) -> Moved:
    """R17."""
    check_free(journey)
    party = journey.party
    damage = Damage().at_least(party.track, leaving)
    if damage.disabled:
        raise Refusal(f"At {damage.status} it still would not run.")
    if party.halt == "landing":
        raise Refusal(BLOCKED["landing"])
    told: list[Event] = [Repaired(vehicle=party.name, hours=hours)]
    return played_out(journey, _waiting(party.with_damage(damage).but(halt=None), hours), told, dice)


def delay(journey: Journey, hours: Fraction, dice: Dice) -> Moved:
    check_free(journey)
    told: list[Event] = [Delayed(vehicle=journey.party.name, hours=hours)]
    journey, told = played_out(journey, _waiting(journey.party, hours), told, dice)
    return journey.but(last_delay=None), told


def resize_delay(journey: Journey, hours: Fraction, dice: Dice) -> Moved:
    """Give the last delay the GM's length, in place of the one rolled."""
    check_free(journey)
    if journey.last_delay is None:
        raise Refusal("The last leg had no delay. Choose a new one instead.")
    extra = hours - journey.last_delay
    told: list[Event] = [DelayResized(hours=hours)]
    if extra > 0:
        journey, told = played_out(journey, _waiting(journey.party, extra), told, dice)
        return journey.but(last_delay=hours), told
    if extra and journey.quarry:
        raise Refusal("The quarry has already used that time. Undo the leg, and set delays from now on.")
    return journey.but(clock=journey.clock + extra, last_delay=hours), told


def land(journey: Journey, dice: Dice, roll: int | None) -> Moved:
    check_free(journey)
    party = journey.party
    if party.halt not in (None, "landing"):
        raise Refusal(BLOCKED[party.halt])
    if party.moves != "air":
        raise Refusal(f"{party.name} is not flying.")
    if TERRAINS[party.terrain].ground == "sky":
        raise Refusal("The route gives no ground here, only sky. Say what lies below with /travel gm route.")
    return played_out(journey, *landing(party, dice, roll), dice)
