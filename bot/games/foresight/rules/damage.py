"""Damage classes, damage tracks and statuses."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import floor
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import BeforeValidator

from bot.core.rules.base import Refusal, Value, nearest
from bot.core.rules.fields import data_table, number, one_of

Status = Literal["unharmed", "light", "medium", "heavy", "Inc 4", "Inc 5", "dead"]
STATUSES: tuple[Status, ...] = get_args(Status)
TypedStatus = Annotated[Status, one_of(Status, "damage status", none="unharmed")]
PENALTY: Mapping[Status, int] = {"light": -1, "medium": -2, "heavy": -3}
YIELD = {1: Fraction(1), 2: Fraction(9, 10), 3: Fraction(3, 4), 4: Fraction(1, 2)}

Track = int | str
PERSON: Track = 1
SHAKEN = 0
"""The result S: a hit that does no points."""


class LetteredTrack(Value):
    letter: str
    value: Decimal
    light: int | None = None
    medium: int | None = None
    heavy: int | None = None
    inc4: int | None = None
    inc5: int | None = None
    dead: int


LETTERED = {row.letter: row for row in data_table("foresight/tracks.csv", LetteredTrack)}


def _read_track(typed: Any) -> Track:
    text = str(typed).strip().upper()
    if text in LETTERED:
        return text
    if text[:1].isalpha() or (value := number(text)) % 1 or not 1 <= value <= 1000:
        raise Refusal(f"A damage track is a letter from A to F or a whole number up to 1000, not “{text[:20]}”.")
    return int(value)


TypedTrack = Annotated[Track, BeforeValidator(_read_track)]


@cache
def track_value(track: Track) -> Fraction:
    """R10: in arithmetic a lettered track counts as its fraction."""
    return Fraction(LETTERED[track].value if isinstance(track, str) else track)


def nearest_track(value: Fraction) -> Track:
    """R4. Searching from F downwards gives a tie to the tougher letter."""
    if value >= 1:
        return nearest(value)
    return min(reversed(LETTERED), key=lambda letter: abs(track_value(letter) - value))


@cache
def thresholds(track: Track) -> Mapping[Status, int]:
    """The points at which each of a track's filled cells is reached."""
    if isinstance(track, str):
        row = LETTERED[track]
        cells = [row.light, row.medium, row.heavy, row.inc4, row.inc5, row.dead]
    else:
        n = track
        cells = [n, 3 * n // 2 + 1, 2 * n + 1, 5 * n // 2 + 2, 3 * n + 2, 3 * n + 3]
    return {status: cell for status, cell in zip(STATUSES[1:], cells, strict=True) if cell is not None}


def points(dc: int, qr: int) -> int | None:
    """What a hit does: points, SHAKEN, or None for nothing at all."""
    if dc < 0 or (dc == 0 and qr == 4):
        return None
    exact = dc * YIELD[qr] / 2
    return nearest(exact) if qr <= 2 else floor(exact)


_DISABLING = frozenset(STATUSES[STATUSES.index("Inc 4") :])


class Damage(NamedTuple):
    """R10: an S reaches a status with no points, so both are kept."""

    status: Status = "unharmed"
    points: int = 0

    def reaches(self, status: Status) -> bool:
        return STATUSES.index(self.status) >= STATUSES.index(status)

    @property
    def disabled(self) -> bool:
        return self.status in _DISABLING

    def plus(self, track: Track, hit: int | None) -> "Damage":
        if hit is None:
            return self
        total = self.points + hit
        reached = [status for status, cell in thresholds(track).items() if cell <= total]
        return Damage(max([self.status, *reached], key=STATUSES.index), total)

    def at_least(self, track: Track, named: Status) -> "Damage":
        """R10: the named status or, on a track without it, the next that it has."""
        if self.reaches(named):
            return self
        status, cell = next(pair for pair in thresholds(track).items() if Damage(pair[0]).reaches(named))
        return Damage(status, max(self.points, cell))

    def one_worse(self, track: Track) -> "Damage":
        return self.at_least(track, STATUSES[min(STATUSES.index(self.status) + 1, len(STATUSES) - 1)])
