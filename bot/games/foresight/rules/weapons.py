"""The weapon table, custom weapons, and what distance does to a shot."""

import re
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from bot.core.rules.base import Refusal, Value
from bot.core.rules.fields import Whole, data_table, one_of, read
from bot.core.rules.names import Name, fold, pick
from bot.games.foresight.rules.rolls import Modifier

HitKind = Literal["melee", "collision", "impact", "beam"]
WeaponSkill = Literal["Handguns", "Longarms", "Heavy Weapons"]

DISTANCE_STEPS = (50, 100, 200, 500, 1000)
"""Each costs 1 to hit: the first once reached, the others once passed."""
CUSTOM_EXAMPLE = "Harpoon: skill Longarms, DC 9, impact, short 10, long 30-50"


class Reach(NamedTuple):
    modifiers: tuple[Modifier, ...]
    dc: int


class Weapon(Value):
    name: Name
    skill: Annotated[WeaponSkill, one_of(WeaponSkill, "weapon skill")] = "Heavy Weapons"
    pm: Whole = Field(0, ge=-10, le=10)
    shots: Whole = Field(1, ge=1, le=10)
    hits: Whole = Field(1, ge=1, le=2)
    dc: Whole = Field(ge=0, le=1000)
    kind: Annotated[HitKind, one_of(HitKind, "kind of damage")] = "impact"
    short: Whole = Field(ge=0)
    long_from: Whole
    long_to: Whole = Field(le=1_000_000)
    jam: Whole = Field(99, ge=2, le=99)

    @model_validator(mode="after")
    def _bands_in_order(self) -> Self:
        if not self.short < self.long_from <= self.long_to:
            raise Refusal("A weapon's long band must lie beyond its short range.")
        return self

    def __str__(self) -> str:
        """The text that `read_weapon` reads back."""
        if WEAPONS.get(self.name) == self:
            return self.name
        return (
            f"{self.name}: skill {self.skill}, PM {self.pm}, shots {self.shots}, DC {self.dc_text}, "
            f"{self.kind}, short {self.short}, long {self.long_from}-{self.long_to}, jam {self.jam}"
        )

    @property
    def dc_text(self) -> str:
        return f"{self.hits}x{self.dc}" if self.hits > 1 else str(self.dc)

    def reach(self, metres: int) -> Reach | None:
        """R33: a shot's range modifiers and DC, or None beyond the long band."""
        if metres > self.long_to:
            return None
        band = 1 if metres <= self.short else -1 if metres >= self.long_from else 0
        felt = metres * 2 if self.skill == "Handguns" else metres
        steps = (felt >= DISTANCE_STEPS[0]) + sum(felt > step for step in DISTANCE_STEPS[1:])
        modifiers = (
            Modifier("short_range" if band > 0 else "long_range", band),
            Modifier("distance", -steps),
        )
        return Reach(tuple(modifier for modifier in modifiers if modifier.value), self.dc + band)

    def jams_on(self, die: int) -> bool:
        return self.jam <= die <= 99


WEAPONS = {weapon.name: weapon for weapon in data_table("foresight/weapons.csv", Weapon)}

_NAMES = WEAPONS | {
    word: WEAPONS[name]
    for name, words in {
        "SL Pistol": ("pistol", "handgun"),
        "SL Rifle": ("rifle",),
        "Auto Rifle": ("assault rifle",),
        "Submachinegun": ("SMG",),
        "GP Machinegun": ("machine gun",),
    }.items()
    for word in words
}
_KINDS = {"b": "beam", "i": "impact", "m": "melee"}
"""The book writes one of these after the DC."""
_FIGURES = re.compile(
    r"(?:skill )?(?P<skill>handguns|longarms|heavy weapons)|(?P<kind>melee|collision|impact|beam)"
    r"|pm ?(?P<pm>[+-]?\d+)|(?:shots|rof) ?(?P<shots>\d+)"
    r"|dc ?(?:(?P<hits>\d) ?[x×] ?)?(?P<dc>\d+)(?: ?(?P<letter>[bim])\b)?"
    r"|short ?(?:0 ?- ?)?(?P<short>\d+)(?: ?m\b)?"
    r"|long ?(?P<long_from>\d+) ?m? ?(?:-|to) ?(?P<long_to>\d+)(?: ?m\b)?|jams? ?(?P<jam>\d+)\+?"
)


def read_weapon(text: str) -> Weapon:
    """A name from the table, or a custom weapon written like CUSTOM_EXAMPLE."""
    name, colon, figures = re.sub(r"(?i)\b(pm|rof|shots|dc|short|long|jam):", r"\1 ", text).rpartition(":")
    if not colon and (first := re.search(r"(?i) (?:pm|rof|dc) ?[+-]?\d", text)):
        name, figures = text[: first.start()].strip(" ,-"), text[first.start() :]
    elif not colon:
        return pick(text, _NAMES, "weapon", f"Pick one from the list, or write your own: {CUSTOM_EXAMPLE}")
    fields = {"name": name}
    figures = re.sub(r"(?<=\d),(?=\d{3}\b)", "", fold(figures))
    if strange := [part.strip() for part in figures.split(",") if _FIGURES.sub("", part).strip(" .")]:
        raise Refusal(f"“{strange[0][:40]}” is not a weapon's figure. Write it like {CUSTOM_EXAMPLE}")
    for match in _FIGURES.finditer(figures):
        fields |= {key: value for key, value in match.groupdict().items() if value}
    if letter := fields.pop("letter", None):
        fields["kind"] = _KINDS[letter]
    if not {"dc", "short", "long_to"} <= fields.keys():
        raise Refusal(f"A weapon needs a DC, a short range and a long band, like {CUSTOM_EXAMPLE}")
    return read(Weapon, fields)


def _typed(value: Any) -> Any:
    return read_weapon(value) if isinstance(value, str) else value


TypedWeapon = Annotated[Weapon, BeforeValidator(_typed)]
