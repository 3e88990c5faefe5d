"""A journey by top speed, speed limits and the Constitution roll."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil
from typing import Literal, Self

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.events import Arrived, Rested, Travelled
from bot.core.rules.route import Route, read_route
from bot.core.rules.trip import Stop, Trip
from bot.games.nanochrome.rules.actions import Drove
from bot.games.nanochrome.rules.people import DIFFICULTY, DiceChoice, Person, roll
from bot.games.nanochrome.rules.vehicles import Vehicle

SHIFT_HOURS = 24  # N9
REST_HOURS = 8
SHORT_LEG = 16
"""Hours. With a rest, it makes a day."""


class Journey(Trip):
    system: Literal["nanochrome"] = "nanochrome"

    party: Vehicle
    limit: int | None = None
    difficulty: int = DIFFICULTY
    km: Fraction = Fraction()

    rests: int = 0

    @property
    def vehicles(self) -> Sequence[Vehicle]:
        return [self.party]

    @property
    def covered(self) -> Fraction:
        return self.km

    def with_vehicle(self, vehicle: Vehicle) -> Self:
        return self.but(party=vehicle)

    def with_each(self, change: Callable[[Vehicle], Vehicle]) -> Self:
        return self.but(party=change(self.party))

    @property
    def speed(self) -> int:
        return min(self.party.top_speed, self.limit or self.party.top_speed)

    @property
    def hours_left(self) -> Fraction:
        return self.km_left / self.speed

    @property
    def rolls_left(self) -> int:
        """N9: one for each full day at the wheel that does not end in arriving."""
        return max(0, ceil((self.party.driver.hours_driven + self.hours_left) / SHIFT_HOURS) - 1)


def read_way(text: str) -> Route:
    """This game has no terrain, so the words are only a label."""
    return read_route(text, lambda words: words[:30])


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
    journey: Journey,
    choice: DiceChoice,
    dice: Dice,
    typed: int | None = None,
    most: Fraction | None = None,
    stops: Sequence[Stop] = (),
) -> tuple[Journey, list[Event]]:
    """To a place, a stop or the end of a day at the wheel, or for at `most` so many hours. Riding along is a break."""
    check_running(journey.party)
    driver = journey.party.driver
    start, goal = journey.km, min(journey.next_place, journey.next_stop(stops) or journey.next_place)
    hours = min((goal - start) / journey.speed, SHIFT_HOURS - driver.hours_driven, most or Fraction(SHIFT_HOURS))
    driver = driver.but(hours_driven=(driver.hours_driven + hours) % SHIFT_HOURS)
    vehicle = journey.party.with_crew(_after_a_break).but(driver=driver)
    journey = journey.but(party=vehicle, km=journey.km + hours * journey.speed, clock=journey.clock + hours)
    told: list[Event] = [Travelled(km=hours * journey.speed, hours=hours, start=start), *journey.met_here(stops)]
    if not journey.km_left:
        return journey.but(over=True), [*told, Arrived(hours=journey.clock)]
    if driver.hours_driven:
        return journey, told
    stamina = roll(choice, vehicle.driving("constitution"), journey.difficulty, dice, typed)
    told.append(Drove(who=driver.who, vehicle=vehicle.name, roll=stamina))
    journey, rested = (journey, []) if stamina.succeeded else rest(journey)
    return journey, [*told, *rested]
