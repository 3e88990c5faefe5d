"""A journey by top speed, speed limits and the Constitution roll."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil
from typing import ClassVar, Literal, Self

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.events import Arrived, Rested, Travelled
from bot.core.rules.route import Route, length
from bot.core.rules.scene import Scene, Slot
from bot.games.nanochrome.rules.actions import Drove
from bot.games.nanochrome.rules.people import DIFFICULTY, DiceChoice, roll
from bot.games.nanochrome.rules.vehicles import Machine

SHIFT_HOURS = 24  # N9
REST_HOURS = 8


class Trip(Scene):
    slot: ClassVar[Slot] = "journey"

    system: Literal["nanochrome"] = "nanochrome"
    route: Route
    machine: Machine
    limit: int | None = None
    difficulty: int = DIFFICULTY
    km: Fraction = Fraction()
    clock: Fraction = Fraction()
    rests: int = 0
    moves: int = 0

    @property
    def vehicles(self) -> Sequence[Machine]:
        return [self.machine]

    @property
    def moment(self) -> str:
        return str(self.moves)

    def with_vehicle(self, machine: Machine) -> Self:
        return self.but(machine=machine)

    def with_each(self, change: Callable[[Machine], Machine]) -> Self:
        return self.but(machine=change(self.machine))

    @property
    def speed(self) -> int:
        return min(self.machine.top_speed, self.limit or self.machine.top_speed)

    @property
    def km_left(self) -> Fraction:
        return length(self.route) - self.km

    @property
    def hours_left(self) -> Fraction:
        return self.km_left / self.speed

    @property
    def rolls_left(self) -> int:
        """N9: one for each full day at the wheel that does not end in arriving."""
        return max(0, ceil(self.hours_left / SHIFT_HOURS) - 1)


def check_running(machine: Machine) -> None:
    if machine.out_of_service:
        raise Refusal(f"{machine.name} is out of service. Repair it with /vehicle repair.")


def rest(trip: Trip, hours: Fraction = Fraction(REST_HOURS)) -> tuple[Trip, list[Event]]:
    return trip.but(clock=trip.clock + hours, rests=trip.rests + 1), [Rested(vehicle=trip.machine.name, hours=hours)]


def leg(trip: Trip, choice: DiceChoice, dice: Dice, typed: int | None = None) -> tuple[Trip, list[Event]]:
    """A day at the wheel, or what is left of the route."""
    machine = trip.machine
    check_running(machine)
    hours = min(trip.hours_left, Fraction(SHIFT_HOURS))
    trip = trip.but(km=trip.km + hours * trip.speed, clock=trip.clock + hours)
    told: list[Event] = [Travelled(km=hours * trip.speed, hours=hours)]
    if not trip.km_left:
        return trip.but(over=True), [*told, Arrived(hours=trip.clock)]
    stamina = roll(choice, machine.driving("constitution"), trip.difficulty, dice, typed)
    told.append(Drove(who=machine.pilot.who, vehicle=machine.name, roll=stamina))
    trip, rested = (trip, []) if stamina.succeeded else rest(trip)
    return trip, [*told, *rested]
