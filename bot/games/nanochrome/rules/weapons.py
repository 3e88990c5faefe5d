"""Weapons: a calibre, and dice for what it does to people. The stock ones are the bot's suggestions."""

from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator

from bot.core.rules.base import Refusal, Value
from bot.core.rules.dice import expression
from bot.core.rules.fields import Semicolons, data_table, read
from bot.core.rules.names import Name, find, pick

Calibre = Literal["projectile", "firearm", "assault rifle", "heavy weapon"]
CALIBRES: tuple[Calibre, ...] = get_args(Calibre)
MAX_WEAPONS = 6
EXAMPLE = "Predator: pistol, 2d6"


class Weapon(Value):
    name: Name
    calibre: Calibre
    damage: Annotated[str, AfterValidator(lambda text: str(expression(text)))]

    def __str__(self) -> str:
        """The text that `read_weapon` reads back."""
        return self.name if STOCK.get(self.name) == self else f"{self.name}: {self.calibre}, {self.damage}"


class Row(Weapon):
    words: Annotated[tuple[str, ...], Semicolons]


_ROWS = data_table("nanochrome/weapons.csv", Row)
STOCK = {row.name: Weapon(name=row.name, calibre=row.calibre, damage=row.damage) for row in _ROWS}
_BY_WORD = {word: STOCK[row.name] for row in _ROWS for word in (row.name, row.calibre, *row.words)}


def read_weapon(text: str) -> Weapon:
    """A stock weapon, or a name with the stock weapon or calibre that it is like, and any dice of its own."""
    name, colon, figures = text.rpartition(":")
    parts = [part for part in figures.split(",") if part.strip()]
    if not colon and len(parts) < 2:
        return pick(text, _BY_WORD, "weapon", f"Choose {', '.join(STOCK)}, or write your own: {EXAMPLE}")
    like = [found for part in parts if (found := find(part, _BY_WORD))]
    dice = [part for part in parts if not find(part, _BY_WORD)]
    if len(like) != 1 or len(dice) > 1:
        raise Refusal(f"A weapon needs a calibre, and may have its own dice. Write it like {EXAMPLE}")
    return read(Weapon, dict(like[0]) | {"name": name or like[0].name, "damage": dice[0] if dice else like[0].damage})


def _typed(value: Any) -> Any:
    return read_weapon(value) if isinstance(value, str) else value


TypedWeapon = Annotated[Weapon, BeforeValidator(_typed)]
