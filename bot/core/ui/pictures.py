"""A route, and a bar chart. Neither says anything that the card's words do not."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.core.rules.route import Route, length, places
from bot.core.ui.canvas import MARGIN, WIDTH, Canvas
from bot.core.ui.text import clip, km

RIGHT = WIDTH - MARGIN
MOST_PLACES = 8


class Band(NamedTuple):
    share: float
    name: str
    fill: str


class Marker(NamedTuple):
    name: str
    share: float
    distance: str


class Map(NamedTuple):
    bands: tuple[Band, ...]
    length: str
    party: Marker
    rival: Marker | None = None
    places: tuple[Marker, ...] = ()
    hunted: bool = False
    """Whoever flees is red, as in a chase."""

    @property
    def alt(self) -> str:
        places = " ".join(f"{one.name} is at {one.distance}." for one in (self.party, self.rival, *self.places) if one)
        return f"A route of {self.length}. {places}"

    def png(self) -> bytes:
        legend = list({band.name: band.fill for band in self.bands if band.name}.items())[:8]
        top = 72
        below = top + 44 + (58 if self.rival else 0)
        first_row = below + 42 + 36 * ((len(self.places) + 1) // 2)
        canvas = Canvas(first_row + 10 + 36 * ((len(legend) + 1) // 2))
        span, reached = RIGHT - MARGIN, 0.0
        for band in self.bands:
            left, reached = MARGIN + int(span * reached), reached + band.share
            canvas.bar(left, top, max(left, MARGIN + int(span * reached) - 3), top + 34, band.fill)
        for marker, ink, label_y, tip, height in (
            (self.party, "red" if self.hunted else "blue", 8, top - 2, 22),
            (self.rival, "blue" if self.hunted else "red", top + 62, top + 38, -22),
        ):
            if marker:
                x = MARGIN + int(span * marker.share)
                canvas.pin(x, tip, height, ink)
                label = f"{clip(marker.name, 24)} at {marker.distance}"
                if marker.share < 0.5:
                    canvas.text(x - 12, label_y, label, 31, ink, most=RIGHT - x)
                else:
                    canvas.text(x + 12, label_y, label, 31, ink, "right", x - MARGIN)
        canvas.text(MARGIN, below, "0 km", 28, "grey")
        canvas.text(RIGHT, below, self.length, 28, "grey", "right")
        for number, named in enumerate(self.places):
            x = min(MARGIN + int(span * named.share), RIGHT - 15)
            canvas.bar(x - 15, top, x + 15, top + 34, "deep")
            canvas.text(x, top + 2, str(number + 1), 26, "white", "centre")
            x, y = MARGIN + number % 2 * (span // 2), below + 42 + number // 2 * 36
            canvas.text(x, y, f"{number + 1}  {named.name}", 26, most=span // 2 - 12)
        for place, (name, fill) in enumerate(legend):
            x, y = MARGIN + place % 2 * (span // 2), first_row + place // 2 * 36
            canvas.bar(x, y + 4, x + 20, y + 24, fill)
            canvas.text(x + 30, y, name, 26, most=span // 2 - 36)
        return canvas.png()


def route_map(route: Route, style: Callable[[str], tuple[str, str]], parties: Sequence[tuple[str, Fraction]]) -> Map:
    """`style` gives a terrain's name and fill. The party comes first, and any quarry or pursuer after it."""
    total = length(route)

    def marker(name: str, at: Fraction) -> Marker:
        return Marker(name, max(0, float(at / total)), km(at) if at >= 0 else f"{km(-at)} short of the start")

    bands = tuple(Band(float(one.km) / float(total), *style(one.terrain)) for one in route)
    party, *rival = (marker(name, at) for name, at in parties)
    named = [(at, name) for at, name in places(route) if at >= parties[0][1]][:MOST_PLACES]
    return Map(bands, km(total), party, next(iter(rival), None), tuple(marker(name, at) for at, name in named))


class Chart(NamedTuple):
    """Bars of two parts, each a share of the whole."""

    title: str
    legend: tuple[str, str]
    bars: tuple[tuple[str, float, float], ...]

    @property
    def alt(self) -> str:
        return f"{self.title}. " + ", ".join(f"{name}: {lower + upper:.0%}" for name, lower, upper in self.bars)

    def png(self) -> bytes:
        canvas, floor, step = Canvas(300), 254, (RIGHT - MARGIN) // len(self.bars)
        canvas.text(MARGIN, 10, self.title, 28)
        taken = canvas.text(RIGHT, 12, self.legend[1], 26, "blue", "right")
        canvas.text(RIGHT - taken - 20, 12, self.legend[0], 26, "red", "right")
        scale = 160 / max(lower + upper for _, lower, upper in self.bars)
        for place, (name, lower, upper) in enumerate(self.bars):
            x, middle = MARGIN + step * place + step // 2, floor - int(lower * scale)
            top = middle - int(upper * scale)
            canvas.text(x, top - 30, f"{lower + upper:.0%}", 22, "white", "centre")
            canvas.bar(x - step // 3, top, x + step // 3, middle, "blue")
            canvas.bar(x - step // 3, middle, x + step // 3, floor, "red")
            canvas.text(x, floor + 6, name, 24, "grey", "centre")
        return canvas.png()
