"""The two things that each game draws in its own way: a scene's board, and the answer to a question."""

from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple

from bot.core.play.execution import View
from bot.core.rules.base import Seat
from bot.core.rules.scene import Record, Scene, VehicleInPlay
from bot.core.ui.cards import Button, Card, Picture, Row
from bot.core.ui.text import Voice


class Board(NamedTuple):
    """How a scene stands, who is awaited, and what they can press."""

    standing: str
    awaited: str = ""
    rows: Sequence[Row] = ()
    tools: Sequence[Button] = ()
    picture: Picture | None = None
    moved: bool = True
    """Whether positions have changed, which earns the picture its place."""


@singledispatch
def board(scene: Scene, view: View, voice: Voice, only: Seat | None) -> Board:
    """With `only`, the controls are that seat's own."""
    raise NotImplementedError(type(scene).__name__)


@singledispatch
def answer(result: object) -> Card:
    raise NotImplementedError(type(result).__name__)


@singledispatch
def comparison(first: object, second: object) -> Card:
    raise NotImplementedError(type(first).__name__)


@singledispatch
def summary(record: Record) -> str:
    """A vehicle or a character in one line of a list."""
    raise NotImplementedError(type(record).__name__)


@singledispatch
def follow_ups(vehicle: VehicleInPlay) -> list[Button]:
    """What can be pressed after a single action on a garage vehicle."""
    return []
