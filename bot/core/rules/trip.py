"""What a journey has in either game: a route with its places, the GM's secret stops, and a clock."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar, NamedTuple

from bot.core.rules.base import Event, Refusal, nearest
from bot.core.rules.events import Reached, Stopped
from bot.core.rules.names import fold
from bot.core.rules.route import Route, length, places
from bot.core.rules.scene import Scene, Slot

DAY = 24
MAX_STOPS = 20
_TIME_WORDS = {"midnight": "0", "dawn": "6", "morning": "8", "noon": "12", "midday": "12", "dusk": "18", "night": "22"}
_START = re.compile(
    r"(?:(?:day|jour) ?(?P<day>\d{1,4})\b)?[ ,]*(?:at )?"
    r"(?:(?P<hour>\d\d?)(?:[:.h ]?(?P<minute>[0-5]\d)| ?h)? ?(?:(?P<half>[ap])\.?m\.?)?)?"
)


class Stop(NamedTuple):
    """It is kept outside the journey's state, so nothing shows it until it is reached."""

    km: Fraction
    say: str = ""


class Trip(Scene):
    slot: ClassVar[Slot] = "journey"
    route: Route
    title: str = ""
    about: str = ""
    clock: Fraction = Fraction()
    """Hours since it began."""
    starts: Fraction | None = None
    """The hours from midnight on day 1 until it began, if the GM gave a time."""
    moves: int = 0

    @property
    @abstractmethod
    def covered(self) -> Fraction:
        """How far along the route the party is."""

    @property
    def moment(self) -> str:
        return str(self.moves)

    @property
    def km_left(self) -> Fraction:
        return length(self.route) - self.covered

    @property
    def next_place(self) -> Fraction:
        """Where a leg must end: at the next place with a name, or else at the end of the route."""
        return next((km for km, _ in places(self.route) if km > self.covered), length(self.route))

    @property
    def has_set_out(self) -> bool:
        return self.clock > 0

    def at_a_stop(self, stops: Sequence[Stop]) -> bool:
        return any(stop.km == self.covered for stop in stops)

    def next_stop(self, stops: Sequence[Stop]) -> Fraction | None:
        return min((stop.km for stop in stops if stop.km > self.covered), default=None)

    def met_here(self, stops: Sequence[Stop]) -> list[Event]:
        """What a party that has just driven here finds."""
        named = (Reached(place=name) for km, name in places(self.route) if km == self.covered)
        return [*named, *(Stopped(say=stop.say) for stop in stops if stop.km == self.covered)]


def calls_a_halt(told: Sequence[Event]) -> bool:
    """Whether Keep going stops here."""
    return any(isinstance(event, Reached | Stopped) for event in told)


def read_start(text: str | None) -> Fraction | None:
    """`6am`, `14:30`, `dawn` or `day 3, 18h`, as hours from midnight on day 1."""
    if not text:
        return None
    plain = re.sub("|".join(_TIME_WORDS), lambda word: _TIME_WORDS[word[0]], fold(text))
    found = _START.fullmatch(plain)
    day, hour = (int(found["day"] or 1), int(found["hour"] or 0)) if found else (0, 0)
    if not found or not day or hour > (12 if found["half"] else DAY - 1):
        raise Refusal(f"“{text[:40]}” is not a time that I know. Write it like 6am, 14:30, dawn or day 3, 18:00.")
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "p")
    return (day - 1) * DAY + hour + Fraction(int(found["minute"] or 0), 60)


def day_and_time(hours: Fraction) -> str:
    day, minutes = divmod(nearest(hours * 60), DAY * 60)
    return f"Day {day + 1}, {minutes // 60:02}:{minutes % 60:02}"
