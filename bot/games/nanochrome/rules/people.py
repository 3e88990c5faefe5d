"""Characters, and the rolls that they make."""

from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from bot.core.rules.base import Refusal, Seat, Value, Who
from bot.core.rules.dice import Dice, at_least, expression
from bot.core.rules.fields import Whole
from bot.core.rules.scene import Record
from bot.core.rules.state import GameSettings
from bot.games.nanochrome.rules.weapons import TypedWeapon

DiceChoice = Literal["3d6", "2d6", "1d20"]  # N2
Trait = Literal["dexterity", "intelligence", "constitution"]
Score = Annotated[Whole, Field(ge=-10, le=20)]

DIFFICULTY = 11  # N3
WIRED_BONUS = 2


class DiceSetting(GameSettings):
    system = "nanochrome"

    dice: DiceChoice = "3d6"


class Modifier(NamedTuple):
    cause: Trait | Literal["wired", "extra", "speed", "aboard", "protection", "moving", "evading", "guided"]
    value: int
    assumed: bool = False
    """Nobody gave this trait, so it is the default."""


class Roll(NamedTuple):
    dice: str
    faces: tuple[int, ...]
    """Empty for a total that was typed."""
    rolled: int
    modifiers: tuple[Modifier, ...]
    total: int
    target: int | None
    chance: Fraction | None

    @property
    def succeeded(self) -> bool:
        return self.target is not None and self.total >= self.target


def chance(choice: DiceChoice, modifiers: tuple[Modifier, ...], target: int) -> Fraction:
    return at_least(expression(choice).dice, target - sum(modifier.value for modifier in modifiers))


def roll(
    choice: DiceChoice,
    modifiers: tuple[Modifier, ...],
    target: int | None,
    dice: Dice,
    typed: int | None = None,
) -> Roll:
    """N2: dice plus bonuses, succeeding on the target or more."""
    thrown = expression(choice)
    if typed is None:
        _, faces, rolled = thrown.throw(dice)
    elif len(thrown.dice) <= typed <= sum(thrown.dice):
        faces, rolled = (), typed
    else:
        raise Refusal(f"{choice} shows {len(thrown.dice)} to {sum(thrown.dice)}, not {typed}.")
    total = rolled + sum(modifier.value for modifier in modifiers)
    odds = None if target is None else chance(choice, modifiers, target)
    return Roll(choice, faces, rolled, modifiers, total, target, odds)


class Traits(Value):
    dexterity: Score = 3
    intelligence: Score = 3
    constitution: Score = 3
    hit_points: Whole = Field(20, ge=1, le=999)
    protection: Whole = Field(0, ge=0, le=20)
    interface: bool = False
    rigger: bool = False
    weapon: TypedWeapon | None = None


class Character(Traits, Record):
    system = "nanochrome"

    wounds: Whole = Field(0, ge=0, le=999)

    def in_play(self, seat: Seat | None) -> "Person":
        return Person(name=self.name, seat=seat, **{field: getattr(self, field) for field in Traits.model_fields})


class Person(Traits):
    id: int = 0
    name: str = ""
    seat: Seat | None = None
    lost: int = 0
    """Hit points, in this scene."""
    initiative: int | None = None
    hours_driven: Fraction = Fraction()
    """Without a break."""

    @property
    def left(self) -> int:
        return max(0, self.hit_points - self.lost)

    @property
    def able(self) -> bool:
        return self.lost < self.hit_points

    def playing(self, character: Character) -> "Person":
        """The same person, given a character's traits. What the scene has done to them stays."""
        traits = {field: getattr(character, field) for field in ("name", *Traits.model_fields)}
        return self.but(**traits).but(weapon=character.weapon or self.weapon)

    def without_sheet(self) -> "Person":
        return self.but(**dict(Traits()))

    @property
    def who(self) -> Who:
        return Who(self.name, self.seat)

    def bonus(self, trait: Trait | None = None) -> Modifier:
        """N3: the better of Dexterity and Intelligence, unless a trait is named."""
        scores = {"dexterity": self.dexterity, "intelligence": self.intelligence, "constitution": self.constitution}
        trait = trait or ("intelligence" if self.intelligence > self.dexterity else "dexterity")
        return Modifier(trait, scores[trait], assumed=not self.name)

    def driving(self, trait: Trait | None = None, wired: bool = False) -> tuple[Modifier, ...]:
        return (self.bonus(trait), Modifier("wired", WIRED_BONUS)) if wired else (self.bonus(trait),)
