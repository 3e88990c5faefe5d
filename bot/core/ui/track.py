"""The picture of a chase. It says nothing that the card's words do not."""

from typing import Literal, NamedTuple

from bot.core.ui.canvas import MARGIN, WIDTH, Canvas
from bot.core.ui.silhouettes import Shape

RIGHT = WIDTH - MARGIN
STEP = 74
"""Between one range and the next."""
FIGURE = 80
LANE = 98
HEADER = 54
FOOTER = 76
CHART = 170
LIVING = ("runner", "swimmer", "horse")
"""They give off no smoke."""


class Figure(NamedTuple):
    name: str
    shape: Shape
    state: str = ""
    harm: int = 0
    """Puffs of smoke, from 0 to 3."""
    stopped: bool = False
    crashed: bool = False


class Lane(NamedTuple):
    pursuer: Figure
    range: int | None
    """None once it has lost contact."""


class Pack(NamedTuple):
    """A quarry, and those behind it."""

    quarry: Figure
    lanes: tuple[Lane, ...]


class Track(NamedTuple):
    place: str
    ground: str
    """One of the canvas's fills."""
    distances: tuple[str, ...]
    packs: tuple[Pack, ...]
    gaps: tuple[tuple[str, int], ...] = ()
    """For a chase that is over: each turn, and the range as it ended."""

    @property
    def alt(self) -> str:
        return f"Range track, {self.place}. " + " ".join(
            f"{lane.pursuer.name} is at Range {lane.range} behind {pack.quarry.name}."
            if lane.range is not None
            else f"{lane.pursuer.name}: {lane.pursuer.state}."
            for pack in self.packs
            for lane in pack.lanes
        )

    def png(self) -> bytes:
        """A lane for each pursuer, with the quarry at the head of the first."""
        lanes = sum(max(1, len(pack.lanes)) for pack in self.packs)
        bottom = HEADER + LANE * lanes
        canvas = Canvas(bottom + FOOTER + (CHART if self.gaps else 0))
        canvas.text(WIDTH // 2, 10, self.place, 32, "white", "centre", RIGHT - MARGIN)
        top = HEADER
        for pack in self.packs:
            self._pack(canvas, pack, top)
            top += LANE * max(1, len(pack.lanes))
        self._scale(canvas, bottom)
        if self.gaps:
            self._chart(canvas, bottom + FOOTER)
        return canvas.png()

    def _column(self, range_: int) -> int:
        return RIGHT - FIGURE * 3 // 2 - 6 - STEP * min(range_, len(self.distances) - 1)

    def _pack(self, canvas: Canvas, pack: Pack, top: int) -> None:
        room = RIGHT - MARGIN - _caption(canvas, top, pack.quarry, "red") - 20
        _vehicle(canvas, RIGHT - FIGURE // 2, top, pack.quarry, "red")
        for place, lane in enumerate(pack.lanes):
            y = top + LANE * place
            _caption(canvas, y, lane.pursuer, "blue", RIGHT - MARGIN if place else room)
            _vehicle(
                canvas, self._column(len(self.distances) if lane.range is None else lane.range), y, lane.pursuer, "blue"
            )
        for place in range(max(1, len(pack.lanes))):
            canvas.bar(0, top + LANE * place + 80, WIDTH, top + LANE * place + 90, self.ground)

    def _scale(self, canvas: Canvas, top: int) -> None:
        held = {lane.range for pack in self.packs for lane in pack.lanes}
        for range_, distance in enumerate(self.distances):
            ink = "white" if range_ in held else "grey"
            canvas.text(self._column(range_), top - 2, str(range_), 32, ink, "centre")
            canvas.text(self._column(range_), top + 38, distance.replace(" ", ""), 21, ink, "centre")
        canvas.text(RIGHT, top + 4, "Range", 24, "grey", "right")

    def _chart(self, canvas: Canvas, top: int) -> None:
        canvas.text(MARGIN, top, "The gap, by turn", 24, "grey")
        step, floor = min(84, (RIGHT - MARGIN) // len(self.gaps)), top + CHART - 36
        for place, (turn, gap) in enumerate(self.gaps):
            x, height = MARGIN + step * place + step // 2, 3 + 10 * gap
            canvas.text(x, floor - height - 30, str(gap), 24, "white", "centre")
            canvas.bar(x - step // 3, floor - height, x + step // 3, floor, "amber")
            canvas.text(x, floor + 4, turn, 20, "grey", "centre", step)


class Runner(NamedTuple):
    figure: Figure
    ink: Literal["red", "blue"]
    step: int
    """From 0, at the left of the scale."""


class Race(NamedTuple):
    """For a chase with no ranges: a lane each, and whoever is furthest along the scale is winning."""

    place: str
    scale: tuple[str, ...]
    runners: tuple[Runner, ...]

    @property
    def alt(self) -> str:
        return f"{self.place}. " + " ".join(f"{one.figure.name}: {self.scale[one.step]}." for one in self.runners)

    def png(self) -> bytes:
        bottom, width = HEADER + LANE * len(self.runners), (RIGHT - MARGIN) // len(self.scale)
        canvas = Canvas(bottom + 40)
        canvas.text(WIDTH // 2, 10, self.place, 32, "white", "centre", RIGHT - MARGIN)
        for lane, (figure, ink, step) in enumerate(self.runners):
            y = HEADER + LANE * lane
            _caption(canvas, y, figure, ink, RIGHT - MARGIN)
            _vehicle(canvas, MARGIN + width * step + width // 2, y, figure, ink)
            canvas.bar(0, y + 80, WIDTH, y + 90, "road")
        for step, name in enumerate(self.scale):
            held = any(one.step == step for one in self.runners)
            canvas.text(MARGIN + width * step + width // 2, bottom, name, 24, "white" if held else "grey", "centre")
        return canvas.png()


def _caption(canvas: Canvas, y: int, figure: Figure, ink: Literal["red", "blue"], room: int = 340) -> int:
    """Pursuers are named on the left, and quarries on the right. It returns the width taken."""
    x, away = (RIGHT, -1) if ink == "red" else (MARGIN, 1)
    side: Literal["left", "right"] = "right" if ink == "red" else "left"
    taken = canvas.text(x, y, figure.name, 27, ink, side, room * 3 // 5 if figure.state else room)
    if figure.state:
        taken += 10 + canvas.text(x + away * (taken + 10), y + 4, figure.state, 22, "amber", side, room - taken - 10)
    return taken


def _vehicle(canvas: Canvas, x: int, top: int, figure: Figure, ink: str) -> None:
    canvas.figure(x, top + 80, figure.shape, "grey" if figure.stopped else ink, FIGURE, figure.crashed)
    for puff in range(0 if figure.shape in LIVING else figure.harm):
        canvas.disc(x - 26 - 11 * puff, top + 50 - 4 * puff, 4 + 2 * puff, "amber")
