"""What a command or a control asks the bot to do, and what it may answer."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

from bot.core.play.context import ActionContext
from bot.core.ui.background import Background
from bot.core.ui.cards import Card, Form


@dataclass(frozen=True)
class Later:
    """Whatever is slow, or needs Discord, is done once the transaction is over. It may lead to more work."""

    job: Callable[[Background], Awaitable["Card | Work"]]


Reply: TypeAlias = Card | Form | Later | None
"""None leaves the scene's new card to be the reply."""
Work: TypeAlias = Callable[[ActionContext], Reply]


def read_aside(work: Callable[[ActionContext], "Card | Work"]) -> Later:
    """For an answer whose cost grows with a log or a file."""
    return Later(lambda background: background.read(work))
