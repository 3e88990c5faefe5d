"""The part of a scene's card that each game draws in its own way."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.ui.cards import Button, Picture, Row


class Board(NamedTuple):
    """How a scene stands, who is awaited, and what they can press."""

    standing: str
    awaited: str = ""
    rows: Sequence[Row] = ()
    tools: Sequence[Button] = ()
    picture: Picture | None = None
    moved: bool = True
    """Whether positions have changed, which earns the picture its place."""
