"""A small palette image. Its own dark ground makes it read alike in dark and light themes."""

import io
from functools import cache, lru_cache
from importlib.resources import as_file, files
from typing import Literal

from PIL import Image, ImageDraw, ImageFont, ImageOps

from bot.core.rules.names import without_emoji
from bot.core.ui.silhouettes import BOX, SILHOUETTES, Shape

WIDTH = 720
MARGIN = 24

_GROUND = (30, 31, 36)
_SHADES = 4
_INKS = {
    "white": (245, 246, 248),
    "grey": (170, 176, 188),
    "red": (255, 120, 120),
    "blue": (120, 184, 255),
    "amber": (255, 196, 80),
}
FILLS = {
    "rail": (70, 74, 86),
    "road": (150, 154, 165),
    "green": (96, 176, 96),
    "forest": (48, 132, 76),
    "jungle": (24, 92, 60),
    "sand": (204, 176, 116),
    "marsh": (108, 124, 76),
    "ice": (205, 232, 244),
    "water": (60, 124, 214),
    "deep": (38, 70, 150),
    "sky": (140, 204, 244),
    **_INKS,
}
# Each ink has a run of shades up from the ground, so that text is smooth without full colour.
_RAMPS = [
    tuple(low + (high - low) * shade // (_SHADES - 1) for low, high in zip(_GROUND, ink, strict=True))
    for ink in _INKS.values()
    for shade in range(_SHADES)
]
_PALETTE = [level for colour in (*_RAMPS, *FILLS.values()) for level in colour]
_INDEX = {name: len(_RAMPS) + place for place, name in enumerate(FILLS)}


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    with as_file(files("data").joinpath("fonts/DejaVuSansCondensed-Bold.ttf")) as font:
        return ImageFont.truetype(font, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=256)
def _lettering(words: str, size: int, ink: str, most: int) -> Image.Image:
    font = _font(size)
    if (length := font.getlength(words)) > most:
        words = words[: int(len(words) * most / length)]
        while (length := font.getlength(words + "…")) > most and words:
            words = words[:-1]
        words += "…"
    image = Image.new("L", (int(length) + 2, size * 5 // 4))
    ImageDraw.Draw(image).text((0, 0), words, font=font, fill=_SHADES - 1)
    return _inked(image, ink)


def _inked(shades: Image.Image, ink: str) -> Image.Image:
    first = list(_INKS).index(ink) * _SHADES
    return shades.point([min(255, first + shade) for shade in range(256)])


@cache
def _figure(shape: Shape, ink: str, width: int, upturned: bool) -> Image.Image:
    """Drawn large and then shrunk, which smooths its edges."""
    zoom, solid, outline = 6, _SHADES - 1, SILHOUETTES[shape]
    image = Image.new("L", (BOX[0] * zoom, BOX[1] * zoom))
    draw = ImageDraw.Draw(image)
    for parts, shade in ((outline.solids, solid), (outline.windows, 0)):
        for part in parts:
            draw.polygon([value * zoom for value in part], fill=shade)
    for stroke in outline.strokes:
        draw.line([value * zoom for value in stroke], fill=solid, width=3 * zoom, joint="curve")
    for x, y, radius in outline.discs:
        draw.circle((x * zoom, y * zoom), radius * zoom, fill=solid)
    shrunk = image.resize((width, width // 2), Image.Resampling.BOX)
    return _inked(ImageOps.flip(shrunk) if upturned else shrunk, ink)


class Canvas:
    def __init__(self, height: int) -> None:
        self._image = Image.new("L", (WIDTH, height))
        self._draw = ImageDraw.Draw(self._image)

    def text(
        self,
        x: int,
        y: int,
        words: str,
        size: int,
        ink: str = "white",
        align: Literal["left", "centre", "right"] = "left",
        most: int = WIDTH,
    ) -> int:
        """Write on bare ground, and return the width taken."""
        lettering = _lettering(without_emoji(words), size, ink, most)
        self._image.paste(
            lettering, (x - {"left": 0, "centre": lettering.width // 2, "right": lettering.width}[align], y)
        )
        return lettering.width

    def bar(self, left: int, top: int, right: int, bottom: int, fill: str) -> None:
        self._draw.rectangle((left, top, right, bottom), fill=_INDEX[fill])

    def figure(self, x: int, ground: int, shape: Shape, ink: str, width: int, upturned: bool = False) -> None:
        """A vehicle centred on x, standing on bare ground."""
        self._image.paste(_figure(shape, ink, width, upturned), (x - width // 2, ground - width // 2))

    def disc(self, x: int, y: int, radius: int, fill: str) -> None:
        self._draw.circle((x, y), radius, fill=_INDEX[fill])

    def pin(self, x: int, tip: int, height: int, fill: str) -> None:
        self._draw.polygon([(x - 12, tip - height), (x + 12, tip - height), (x, tip)], fill=_INDEX[fill])

    def png(self) -> bytes:
        self._image.putpalette(_PALETTE)
        encoded = io.BytesIO()
        self._image.save(encoded, "PNG", compress_level=4)
        return encoded.getvalue()
