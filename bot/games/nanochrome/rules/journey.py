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
from bot.games.nanochrome.rules.people import DIFFICULTY, DiceChoice, Person, roll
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
        return max(0, ceil((self.party.driver.hours_driven + self.hours_left) / SHIFT_HOURS) - 1)


def check_running(vehicle: Vehicle) -> None:
    if vehicle.out_of_service:
        raise Refusal(f"{vehicle.name} is out of service. The GM can repair it, with /vehicle repair.")
    if not vehicle.driver.able:
        raise Refusal("The driver is down. Choose another with /travel driver.")


def _after_a_break(person: Person) -> Person:
    return person.but(hours_driven=Fraction())


def rest(journey: Journey, hours: Fraction = Fraction(REST_HOURS)) -> tuple[Journey, list[Event]]:
    rested = journey.but(party=journey.party.with_crew(_after_a_break), clock=journey.clock + hours)
    return rested.but(rests=journey.rests + 1), [Rested(vehicle=journey.party.name, hours=hours)]


def leg(
    journey: Journey, choice: DiceChoice, dice: Dice, typed: int | None = None, most: Fraction | None = None
) -> tuple[Journey, list[Event]]:
    """To the end of a day at the wheel or of the route, or for at `most` so many hours. Riding along is a break."""
    check_running(journey.party)
    driver = journey.party.driver
    hours = min(journey.hours_left, SHIFT_HOURS - driver.hours_driven, most or Fraction(SHIFT_HOURS))
    driver = driver.but(hours_driven=(driver.hours_driven + hours) % SHIFT_HOURS)
    vehicle = journey.party.with_crew(_after_a_break).but(driver=driver)
    journey = journey.but(party=vehicle, km=journey.km + hours * journey.speed, clock=journey.clock + hours)
    told: list[Event] = [Travelled(km=hours * journey.speed, hours=hours)]
    if not journey.km_left:
        return journey.but(over=True), [*told, Arrived(hours=journey.clock)]
    if driver.hours_driven:
        return journey, told
    stamina = roll(choice, vehicle.driving("constitution"), journey.difficulty, dice, typed)
    told.append(Drove(who=driver.who, vehicle=vehicle.name, roll=stamina))
    journey, rested = (journey, []) if stamina.succeeded else rest(journey)
    return journey, [*told, *rested]
