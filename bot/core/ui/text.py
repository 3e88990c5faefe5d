"""One spelling for every term, and users' words kept as words."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from bot.core.rules.base import nearest
from bot.core.rules.names import EMOJI, without_emoji

SIDE_MARKS = {"quarry": "🔴", "pursuers": "🔵"}

_MARKUP = re.compile(rf"(?P<emoji>{EMOJI.pattern})|[\\*_~|`\[<]|^[>#-]|(?<=^\d)\.(?= )")
_LINK = re.compile(r"<?(https?://[^\s<>`]*[^\s<>`.,;:!?'\"”)\]])>?")


@lru_cache(maxsize=1024)
def escaped(text: str) -> str:
    """Users' text, unable to format or to look like a mention."""
    inert = _MARKUP.sub(lambda found: found[0] if found["emoji"] else f"\\{found[0]}", text)
    return re.sub(r"@(everyone|here|[!&]?\d)", "@\u200b\\1", inert)


def prose(text: str) -> str:
    """Like `plain`, but a link stays whole. Its angle brackets keep it from formatting, and from showing a preview."""
    pieces = _LINK.split(text)
    return "".join(f"<{piece}>" if place % 2 else escaped(piece) for place, piece in enumerate(pieces))


def bold(text: str) -> str:
    return f"**{escaped(text)}**"


def clip(text: str, most: int) -> str:
    """Discord counts an emoji as two characters."""
    if len(text) * 2 <= most or len(units := text.encode("utf-16-le")) <= most * 2:
        return text
    if EMOJI.search(text):  # One that was cut in two would show as code.
        return clip(without_emoji(text), most)
    return units[: (most - 1) * 2].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def label_of(text: str, most: int) -> str:
    """For a button, a menu or a title, which shows a server's emoji as code."""
    return clip(without_emoji(text), most)


def width(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def signed(value: int) -> str:
    return f"{value:+}" if value else "0"


def figure(value: Fraction | Decimal | float, places: int = 1) -> str:
    """Rounded for display only, with a half going up."""
    scaled = nearest(Fraction(value) * 10**places)
    return f"{scaled / 10**places:,.{places}f}".rstrip("0").rstrip(".") if places else f"{scaled:,}"


def km(distance: Fraction) -> str:
    return f"{figure(distance * 1000, 0)} m" if 0 < distance < 1 else f"{figure(distance)} km"


def km_between(start: Fraction, end: Fraction) -> str:
    """From the two ends as they are shown, so that the parts of a route add up to the whole."""
    if end - start < 1:
        return km(end - start)
    return km(Fraction(nearest(end * 10) - nearest(start * 10), 10))


def metres(distance: int) -> str:
    return f"{distance} m" if distance < 1000 else f"{distance / 1000:g} km"


def duration(hours: Fraction | float) -> str:
    whole, minutes = divmod(nearest(Fraction(hours) * 60), 60)
    return " ".join(([f"{whole:,} h"] if whole else []) + ([f"{minutes} min"] if minutes or not whole else []))


def percent(part: Fraction | int, whole: int = 1) -> str:
    """Only a certainty shows as 0% or 100%."""
    if 0 < part * 100 < whole:
        return f"{float(part * 100 / whole):.2g}%"
    return f"{min((part * 200 + whole) // (whole * 2), 100 if part == whole else 99)}%"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def timestamp(when: float) -> str:
    return f"<t:{int(when)}:f> (<t:{int(when)}:R>)"


def yes_no(flag: bool) -> str:
    return "yes" if flag else "no"


def switch(on: bool) -> str:
    return "**on**" if on else "**off**"
