"""NanoChrome journeys."""

from fractions import Fraction
from typing import NamedTuple

from bot.core.play import garage
from bot.core.play.table import Member, Table, Waiting
from bot.core.rules.base import Event, Refusal, Via
from bot.core.rules.events import Adjusted, Began, Seated
from bot.core.rules.route import Route, read_route, rerouted
from bot.games.nanochrome.play.pilots import driven, pilot
from bot.games.nanochrome.rules import journey
from bot.games.nanochrome.rules.journey import REST_HOURS, Trip
from bot.games.nanochrome.rules.people import DIFFICULTY, chance
from bot.games.nanochrome.rules.vehicles import Model

MAX_DAYS_AT_ONCE = 20


class Estimate(NamedTuple):
    trip: Trip
    stamina: Fraction
    """The chance of making each Constitution roll."""


def waiting(table: Table, trip: Trip) -> Waiting:
    return Waiting(frozenset([trip.player(trip.machine.driver.seat)]))


def carry_on(table: Table, trip: Trip, events: list[Event], via: Via = "") -> None:
    table.play(trip.but(moves=trip.moves + 1), events, via)


def _route(text: str) -> Route:
    """This game has no terrain, so the words are only a label."""
    return read_route(text, lambda words: words[:30])


def estimate(
    table: Table, vehicle: str, route: str, limit: int | None = None, difficulty: int = DIFFICULTY
) -> Estimate:
    machine = (
        garage.find(table, Model, vehicle).sheet.parked().but(driver=pilot(table, table.caller.member, seated=False))
    )
    trip = Trip(route=_route(route), machine=machine, limit=limit, difficulty=difficulty)
    return Estimate(trip, chance(table.rules.dice, machine.driving("constitution"), difficulty))


def start(
    table: Table,
    vehicle: str,
    route: str,
    driver: Member | None = None,
    limit: int | None = None,
    difficulty: int = DIFFICULTY,
) -> None:
    machine = driven(table, vehicle, pilot(table, driver or table.caller.member))
    journey.check_running(machine)
    trip = table.opened(Trip(route=_route(route), machine=machine, limit=limit, difficulty=difficulty))
    carry_on(table, trip, [Began(slot="journey")])


def _as_driver(table: Table) -> tuple[Trip, Via]:
    trip = table.running(Trip)
    return trip, table.acting_for(trip, trip.machine.driver.seat, "the driver")


def leg(table: Table, roll: int | None = None, onward: bool = False) -> None:
    trip, via = _as_driver(table)
    table.allow_typed(roll, trip)
    trip, events = journey.leg(trip, table.rules.dice, table.dice, roll)
    for _ in range(MAX_DAYS_AT_ONCE - 1 if onward else 0):
        if not trip.over:
            trip, more = journey.leg(trip, table.rules.dice, table.dice)
            events += more
    carry_on(table, trip, events, via)


def rest(table: Table, hours: Fraction = Fraction(REST_HOURS)) -> None:
    trip, via = _as_driver(table)
    if hours != REST_HOURS:
        table.as_gm(trip)
    carry_on(table, *journey.rest(trip, hours), via)


def change_driver(table: Table, member: Member | None = None) -> None:
    trip, via = _as_driver(table)
    machine = trip.machine.driven_by(pilot(table, member or table.caller.member))
    if machine == trip.machine:
        raise Refusal("They are already driving. Name the relief driver.")
    carry_on(
        table,
        trip.but(machine=machine),
        [Seated(who=machine.driver.who, vehicle=machine.name, role="driver")],
        via,
    )


def reroute(table: Table, route: str | None = None, limit: int | None = None) -> None:
    trip = table.as_gm(table.running(Trip))
    events: list[Event] = []
    if route:
        trip = trip.but(route=rerouted(trip.route, trip.km, _route(route)))
        events.append(Adjusted(subject="", setting="route ahead", value=route[:100]))
    if limit is not None:
        trip = trip.but(limit=limit or None)
        events.append(Adjusted(subject="", setting="speed limit", value=f"{limit} km/h" if limit else "none"))
    if not events:
        raise Refusal("Give the route ahead, or a speed limit.")
    carry_on(table, trip, events)


def swap(table: Table, vehicle: str) -> None:
    trip = table.as_gm(table.running(Trip))
    machine = driven(table, vehicle, trip.machine.driver, trip)
    carry_on(table, trip.but(machine=machine), [Adjusted(subject="", setting="vehicle", value=machine.name)])


def delay(table: Table, hours: Fraction) -> None:
    trip = table.as_gm(table.running(Trip))
    carry_on(
        table,
        trip.but(clock=trip.clock + hours),
        [Adjusted(subject="", setting="delay", value=f"{float(hours):g} h")],
    )
