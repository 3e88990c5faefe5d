"""Dice, and expressions such as 2d6+3."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple, Protocol

from bot.core.rules.base import Refusal
from bot.core.rules.names import fold

MAX_DICE = 100
MAX_SIDES = 1000


class Dice(Protocol):
    def roll(self, sides: int) -> int: ...


class Thrown(NamedTuple):
    expression: str
    faces: tuple[int, ...]
    total: int


class Expression(NamedTuple):
    dice: tuple[int, ...]
    """The sides of each die; negative for a die that is subtracted."""
    bonus: int = 0

    def __str__(self) -> str:
        terms = [f"{n if sides > 0 else -n:+}d{abs(sides)}" for sides, n in Counter(self.dice).items()]
        return "".join([*terms, f"{self.bonus:+}" if self.bonus or not terms else ""]).lstrip("+")

    def throw(self, dice: Dice) -> Thrown:
        faces = tuple(dice.roll(sides) if sides > 0 else -dice.roll(-sides) for sides in self.dice)
        return Thrown(str(self), faces, sum(faces) + self.bonus)


def expression(text: str) -> Expression:
    typed = re.sub(r" ?([+d-]) ?", r"\1", fold(text))
    term = r"(?:\d{0,6}d\d{1,6}|\d{1,6})"
    if len(typed) > 600 or not re.fullmatch(rf"[+-]?{term}(?:[+-]{term})*", typed):
        raise Refusal(f"“{text[:40]}” is not dice. Write them like 1d6+3 or 2d8.")
    dice: list[int] = []
    bonus = 0
    for sign, count, sides in re.findall(r"([+-]?)(?=[\dd])(\d*)(?:d(\d+))?", typed):
        if not sides:
            bonus += int(sign + count)
        elif len(dice) + int(count or 1) > MAX_DICE:
            raise Refusal(f"An expression can have {MAX_DICE} dice at most.")
        elif not 1 <= int(sides) <= MAX_SIDES:
            raise Refusal(f"A die needs 1 to {MAX_SIDES:,} sides.")
        else:
            dice += [int(sign + sides)] * int(count or 1)
    return Expression(tuple(dice), bonus)


@cache
def at_least(dice: tuple[int, ...], target: int) -> Fraction:
    """The exact chance that a few dice total the target or more."""
    if not dice:
        return Fraction(target <= 0)
    return sum((at_least(dice[1:], target - face) for face in range(1, dice[0] + 1)), Fraction()) / dice[0]
