"""A route as people type it: `120 km road, 45km uneven light veg; 30 miles FL/MA`."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate

from bot.core.rules.base import Refusal, Value
from bot.core.rules.fields import number
from bot.core.rules.names import MAX_NAME, fold, tidy

MAX_STRETCHES = 50
MAX_KM = 1_000_000

_UNITS = {
    r"kms?|k|kilomet(?:er|re)s?|klicks?": Fraction(1),
    r"mi|miles?": Fraction("1.609344"),
    r"m|met(?:er|re)s?": Fraction(1, 1000),
}
# A comma between digits belongs to a number. One with no distance after it, like an "and", is in a terrain.
_BREAK = re.compile(
    r";|->|→|(?<=[^\d\s]{3})\. (?=\d)|\bthen\b|\s\+\s|(?:\band\b|(?<!\d),|,(?!\d))(?=(?:(?!\band\b)[^,;])*\d)",
    re.IGNORECASE,
)
_PLACE = re.compile(r"(.*?\d.*?)(?<!light)(?<!medium) (?:to|towards?|as far as|jusqu['’]à) (.+)", re.IGNORECASE)
_NUMBER = re.compile(r"-?[.,]?\d(?:[\d.,']*\d| \d{3}(?!\d))*")
_A_DISTANCE = re.compile(rf"\d ?(?:{'|'.join(_UNITS)})\b")
_ROAD_NUMBER = re.compile(rf"\b(route|highway|interstate|motorway) \d+\b(?![\d.,]* ?(?:{'|'.join(_UNITS)})\b)")


class Stretch(Value):
    km: Fraction
    terrain: str
    typed: str = ""
    """The words that were read as that terrain."""
    to: str = ""
    """The name of the place at its end."""


Route = tuple[Stretch, ...]


def length(route: Route) -> Fraction:
    return sum((stretch.km for stretch in route), Fraction())


def between(route: Route, start: Fraction, end: Fraction | None = None) -> Iterator[Stretch]:
    """The parts of a route that lie between two distances along it."""
    reached = Fraction()
    for stretch in route:
        begins, reached = reached, reached + stretch.km
        km = (reached if end is None else min(reached, end)) - max(begins, start)
        if km > 0:
            cut_short = end is not None and end < reached
            yield stretch if km == stretch.km else stretch.but(km=km, to="" if cut_short else stretch.to)


def places(route: Route) -> list[tuple[Fraction, str]]:
    """Each place with a name, and how far along it is."""
    if not any(stretch.to for stretch in route):
        return []
    ends = accumulate(stretch.km for stretch in route)
    return [(end, stretch.to) for end, stretch in zip(ends, route, strict=True) if stretch.to]


def within_limits(route: Route) -> Route:
    if len(route) > MAX_STRETCHES:
        raise Refusal(f"A route can have {MAX_STRETCHES} stretches at most, and that has {len(route)}.")
    if length(route) > MAX_KM:
        raise Refusal(f"A route can be {MAX_KM:,} km at most.")
    return route


def rerouted(route: Route, km: Fraction, ahead: Route) -> Route:
    """The route as far as it has been travelled, and then a new way on."""
    return within_limits((*between(route, Fraction(), km), *ahead))


def read_route(text: str, read_terrain: Callable[[str], str]) -> Route:
    pieces = [piece.strip(" ,") for line in text.splitlines() for piece in _BREAK.split(_plain(line))]
    stretches = []
    for piece in filter(None, pieces):
        try:
            stretches.append(_stretch(piece, read_terrain))
        except Refusal as unclear:
            raise Refusal(f"In “{fold(piece)[:60]}”: {unclear}") from None
    if not stretches:
        raise Refusal("What is the route? Write it like 120 km road, 45 km uneven light vegetation.")
    return within_limits(tuple(stretches))


def _plain(line: str) -> str:
    return unicodedata.normalize("NFKC", tidy(line))


def _stretch(piece: str, read_terrain: Callable[[str], str]) -> Stretch:
    def read(way: str, place: str = "") -> Stretch:
        km, words = _distance(fold(way))
        return Stretch(km=km, terrain=read_terrain(words), typed=words[:40], to=place.strip(" .")[:MAX_NAME])

    if not (named := _PLACE.fullmatch(piece)):
        return read(piece)
    if _A_DISTANCE.search(fold(named[2])):
        raise Refusal("Which number is the distance? Put a comma and a space between stretches.")
    try:
        return read(*named.groups())
    except Refusal:
        # In "flat to uneven forest", what follows is more of the terrain. A place has a capital.
        if named[2].islower():
            return read(piece)
        raise


def as_typed(route: Route) -> str:
    """Text that is read as the same route."""
    stretches = (f"{float(one.km):.10g} km {one.typed or one.terrain}{f' to {one.to}' * bool(one.to)}" for one in route)
    return "; ".join(stretches)


def read_distance(text: str) -> Fraction:
    """A distance on its own, where a bare number means kilometres."""
    km, rest = _distance(fold(text) + (" km" if text.strip()[-1:].isdigit() else ""))
    if rest or km > MAX_KM:
        raise Refusal(f"“{text[:40]}” is not a distance of up to {MAX_KM:,} km.")
    return km


def _distance(piece: str) -> tuple[Fraction, str]:
    piece = _ROAD_NUMBER.sub(r"\1", piece)
    figure = _NUMBER.search(piece)
    if not figure:
        raise Refusal("How far is it? Give a distance, such as 40 km.")
    before, after = piece[: figure.start()], piece[figure.end() :]
    if re.search(r"\d", after):
        raise Refusal("Which number is the distance? Put a comma and a space between stretches.")
    if (distance := Fraction(number(figure[0]))) <= 0:
        raise Refusal("A distance must be more than 0.")
    for spelling, km in _UNITS.items():
        if unit := re.match(rf" ?(?:{spelling})\b", after):
            return distance * km, f"{before} {after[unit.end() :]}".strip(" .:-")
    raise Refusal("Is that km, miles or metres? Write the unit after the number.")
