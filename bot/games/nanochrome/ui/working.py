"""How a roll is spelled, everywhere."""

from collections.abc import Sequence
from typing import get_args

from bot.core.rules.dice import Thrown
from bot.core.ui.text import clip, percent, signed
from bot.games.nanochrome.rules.people import Modifier, Roll, Trait

_CAUSES = {"wired": "wired in", "extra": "modifier", "moving": "on the move"}


def modifiers(parts: Sequence[Modifier]) -> list[str]:
    def name(part: Modifier) -> str:
        if part.cause in get_args(Trait):
            return f"default {part.cause.title()}" if part.assumed else part.cause.title()
        return _CAUSES.get(part.cause, part.cause)

    return [f"{name(part)} {signed(part.value)}" for part in parts]


def working(roll: Roll, against: str = "difficulty") -> str:
    """A roll's dice, modifiers, total and target, in words."""
    dice = f"rolled {' + '.join(map(str, roll.faces))}" if roll.faces else f"typed {roll.rolled}"
    total = f"{', '.join([f'{roll.dice} {dice}', *modifiers(roll.modifiers)])} = {roll.total}"
    if roll.chance is None:
        return total
    return f"{total} against {against} {roll.target} ({percent(roll.chance)} chance)"


def thrown(dice: Thrown) -> str:
    if not dice.faces:
        return str(dice.total)
    return f"{clip(dice.expression, 60)} ({clip(', '.join(map(str, dice.faces)), 120)}) = {dice.total}"
