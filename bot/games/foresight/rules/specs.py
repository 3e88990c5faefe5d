"""A vehicle's figures, and what modifications do to them."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Annotated, Any, Literal

from bot.core.rules.base import Refusal, Value, nearest
from bot.core.rules.fields import Semicolons, data_table
from bot.core.rules.names import find, fold, unknown
from bot.games.foresight.rules.damage import Track, nearest_track, track_value
from bot.games.foresight.rules.weapons import Weapon

Medium = Literal["ground", "water", "air"]

MAX_MODIFICATIONS = 10
DISCOUNTS = {Decimal(1): Decimal("0.5"), Decimal("0.5"): Decimal("0.75")}
"""The share of its price that a "cheaper later" vehicle costs, by TLs since its own."""


class Mode(Value):
    """One way in which a vehicle moves. Most have only one, with no name."""

    name: str = ""
    moves: Medium
    type: str
    skill: str
    pur: int
    man: int
    red: int
    siz: int
    cruise: Decimal | None
    """None for a person, who goes by pace."""
    max: Decimal | None
    ceiling: int = 0
    """Metres; negative for a diving depth."""

    def depth(self, gravity: Decimal) -> Fraction:
        return Fraction(-self.ceiling) / Fraction(gravity)


class Specs(Value):
    modes: tuple[Mode, ...]
    dt: Track
    tl: Decimal | None = None
    cargo: int = 0
    passengers: int = 0
    price: Decimal | None = None
    cheaper: bool = False
    sturdy: bool = False
    """An aircraft that takes hits as a ground vehicle does."""
    armour: int = 0
    carried: int = 0
    weapons: tuple[Weapon, ...] = ()

    @property
    def on_foot(self) -> bool:
        return self.modes[0].cruise is None

    def price_at(self, tl: Decimal) -> Decimal | None:
        """None where it has no price, or cannot be built yet."""
        if self.price is None or self.tl is None or tl < self.tl:
            return None
        shares = [share for later, share in DISCOUNTS.items() if self.cheaper and tl - self.tl >= later]
        return self.price * min(shares, default=1)


class Modification(Value):
    name: str
    aliases: Annotated[tuple[str, ...], Semicolons] = ()
    pur: int
    man: int
    red: int
    siz: int
    speed: Decimal
    dt: Decimal
    cargo: Decimal
    passengers: Decimal
    price: Decimal


MODIFICATIONS = {mod.name: mod for mod in data_table("foresight/modifications.csv", Modification)}
_SPELLINGS = {spelling: mod.name for mod in MODIFICATIONS.values() for spelling in (mod.name, *mod.aliases)}


def words_of(text: str) -> list[str]:
    return [word for word in re.split(r"[\s,;+&/()]+", fold(text)) if word not in ("", "and")]


def leading_modification(words: Sequence[str]) -> tuple[str, Sequence[str]] | None:
    """The modification that the words begin with, and the words after it."""
    for count in (2, 1):
        if name := find(" ".join(words[:count]), _SPELLINGS):
            return name, words[count:]
    return None


def read_modifications(text: str) -> tuple[str, ...]:
    names: list[str] = []
    words: Sequence[str] = words_of(text)
    while words:
        if not (found := leading_modification(words)):
            raise unknown(words[0], MODIFICATIONS, "modification")
        if len(names) == MAX_MODIFICATIONS:
            raise Refusal(f"A vehicle can have {MAX_MODIFICATIONS} modifications at most.")
        names.append(found[0])
        words = found[1]
    return tuple(names)


RATINGS = ("pur", "man", "red", "siz")
SPEEDS = ("cruise", "max")
LOADS = ("dt", "cargo", "passengers", "price")


def modified_figure(figure: str, value: Any, names: Sequence[str]) -> Any:
    """R4: ratings add, the rest multiply, and rounding comes once, at the end."""
    mods = [MODIFICATIONS[name] for name in names]
    if figure in RATINGS:
        return value + sum(getattr(mod, figure) for mod in mods)
    factor = prod((mod.speed if figure in SPEEDS else getattr(mod, figure) for mod in mods), start=Decimal(1))
    if figure == "dt":
        return nearest_track(track_value(value) * Fraction(factor))
    if figure in ("cargo", "passengers"):
        return nearest(Fraction(value * factor))
    return value and value * factor


@lru_cache(maxsize=256)
def modified(specs: Specs, names: tuple[str, ...]) -> Specs:
    if not names:
        return specs
    if specs.on_foot:
        raise Refusal("A person on foot or swimming takes no modifications.")

    def changed(part: Mode | Specs, figures: Sequence[str]) -> dict[str, Any]:
        return {figure: modified_figure(figure, getattr(part, figure), names) for figure in figures}

    modes = tuple(mode.but(**changed(mode, RATINGS + SPEEDS)) for mode in specs.modes)
    return specs.but(modes=modes, **changed(specs, LOADS))
