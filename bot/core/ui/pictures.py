"""The range track and the route. Neither says anything that the card's words do not."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.core.ui.canvas import MARGIN, WIDTH, Canvas
from bot.core.ui.text import km

RIGHT = WIDTH - MARGIN


class Lane(NamedTuple):
    name: str
    state: str
    range: int | None
    """None once it is out of the running."""


class Pack(NamedTuple):
    """A quarry, and everyone behind it."""

    name: str
    state: str
    lanes: tuple[Lane, ...]


class Track(NamedTuple):
    distances: tuple[str, ...]
    packs: tuple[Pack, ...]

    @property
    def alt(self) -> str:
        return "Range track. " + " ".join(
            f"{lane.name} is at Range {lane.range} behind {pack.name}."
            if lane.range is not None
            else f"{lane.name}: {lane.state}."
            for pack in self.packs
            for lane in pack.lanes
        )

    def png(self) -> bytes:
        """A rail for each pursuer or, with several quarries, one for each quarry and a letter for each pursuer."""
        columns = [RIGHT - 76 - 80 * range_ for range_ in range(len(self.distances))]
        lanes = {lane.name for pack in self.packs for lane in pack.lanes}
        lettered = len(self.packs) > 1
        height = 38 * len(lanes) + 88 * len(self.packs) if lettered else 46 + 80 * len(lanes)
        canvas = Canvas(height + 128)
        (self._by_quarry if lettered else self._by_pursuer)(canvas, columns)
        held = {lane.range for pack in self.packs for lane in pack.lanes}
        for range_, (x, distance) in enumerate(zip(columns, self.distances, strict=True)):
            ink = "white" if range_ in held else "grey"
            canvas.text(x, height + 12, str(range_), 36, ink, "centre")
            for line, word in enumerate(distance.split()):
                canvas.text(x, height + 58 + 30 * line, word, 27, ink, "centre")
        return canvas.png()

    def _by_pursuer(self, canvas: Canvas, columns: list[int]) -> None:
        for pack in self.packs:
            _caption(canvas, 12, pack.name, pack.state, "red", 34)
            for place, lane in enumerate(pack.lanes):
                y = 58 + 80 * place
                _caption(canvas, y, lane.name, lane.state, "blue", 32)
                _rail(canvas, y + 58, columns)
                if lane.range is not None:
                    canvas.arrow(columns[min(lane.range, len(columns) - 1)], y + 58, "blue")

    def _by_quarry(self, canvas: Canvas, columns: list[int]) -> None:
        lanes = [lane for pack in self.packs for lane in pack.lanes]
        # A pursuer is described by a lane in which it still has contact, if it has one.
        pursuers = {lane.name: lane for lane in (*lanes, *(one for one in lanes if one.range is not None))}
        letters = dict(zip(pursuers, "ABCDEFG", strict=False))
        for place, lane in enumerate(pursuers.values()):
            _caption(canvas, 12 + 38 * place, f"{letters[lane.name]} · {lane.name}", lane.state, "blue", 28)
        for place, pack in enumerate(self.packs):
            y = 14 + 38 * len(pursuers) + 88 * place
            _caption(canvas, y, pack.name, pack.state, "red", 28)
            _rail(canvas, y + 72, columns)
            for range_, x in enumerate(columns):
                here = [
                    lane
                    for lane in pack.lanes
                    if lane.range is not None and min(lane.range, len(columns) - 1) == range_
                ]
                if marks := "".join(letters[lane.name] for lane in here):
                    canvas.text(x, y + 32, marks, 26, "blue", "centre")


def _caption(canvas: Canvas, y: int, name: str, state: str, ink: str, size: int) -> None:
    """Pursuers are named on the left, and quarries on the right, ahead of them."""
    room = RIGHT - MARGIN - 14
    if ink == "red":
        taken = canvas.text(RIGHT, y, name, size, ink, "right", 440)
        canvas.text(RIGHT - taken - 14, y + 4, state, size - 5, "amber", "right", room - taken)
    else:
        taken = canvas.text(MARGIN, y, name, size, ink, most=440)
        canvas.text(MARGIN + taken + 14, y + 4, state, size - 5, "amber", most=room - taken)


def _rail(canvas: Canvas, y: int, columns: list[int]) -> None:
    canvas.bar(MARGIN, y - 2, RIGHT, y + 2, "rail")
    for x in columns:
        canvas.bar(x - 2, y - 8, x + 2, y + 8, "rail")
    canvas.arrow(RIGHT - 18, y, "red")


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
    quarry: Marker | None = None

    @property
    def alt(self) -> str:
        places = " ".join(f"{one.name} is at {one.distance}." for one in (self.party, self.quarry) if one)
        return f"A route of {self.length}. {places}"

    def png(self) -> bytes:
        legend = list({band.name: band.fill for band in self.bands if band.name}.items())[:8]
        top = 72
        below = top + 44 + (58 if self.quarry else 0)
        canvas = Canvas(below + 52 + 36 * ((len(legend) + 1) // 2))
        span, reached = RIGHT - MARGIN, 0.0
        for band in self.bands:
            left, reached = MARGIN + int(span * reached), reached + band.share
            canvas.bar(left, top, max(left, MARGIN + int(span * reached) - 3), top + 34, band.fill)
        for marker, ink, label_y, tip, height in (
            (self.party, "blue", 8, top - 2, 22),
            (self.quarry, "red", top + 62, top + 38, -22),
        ):
            if marker:
                x = MARGIN + int(span * marker.share)
                canvas.pin(x, tip, height, ink)
                label = f"{marker.name[:24]} · {marker.distance}"
                if marker.share < 0.5:
                    canvas.text(x - 12, label_y, label, 31, ink, most=RIGHT - x)
                else:
                    canvas.text(x + 12, label_y, label, 31, ink, "right", x - MARGIN)
        canvas.text(MARGIN, below, "0 km", 28, "grey")
        canvas.text(RIGHT, below, self.length, 28, "grey", "right")
        for place, (name, fill) in enumerate(legend):
            x, y = MARGIN + place % 2 * (span // 2), below + 42 + place // 2 * 36
            canvas.bar(x, y + 4, x + 20, y + 24, fill)
            canvas.text(x + 30, y, name, 26, most=span // 2 - 36)
        return canvas.png()


def route_map(stretches: Sequence[tuple[Fraction, str, str]], places: Sequence[tuple[str, Fraction]]) -> Map:
    """From each stretch's length, name and fill, and how far along the party and any quarry are."""
    total = sum((distance for distance, _, _ in stretches), Fraction())
    bands = tuple(Band(float(distance) / float(total), name, fill) for distance, name, fill in stretches)
    party, *quarry = (Marker(name, float(at / total), km(at)) for name, at in places)
    return Map(bands, km(total), party, *quarry)
