"""The travel tables: what each QR makes of Cruise and Max, and how far that goes."""

from collections.abc import Callable, Iterator
from fractions import Fraction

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


def spells(party: Party, route: Route, speed_of: Speed, hours: Fraction | None) -> Iterator[Spell]:
    """R12: drive on for so many hours, or to the end, taking each stretch at its own speeds."""
    for stretch in between(route, party.km):
        speed = speed_of(*party.in_terrain(stretch.terrain).speeds(party.pace))
        taken = stretch.km / speed if hours is None else min(hours, stretch.km / speed)
        yield Spell(hours=taken, speed=speed, terrain=stretch.terrain)
        if hours is not None and not (hours := hours - taken):
            return
