"""The travel tables: what each QR makes of Cruise and Max, and how far that goes."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain

from bot.core.rules.route import Route, between
from bot.games.foresight.rules.journey.state import Party, Spell

Speed = Callable[[Fraction, Fraction], Fraction]


def cruising(cruise: Fraction, top: Fraction) -> Fraction:
    return cruise


def brisk(cruise: Fraction, top: Fraction) -> Fraction:
    return (cruise + top) / 2


NORMAL: dict[int, Speed] = {1: brisk, 2: brisk, 3: cruising, 4: cruising, 7: lambda cruise, _: cruise / 2}
HASTY: dict[int, Speed] = {
    1: lambda _, top: top,
    2: lambda cruise, top: max(top * Fraction(9, 10), brisk(cruise, top)),
    3: brisk,
    4: cruising,
    7: cruising,
}


def spells(
    pace_setters: Sequence[tuple[Party, Speed]], route: Route, hours: Fraction | None, until: Fraction | None = None
) -> Iterator[Spell]:
    """R12: drive on for so many hours, or to the end. H4: each stretch is taken at the slowest of their speeds."""
    start = pace_setters[0][0].km
    # R44: a pursuer may have yet to reach the start of the route.
    approach = [route[0].but(km=-start)] if start < 0 else []
    for stretch in chain(approach, between(route, start, until)):
        speed = min(speed_of(*one.in_terrain(stretch.terrain).speeds(one.pace)) for one, speed_of in pace_setters)
        taken = stretch.km / speed if hours is None else min(hours, stretch.km / speed)
        yield Spell(hours=taken, speed=speed, terrain=stretch.terrain)
        if hours is not None and not (hours := hours - taken):
            return
