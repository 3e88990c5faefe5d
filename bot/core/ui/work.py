"""What a command or a control asks the bot to do, and what it may answer."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

from bot.core.play.table import Table
from bot.core.ui.backstage import Backstage
from bot.core.ui.cards import Card, Form


@dataclass(frozen=True)
class Later:
    """Whatever is slow, or needs Discord, is done once the transaction is over. It may lead to more work."""

    job: Callable[[Backstage], Awaitable["Card | Work"]]


Reply: TypeAlias = Card | Form | Later | None
"""None leaves the scene's new card to be the reply."""
Work: TypeAlias = Callable[[Table], Reply]


def read_aside(work: Callable[[Table], "Card | Work"]) -> Later:
    """For an answer whose cost grows with a log or a file."""
    return Later(lambda backstage: backstage.read(work))
