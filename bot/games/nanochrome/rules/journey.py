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
from bot.games.nanochrome.rules.vehicles import Vehicle

SHIFT_HOURS = 24  # N9
REST_HOURS = 8


class Journey(Scene):
    slot: ClassVar[Slot] = "journey"

    system: Literal["nanochrome"] = "nanochrome"
    route: Route
    party: Vehicle
    limit: int | None = None
    difficulty: int = DIFFICULTY
    km: Fraction = Fraction()
    clock: Fraction = Fraction()
    rests: int = 0
    moves: int = 0

    @property
    def vehicles(self) -> Sequence[Vehicle]:
        return [self.party]

    @property
    def moment(self) -> str:
        return str(self.moves)

    def with_vehicle(self, vehicle: Vehicle) -> Self:
        return self.but(party=vehicle)

    def with_each(self, change: Callable[[Vehicle], Vehicle]) -> Self:
        return self.but(party=change(self.party))

    @property
    def speed(self) -> int:
        return min(self.party.top_speed, self.limit or self.party.top_speed)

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


def check_running(vehicle: Vehicle) -> None:
    if vehicle.out_of_service:
        raise Refusal(f"{vehicle.name} is out of service. Repair it with /vehicle repair.")


def rest(journey: Journey, hours: Fraction = Fraction(REST_HOURS)) -> tuple[Journey, list[Event]]:
    return journey.but(clock=journey.clock + hours, rests=journey.rests + 1), [
        Rested(vehicle=journey.party.name, hours=hours)
    ]


def leg(journey: Journey, choice: DiceChoice, dice: Dice, typed: int | None = None) -> tuple[Journey, list[Event]]:
    """A day at the wheel, or what is left of the route."""
    vehicle = journey.party
    check_running(vehicle)
    hours = min(journey.hours_left, Fraction(SHIFT_HOURS))
    journey = journey.but(km=journey.km + hours * journey.speed, clock=journey.clock + hours)
    told: list[Event] = [Travelled(km=hours * journey.speed, hours=hours)]
    if not journey.km_left:
        return journey.but(over=True), [*told, Arrived(hours=journey.clock)]
    stamina = roll(choice, vehicle.driving("constitution"), journey.difficulty, dice, typed)
    told.append(Drove(who=vehicle.at_controls.who, vehicle=vehicle.name, roll=stamina))
    journey, rested = (journey, []) if stamina.succeeded else rest(journey)
    return journey, [*told, *rested]
