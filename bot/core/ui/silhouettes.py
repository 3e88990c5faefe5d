"""Vehicles in outline, facing right, in a box 64 wide and 32 high."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Shape = Literal[
    "car", "off-roader", "lorry", "tracked", "hovercraft", "horse", "runner", "swimmer",
    "boat", "sail", "ship", "submarine", "plane", "helicopter", "flyer", "bike", "drone",
]  # fmt: skip
BOX = (64, 32)


class Silhouette(NamedTuple):
    """Each part is a run of x, y pairs. A disc is a centre and a radius."""

    solids: tuple[tuple[int, ...], ...] = ()
    windows: tuple[tuple[int, ...], ...] = ()
    strokes: tuple[tuple[int, ...], ...] = ()
    discs: tuple[tuple[int, int, int], ...] = ()


# fmt: off
SILHOUETTES: Mapping[Shape, Silhouette] = {
    "car": Silhouette(
        solids=((2, 26, 2, 17, 12, 15, 19, 7, 38, 7, 47, 15, 60, 17, 63, 26),),
        windows=((16, 15, 21, 9, 28, 9, 28, 15), (31, 15, 31, 9, 37, 9, 43, 15)),
        discs=((15, 26, 5), (50, 26, 5)),
    ),
    "off-roader": Silhouette(
        solids=((5, 23, 5, 3, 40, 3, 46, 12, 60, 13, 61, 23),),
        windows=((9, 12, 9, 6, 23, 6, 23, 12), (26, 12, 26, 6, 38, 6, 42, 12)),
        discs=((17, 24, 7), (49, 24, 7)),
    ),
    "lorry": Silhouette(
        solids=((0, 25, 0, 2, 43, 2, 43, 25), (45, 26, 45, 8, 57, 8, 63, 17, 63, 26)),
        windows=((50, 16, 50, 11, 56, 11, 59, 16),),
        discs=((8, 27, 4), (18, 27, 4), (54, 27, 4)),
    ),
    "tracked": Silhouette(
        solids=((6, 18, 9, 5, 42, 5, 56, 18), (8, 21, 56, 21, 56, 31, 8, 31)),
        windows=((33, 14, 33, 8, 41, 8, 47, 14), (9, 24, 55, 24, 55, 28, 9, 28)),
        discs=((8, 26, 5), (24, 26, 2), (40, 26, 2), (56, 26, 5)),
    ),
    "hovercraft": Silhouette(
        solids=((2, 29, 5, 21, 58, 21, 63, 29), (22, 20, 26, 10, 44, 10, 53, 20), (6, 20, 6, 4, 12, 4, 12, 20)),
        windows=((35, 17, 35, 12, 43, 12, 47, 17),),
    ),
    "horse": Silhouette(
        solids=((16, 14, 40, 13, 48, 4, 52, 3, 59, 11, 56, 13, 51, 10, 45, 22, 17, 22),),
        strokes=((19, 21, 13, 26, 7, 27), (22, 21, 22, 26, 17, 31), (43, 21, 51, 24, 55, 29), (41, 21, 44, 26, 39, 30),
                 (16, 15, 7, 13), (30, 15, 33, 6, 41, 11)),
        discs=((34, 3, 3),),
    ),
    "runner": Silhouette(
        strokes=((35, 8, 30, 18, 38, 23, 36, 31), (30, 18, 26, 25, 18, 26), (22, 14, 27, 9, 35, 9, 39, 14, 45, 12)),
        discs=((38, 4, 4),),
    ),
    "swimmer": Silhouette(
        strokes=((8, 20, 24, 22, 40, 19, 34, 10, 48, 7), (2, 29, 12, 26, 22, 29, 32, 26, 42, 29, 52, 26, 62, 29)),
        discs=((48, 18, 5),),
    ),
    "boat": Silhouette(
        solids=((3, 19, 63, 16, 52, 30, 6, 30), (20, 19, 23, 8, 36, 8, 45, 18)),
        windows=((28, 16, 28, 11, 35, 11, 39, 16),),
    ),
    "sail": Silhouette(solids=((8, 24, 58, 24, 50, 31, 14, 31), (32, 0, 32, 22, 13, 22), (35, 3, 53, 22, 35, 22))),
    "ship": Silhouette(
        solids=((0, 20, 52, 20, 63, 16, 56, 31, 4, 31), (6, 20, 6, 8, 11, 8, 11, 1, 16, 1, 16, 8, 22, 8, 22, 20),
                (26, 18, 26, 12, 48, 12, 48, 18)),
    ),
    "submarine": Silhouette(
        solids=((2, 13, 7, 19, 18, 14, 54, 14, 54, 28, 18, 28, 7, 23, 2, 29), (32, 14, 33, 6, 43, 6, 44, 14)),
        strokes=((38, 6, 38, 1, 42, 1),),
        discs=((54, 21, 7),),
    ),
    "plane": Silhouette(
        solids=((2, 5, 7, 5, 15, 14, 52, 13, 63, 18, 54, 22, 8, 20), (40, 20, 22, 31, 16, 31, 27, 20),
                (38, 14, 27, 5, 23, 5, 28, 14)),
        windows=((49, 17, 49, 15, 53, 15, 57, 17),),
    ),
    "helicopter": Silhouette(
        solids=((2, 7, 6, 13, 28, 13, 33, 8, 48, 8, 57, 18, 53, 25, 33, 25, 26, 17, 2, 16),),
        windows=((44, 17, 44, 11, 47, 11, 53, 17),),
        strokes=((16, 3, 63, 3), (40, 3, 40, 8), (30, 30, 56, 30), (36, 25, 36, 30), (49, 25, 49, 30)),
    ),
    "bike": Silhouette(
        solids=((18, 22, 20, 15, 42, 13, 46, 18, 38, 25, 26, 25),),
        strokes=((50, 25, 43, 10), (27, 14, 33, 7, 42, 11)),
        discs=((14, 25, 6), (50, 25, 6), (36, 4, 3)),
    ),
    "drone": Silhouette(
        solids=((22, 13, 42, 13, 46, 18, 40, 23, 24, 23, 18, 18),),
        strokes=((12, 9, 12, 16, 52, 16, 52, 9), (2, 8, 22, 8), (42, 8, 62, 8)),
    ),
    "flyer": Silhouette(
        solids=((24, 14, 34, 6, 38, 11, 28, 19), (23, 16, 25, 19, 11, 26)),
        strokes=((42, 11, 31, 21, 22, 30), (41, 12, 47, 17, 53, 14)),
        discs=((46, 6, 4),),
    ),
}
# fmt: on
