"""What the travellers can do. Each gives the new journey and what happened."""

from collections import Counter
from fractions import Fraction

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.events import Arrived, Began, Rested, Seated, Travelled
from bot.core.rules.route import Route, between
from bot.games.foresight.rules.catalogue import VEHICLES
from bot.games.foresight.rules.journey import events
from bot.games.foresight.rules.journey.clock import pass_time, resting
from bot.games.foresight.rules.journey.legs import landing, roll_leg
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Need, Party, Tally
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.ratings import permitted, why_not
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.rules.vehicle import Vehicle

Moved = tuple[Journey, list[Event]]

MAX_LEGS_AT_ONCE = 20

BLOCKED: dict[Need, str] = {
    "rest": "The driver is spent. Rest with /travel rest, or change drivers with /travel driver.",
    "driver": "The driver is too badly hurt to go on. Choose another with /travel driver.",
    "repair": "The vehicle needs repair first. The GM says how long it takes with /travel gm repair.",
    "wrecked": "The vehicle is beyond repair. The GM can swap it with /travel gm vehicle.",
    "landing": "The aircraft is still circling. Try the landing again with /travel leg.",
    "contact": "The quarry is in sight. Start the chase, or let it go, with /travel contact.",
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
    party = placed(vehicle.but(crew=(vehicle.driver.but(id=1),)), route, Fraction())
    return Journey(route=route, party=party, people=1), [Began(slot="journey")]


def played_out(before: Journey, party: Party, told: list[Event], dice: Dice) -> Moved:
    """Let the time that lies ahead of the party pass, and arrive if that is the end of the route."""
    journey = pass_time(before.but(party=party), dice, told)
    if km := journey.party.km - before.party.km:
        told.append(Travelled(km=km, hours=journey.clock - before.clock))
        if _must_land(journey):
            party, landed = landing(journey.party, dice)
            told += landed
            journey = pass_time(journey.but(party=party), dice, told)
    return arrive_if_there(_tallied(journey, told), told)


def _must_land(journey: Journey) -> bool:
    """R9."""
    party = journey.party
    arriving = not (journey.km_left or party.halt or journey.contact)
    return arriving and party.moves == "air" and party.in_terrain().mtv > 0


def _tallied(journey: Journey, told: list[Event]) -> Journey:
    """Count the party's own incidents for the closing card. Only the party navigates, so only it gets lost."""
    counted = events.LegRolled | events.Delayed | events.MishapRolled | Rested
    own = [event for event in told if isinstance(event, counted) and event.vehicle == journey.party.name]
    kinds, tally = Counter(map(type, own)), journey.tally
    delays = [event.hours for event in own if isinstance(event, events.Delayed)]
    tally = Tally(
        legs=tally.legs + kinds[events.LegRolled],
        rests=tally.rests + kinds[Rested],
        delays=tally.delays + len(delays),
        lost=tally.lost + any(isinstance(event, events.GotLost) for event in told),
        mishaps=tally.mishaps + kinds[events.MishapRolled],
    )
    return journey.but(tally=tally, last_delay=delays[-1] if delays else None)


def arrive_if_there(journey: Journey, told: list[Event]) -> Moved:
    if journey.over or journey.km_left or journey.contact or journey.party.halt == "landing":
        return journey, told
    return journey.but(over=True), [*told, Arrived(hours=journey.clock)]


def leg(journey: Journey, hasty: bool, dice: Dice, roll: int | None = None) -> Moved:
    party = journey.party
    if journey.need == "landing":
        return played_out(journey, *landing(party, dice, roll), dice)
    if journey.need != "leg":
        raise Refusal(BLOCKED[journey.need])
    navigator = next((one for one in party.crew if one.id == journey.navigator), None)
    if navigator and not navigator.able:
        navigator = party.driver
    return played_out(journey, *roll_leg(journey, party, hasty, dice, navigator, roll), dice)


def rest(journey: Journey, dice: Dice, hours: Fraction = Fraction(REST_HOURS)) -> Moved:
    if journey.need in ("contact", "chase", "landing"):
        raise Refusal(BLOCKED[journey.need])
    return played_out(journey, resting(journey.party, hours), [Rested(vehicle=journey.party.name, hours=hours)], dice)


def seat(journey: Journey, person: Person) -> Moved:
    if journey.chasing:
        raise Refusal(BLOCKED["chase"])
    if not person.id:
        journey = journey.but(people=journey.people + 1)
        person = person.but(id=journey.people)
    party = journey.party.boarded(person)
    # A nameless driver who also navigated leaves when replaced, and the country is still unfamiliar.
    navigating = journey.navigator is None or any(one.id == journey.navigator for one in party.crew)
    journey = journey.but(party=party, navigator=journey.navigator if navigating else person.id)
    return journey, [Seated(who=person.who, vehicle=party.name, role=person.role, defaults=person.untrained)]


def onward(journey: Journey, hasty: bool, dice: Dice, roll: int | None = None) -> Moved:
    """Leg after leg, resting when nobody can relieve the driver, until there is something to decide."""
    told: list[Event] = []
    for count in range(MAX_LEGS_AT_ONCE):
        if journey.need == "rest" and not (count and journey.party.relief()):
            journey, rested = rest(journey, dice)
            told += rested
        if count and (journey.over or journey.need != "leg"):
            break
        journey, driven = leg(journey, hasty, dice, None if count else roll)
        told += driven
        if journey.over or any(isinstance(event, events.GotLost) for event in driven):
            break
    return journey, told
