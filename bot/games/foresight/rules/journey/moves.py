"""What the travellers can do. Each gives the new journey and what happened."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import count

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.events import Arrived, Began, Rested, Travelled
from bot.core.rules.route import Route, between
from bot.core.rules.trip import Stop, calls_a_halt
from bot.games.foresight.rules.catalogue import VEHICLES
from bot.games.foresight.rules.journey import events
from bot.games.foresight.rules.journey.clock import pass_time, pursuit_changed, resting, with_one_delay
from bot.games.foresight.rules.journey.legs import NONE_TYPED, landing, roll_leg, why_no_landing
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Need, Party, Spell, Tally
from bot.games.foresight.rules.ratings import permitted, why_not
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.rules.vehicle import Vehicle

Moved = tuple[Journey, list[Event]]

MAX_LEGS_AT_ONCE = 20
_NEEDS_A_THOUGHT = events.GotLost | events.PursuitChanged

BLOCKED: dict[Need, str] = {
    "rest": "The driver is spent. Rest with /travel rest, or change drivers with /travel driver.",
    "driver": "The driver is too badly hurt to go on. Choose another with /travel driver.",
    "repair": "A vehicle needs repair first. Try it with /travel repair, or the GM can rule with /travel gm repair.",
    "wrecked": "A vehicle is beyond repair. The GM can use /travel gm vehicle, or in a convoy /travel gm leave.",
    "landing": "The aircraft is still circling. Try the landing again with /travel leg.",
    "contact": "The other party is in sight. Start the chase, or end the pursuit, with /travel contact.",
    "chase": "The chase is on. The journey goes on once it is over.",
}


def placed(vehicle: Vehicle, route: Route, km: Fraction) -> Party:
    """Put a vehicle on the route, if it can cross all that lies ahead (R12)."""
    vehicle.check_ready()
    return Party(km=km, **vehicle.but(terrain=terrain_ahead(vehicle, route, km)).as_vehicle())


def terrain_ahead(vehicle: Vehicle, route: Route, km: Fraction) -> str:
    """The next terrain on a route that the vehicle can follow to its end."""
    ahead = [stretch.terrain for stretch in between(route, km)] or [route[-1].terrain]
    for number, code in enumerate(ahead, len(route) - len(ahead) + 1):
        if not permitted(vehicle.specs, code):
            barrier = f"cannot cross stretch {number}, {TERRAINS[code].name}: {why_not(vehicle.specs, code)}"
            if typed := route[number - 1].typed:
                barrier += f" (it was given as “{typed}”)"
            raise Refusal(f"{vehicle.name} {barrier}. {_alternatives(vehicle, set(ahead))}")
    return ahead[0]


def _alternatives(vehicle: Vehicle, terrains: set[str]) -> str:
    able = [name for name, other in VEHICLES.items() if all(permitted(other, code) for code in terrains)]
    able.sort(key=lambda name: VEHICLES[name].modes[0].moves != vehicle.specs.modes[0].moves)
    return f"These can go the whole way: {', '.join(able[:6])}." if able else "No one vehicle goes the whole way."


def begin(vehicle: Vehicle, route: Route) -> Moved:
    journey, vehicle = numbered(Journey(route=route, party=placed(vehicle, route, Fraction())), vehicle)
    return journey.but(party=journey.party.but(crew=vehicle.crew)), [Began(slot="journey")]


def numbered(journey: Journey, vehicle: Vehicle) -> tuple[Journey, Vehicle]:
    """With an id for each of the vehicle's people who has none."""
    ids = count(journey.people + 1)
    vehicle = vehicle.but(crew=tuple(one if one.id else one.but(id=next(ids)) for one in vehicle.crew))
    return journey.but(people=next(ids) - 1), vehicle


def played_out(
    before: Journey, ahead: Sequence[Spell], told: list[Event], dice: Dice, stops: Sequence[Stop] = ()
) -> Moved:
    """Let the time that lies ahead of the party pass, and arrive if that is the end of the route."""
    journey = pass_time(before.but(party=before.party.but(ahead=tuple(ahead))), dice, told, before.next_stop(stops))
    if km := journey.covered - before.covered:
        told += [Travelled(km=km, hours=journey.clock - before.clock, start=before.covered), *journey.met_here(stops)]
        if not (journey.km_left or journey.contact):
            journey = _landed(journey, _must_roll_to_land(journey), told, dice)
    return arrive_if_there(_tallied(journey, told), told)


def _must_roll_to_land(journey: Journey) -> list[Party]:
    """R9."""
    return [one for one in journey.group if one.airborne and not one.halt and one.in_terrain().mtv > 0]


