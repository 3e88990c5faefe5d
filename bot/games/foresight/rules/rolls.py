"""Ease factors, success chances and quality ratings."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from bot.core.rules.base import Refusal
from bot.core.rules.dice import Dice

QRS = (1, 2, 3, 4, 7, 10)
WORST_SUCCESS = 4
RANDOM_QR = (1, 2, 3, 3, 3, 4, 4, 4, 4, 4)
"""The QR for each face of a D10."""


Cause = Literal[
    "bid", "pur", "man", "red", "siz", "force", "trick",
    "pm", "short_range", "long_range", "distance",
    "wounds", "exhausted", "damage", "terrain", "mishap", "gm", "extra",
    "guide", "hinder", "blunder", "patch", "hazard", "untrained", "range", "repair", "condition",
    "specific", "headset", "datastick", "spares",
]  # fmt: skip


class Modifier(NamedTuple):
    cause: Cause
    value: int


class Task(NamedTuple):
    """Everything that is known about a roll before the die is thrown."""

    skill: str
    pcs: int
    bef: int
    modifiers: tuple[Modifier, ...] = ()
    assumed: bool = False
    """Nobody gave this skill, so it is the default (R2)."""

    @property
    def ef(self) -> float:
        return ease_factor(self.bef + sum([modifier.value for modifier in self.modifiers]))

    @property
    def sc(self) -> float:
        return self.pcs * self.ef

    def at(self, *modifiers: Modifier) -> "Task":
        return Task(self.skill, self.pcs, self.bef, (*modifiers, *self.modifiers), self.assumed)

    def then(self, *modifiers: Modifier) -> "Task":
        """As `at`, but they are listed last in the working."""
        return Task(self.skill, self.pcs, self.bef, (*self.modifiers, *modifiers), self.assumed)

    def read(self, die: int, typed: bool = False) -> "Check":
        return Check(self, self.ef, self.sc, die, quality(self.sc, die), typed)

    def roll(self, dice: Dice, typed: int | None = None) -> "Check":
        if typed is None:
            return self.read(dice.roll(100))
        if not 1 <= typed <= 100:
            raise Refusal(f"A D100 shows 1 to 100, not {typed}.")
        return self.read(typed, typed=True)


class Check(NamedTuple):
    """A roll with its working, as it was made."""

    task: Task
    ef: float
    sc: float
    die: int
    qr: int
    typed: bool

    @property
    def succeeded(self) -> bool:
        return self.qr <= WORST_SUCCESS


def ease_factor(total: int) -> float:
    # Halves and quarters are exact as floats.
    return min(total, 10) if total > 0 else {0: 1 / 2, -1: 1 / 4}.get(total, 0)


def quality(sc: float, die: int) -> int:
    if die > sc:
        return 10 if die % 10 == 0 else 7
    qr = next(qr for qr, share in ((1, 10), (2, 5), (3, 2), (4, 1)) if die * share <= sc)
    return max(qr, {99: 4, 100: 7}.get(die, 1))


@cache
def spread(sc: float) -> Mapping[int, int]:
    """How many faces of the D100 give each QR."""
    faces = Counter(quality(sc, die) for die in range(1, 101))
    return {qr: faces[qr] for qr in QRS}


@cache
def successes(sc: float, worst: int = WORST_SUCCESS) -> int:
    """How many faces of the D100 succeed."""
    return sum(faces for qr, faces in spread(sc).items() if qr <= worst)


def random_qr(dice: Dice) -> tuple[int, int]:
    """The D10 and the QR that it gives."""
    die = dice.roll(10)
    return die, RANDOM_QR[die - 1]
