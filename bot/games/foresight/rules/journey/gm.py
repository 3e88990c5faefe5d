"""The GM's changes to a journey."""

from fractions import Fraction
from itertools import takewhile

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.events import Repaired
from bot.core.rules.route import Route, length, rerouted
from bot.games.foresight.rules.chase.events import DamageSet
from bot.games.foresight.rules.damage import Damage, Status
from bot.games.foresight.rules.journey import moves
from bot.games.foresight.rules.journey.clock import pursuit_changed
from bot.games.foresight.rules.journey.events import Delayed, DelayResized, Rerouted
from bot.games.foresight.rules.journey.moves import BLOCKED, Moved, played_out, terrain_ahead
from bot.games.foresight.rules.journey.state import Journey, Party, Spell
from bot.games.foresight.rules.terrain import TERRAINS


def check_free(journey: Journey) -> None:
    if journey.contact or journey.chasing:
        raise Refusal(BLOCKED[journey.need])


def reroute(journey: Journey, ahead: Route) -> Moved:
    """R44: a quarry that is beyond the end of the new route is left to go its own way."""
    check_free(journey)
    route = rerouted(journey.route, journey.covered, ahead)
    told: list[Event] = [Rerouted(stretches=len(ahead))]
    if journey.quarry and journey.quarry.km >= length(route):
        told.append(pursuit_changed(journey, "let go"))
        journey = journey.without_rival()

    def moved(party: Party) -> Party:
        terrain = terrain_ahead(party, route, party.km)
        # A rest or a delay runs on, and the rest of the leg is rolled afresh.
        waits = tuple(spell.but(terrain=terrain) for spell in takewhile(lambda spell: not spell.speed, party.ahead))
        return party.but(terrain=terrain, ahead=waits, halt=None if party.halt == "landing" else party.halt)

    journey = journey.but(route=route).with_group([*map(moved, journey.group)])
    return journey.with_rival(moved(journey.rival)) if journey.rival else journey, told


def _waiting(journey: Journey, hours: Fraction) -> list[Spell]:
    return [journey.party.standstill(hours)]


def repair(journey: Journey, vehicle: Party, hours: Fraction, leaving: Status, dice: Dice) -> Moved:
    """R17. A rival spends its own hours, and the party's clock does not move."""
    check_free(journey)
    damage = Damage().at_least(vehicle.track, leaving)
    if damage.disabled:
        raise Refusal(f"At {damage.status} it still would not run.")
    if vehicle.halt == "landing":
        raise Refusal(BLOCKED["landing"])
    told: list[Event] = [Repaired(vehicle=vehicle.name, hours=hours)]
    if not vehicle.damage.reaches(damage.status):
        told = [DamageSet(vehicle=vehicle.name, status=damage.status)]
    mended = vehicle.with_damage(damage).but(halt=None)
    if vehicle == journey.rival:
        return journey.put(mended.but(ahead=(mended.standstill(hours),) if hours else ())), told
    return played_out(journey.put(mended), _waiting(journey, hours), told, dice)


def delay(journey: Journey, hours: Fraction, dice: Dice) -> Moved:
    check_free(journey)
    told: list[Event] = [Delayed(vehicle=journey.party.name, hours=hours)]
    journey, told = played_out(journey, _waiting(journey, hours), told, dice)
    return journey.but(last_delay=None), told


def resize_delay(journey: Journey, hours: Fraction, dice: Dice) -> Moved:
    """Give the last delay the GM's length, in place of the one rolled."""
    check_free(journey)
    if journey.last_delay is None:
        raise Refusal("The last leg had no delay. Choose a new one instead.")
    extra = hours - journey.last_delay
    told: list[Event] = [DelayResized(hours=hours)]
    if extra > 0:
        journey, told = played_out(journey, _waiting(journey, extra), told, dice)
        return journey.but(last_delay=hours), told
    if extra and journey.rival:
        raise Refusal(f"{journey.rival.name} has already used that time. Undo the leg, and set delays from now on.")
    return journey.but(clock=journey.clock + extra, last_delay=hours), told


def land(journey: Journey, dice: Dice, roll: int | None) -> Moved:
    check_free(journey)
    party = journey.party
    aircraft = [one for one in journey.group if one.moves == "air" and one.halt in (None, "landing")]
    if not aircraft:
        raise Refusal(BLOCKED[party.halt] if party.halt else f"{party.name} is not flying.")
    if TERRAINS[party.terrain].ground == "sky":
        raise Refusal("The route gives no ground here, only sky. Say what lies below with /travel gm route.")
    return moves.land(journey, aircraft, dice, roll)
