"""The real distance behind each range."""

from collections.abc import Iterable
from typing import Annotated

from bot.core.rules.base import Value
from bot.core.rules.fields import Semicolons, data_table
from bot.games.foresight.rules.specs import Medium

LOST = 7
"""The range at which contact is lost."""
WITHIN_SIGHT = 5
"""The longest range at which a chase begins."""


class Scale(Value):
    name: Medium
    seconds: int
    metres: Annotated[tuple[int, ...], Semicolons]


SCALES = {scale.name: scale for scale in data_table("foresight/scales.csv", Scale)}


def scale_for(media: Iterable[Medium]) -> Scale:
    """A mixed chase uses the ground scale."""
    kinds = set(media)
    return SCALES[kinds.pop() if len(kinds) == 1 else "ground"]
