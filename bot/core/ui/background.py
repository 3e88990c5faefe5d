"""What a use case cannot do inside its transaction, where everyone else would wait for it."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

import discord

from bot.core.play import erasure
from bot.core.play.callers import Caller
from bot.core.play.context import ActionContext
from bot.core.play.game import GamePlay
from bot.core.rules.dice import Dice
from bot.core.rules.game import Games
from bot.core.store.database import Database
from bot.core.ui import access
from bot.core.ui.clock import now

T = TypeVar("T")

LOG_TRIES = 600


@dataclass(frozen=True)
class Background:
    interaction: discord.Interaction
    caller: Caller
    database: Database
    games: Games[GamePlay]
    dice: Dice

    async def read(self, work: Callable[[ActionContext], T]) -> T:
        """Run slow work that only reads."""
        at = now()
        return await self.database.read(lambda tx: work(ActionContext(self.games, self.dice, tx, self.caller, at)))

    async def has_left(self, member_id: int) -> bool:
        return bool(self.interaction.guild and await access.has_left(self.interaction.guild, member_id))

    async def viewable(self, channel_ids: Iterable[int]) -> list[int]:
        """Those of the channels that the caller can see."""
        member, here = self.interaction.user, self.caller.channel_id
        assert isinstance(member, discord.Member)
        if self.interaction.permissions.administrator:
            return list(channel_ids)
        return [one for one in channel_ids if one == here or await access.can_view(member, one)]

    async def why_unable_to_post(self) -> str | None:
        return await access.why_unable_to_post(self.interaction)

    async def finish_erasing(self) -> None:
        await finish_erasing(self.database, self.games, self.caller.guild_id)


async def finish_erasing(database: Database, games: Games[GamePlay], guild_id: int | None = None) -> None:
    """Other work takes its turn between the pieces. A restart picks up where this left off."""
    while await database.run(lambda tx: erasure.erase_some(tx, games, guild_id), durable=False):
        pass
    for _ in range(LOG_TRIES):
        if await database.empty_log():
            return
        await asyncio.sleep(1)