def _landed(
    journey: Journey, aircraft: Sequence[Party], told: list[Event], dice: Dice, roll: int | None = None
) -> Journey:
    for place, one in enumerate(aircraft):
        one, rolled = landing(one, dice, None if place else roll)
        journey = journey.put(one)
        told += rolled
    group, ahead = with_one_delay(journey.group)
    return pass_time(journey.with_group([group[0].but(ahead=tuple(ahead)), *group[1:]]), dice, told)


def land(journey: Journey, aircraft: Sequence[Party], dice: Dice, roll: int | None) -> Moved:
    told: list[Event] = []
    return arrive_if_there(_tallied(_landed(journey, aircraft, told, dice, roll), told), told)


def _tallied(journey: Journey, told: list[Event]) -> Journey:
    """Count the party's own incidents for the closing card. Only the party navigates, so only it gets lost."""
    counted = events.LegRolled | events.Delayed | events.MishapRolled | Rested
    names = {one.name for one in journey.group}
    own = [event for event in told if isinstance(event, counted) and event.vehicle in {journey.name, *names}]
    kinds, tally = Counter(map(type, own)), journey.tally
    delays = [event.hours for event in own if isinstance(event, events.Delayed)]
    tally = Tally(
        legs=tally.legs + kinds[events.LegRolled] // len(names),
        rests=tally.rests + kinds[Rested],
        delays=tally.delays + len(delays),
        lost=tally.lost + any(isinstance(event, events.GotLost) for event in told),
        mishaps=tally.mishaps + kinds[events.MishapRolled],
    )
    return journey.but(tally=tally, last_delay=max(delays, default=None))


def arrive_if_there(journey: Journey, told: list[Event]) -> Moved:
    if journey.over or journey.km_left or journey.need in ("contact", "chase", "landing"):
        return journey, told
    clear = [pursuit_changed(journey, "shaken off")] if journey.pursuer else []
    journey = journey.without_rival() if clear else journey
    return journey.but(over=True), [*told, *clear, Arrived(hours=journey.clock)]


def leg(
    journey: Journey, hasty: bool, dice: Dice, typed: Mapping[str, int] = NONE_TYPED, stops: Sequence[Stop] = ()
) -> Moved:
    """`typed` has the die of any vehicle whose driver has thrown their own."""
    if journey.need == "landing":
        circling = [one for one in journey.group if one.halt == "landing"]
        return land(journey, circling, dice, next(iter(typed.values()), None))
    if journey.need != "leg":
        raise Refusal(BLOCKED[journey.need])
    ahead, told = roll_leg(journey, journey.group, hasty, dice, journey.guide, typed, journey.next_place)
    return played_out(journey, ahead, told, dice, stops)


def why_no_rest(journey: Journey) -> str | None:
    """R45."""
    for one in journey.group:
        if one.airborne and (barrier := why_no_landing(one, one.terrain)):
            return f"{one.name} cannot land here: {barrier}"
    return None


def rest(journey: Journey, dice: Dice, hours: Fraction = Fraction(REST_HOURS)) -> Moved:
    """R45: an aircraft lands first. Where it cannot, a rest is the GM's word that it has found somewhere."""
    if journey.need in ("contact", "chase", "landing"):
        raise Refusal(BLOCKED[journey.need])
    landed: list[Event] = []
    if aircraft := [one for one in _must_roll_to_land(journey) if not why_no_landing(one, one.terrain)]:
        journey, landed = land(journey, aircraft, dice, None)
        if journey.need in ("contact", "landing"):
            return journey, landed
    journey = journey.with_group([one.but(airborne=False) for one in journey.group])
    told: list[Event] = [Rested(vehicle=journey.name, hours=hours)]
    after, told = played_out(journey, resting(journey.party, hours).ahead, told, dice)
    cut_short = [events.RestBroken(hours=slept)] if (slept := after.clock - journey.clock) < hours else []
    return after, [*landed, *told, *cut_short]


def onward(
    journey: Journey, hasty: bool, dice: Dice, typed: Mapping[str, int] = NONE_TYPED, stops: Sequence[Stop] = ()
) -> Moved:
    """Leg after leg, resting when nobody can relieve a driver, until there is something to decide."""
    told: list[Event] = []
    for legs in range(MAX_LEGS_AT_ONCE):
        if journey.need == "rest":
            relieved = all(one.relief() for one in journey.group if one.need == "rest")
            if legs and (relieved or why_no_rest(journey)):
                break
            journey, rested = rest(journey, dice)
            told += rested
        if told and (journey.over or journey.need != "leg"):
            break
        journey, driven = leg(journey, hasty, dice, NONE_TYPED if legs else typed, stops)
        told += driven
        if journey.over or calls_a_halt(driven) or any(isinstance(one, _NEEDS_A_THOUGHT) for one in driven):
            break
    return journey, told
