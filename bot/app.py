"""The bot itself: Discord's events, wired to the dispatcher and the timer."""

import hashlib
import json
import secrets
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.core.play import retention
from bot.core.rules.base import Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.game import Games
from bot.core.store import guilds, ledger
from bot.core.store.database import Database, NotSaved
from bot.core.ui.clock import now
from bot.core.ui.dispatcher import Dispatcher
from bot.core.ui.game import Game
from bot.core.ui.lookup import cards as lookup
from bot.core.ui.pressing import Controls
from bot.core.ui.timer import Timer
from bot.games import GAMES
from bot.migrations import MIGRATIONS
from bot.settings import Settings
from cogs import COMMANDS

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class SystemDice:
    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


class Redline(discord.AutoShardedClient):
    def __init__(self, settings: Settings, dice: Dice, games: Games[Game]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none(), max_messages=None
        )
        self.database = Database(settings.database, MIGRATIONS)
        self.dispatcher = Dispatcher(self, self.database, games, dice)
        self.controls = Controls(games)
        self.timer = Timer(self.dispatcher)
        self.tree = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
        )
        self.tree.error(self._on_command_error)
        for command in COMMANDS:
            self.tree.add_command(command)
        self._offline: set[int] = set()
        """The shards that are cut off."""
        self._started = False

    async def setup_hook(self) -> None:
        await self.database.open()
        await self._sync_commands()
        lookup.prepare(self.dispatcher.games)

    async def _sync_commands(self) -> None:
        application_id = self.application_id or 0
        definitions = json.dumps([command.to_dict(self.tree) for command in COMMANDS], sort_keys=True)
        digest = hashlib.sha256(definitions.encode()).hexdigest()
        if (
            digest != await self.database.run(lambda tx: ledger.synced_digest(tx, application_id))
            or not await self._has_commands()
        ):
            await self.tree.sync()
            with suppress(NotSaved):
                await self.database.run(lambda tx: ledger.mark_synced(tx, application_id, digest))

    async def _has_commands(self) -> bool:
        """Another program with this token may have replaced them."""
        try:
            return {command.name for command in await self.tree.fetch_commands()} == {one.name for one in COMMANDS}
        except discord.HTTPException:
            return False

    async def close(self) -> None:
        await self.timer.close()
        await self.dispatcher.close()
        await self.database.close()
        await super().close()

    async def _on_command_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        """Whatever fails before a command reaches the dispatcher is sent there too, so there is one handler."""

        def fail(_: object) -> None:
            if isinstance(error, app_commands.TransformerError):
                raise Refusal(f"“{error.value}” is not a member of this server, or not a valid choice.")
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise Refusal("That command has just changed. Reload Discord and try again.")
            raise error

        await self.dispatcher.serve(interaction, fail)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.dispatcher.serve(interaction, lambda ctx: self.controls.handle(ctx, interaction.data or {}))

    async def on_ready(self) -> None:
        self._started = True
        await self.timer.start(present=[guild.id for guild in self.guilds])

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._offline.add(shard_id)
        self.timer.stop()

    async def on_shard_resumed(self, shard_id: int) -> None:
        if shard_id in self._offline:
            self._offline.remove(shard_id)
            if self._started and not self._offline:
                await self.timer.start()

    on_shard_ready = on_shard_resumed

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.database.run(lambda tx: guilds.mark_present(tx, [guild.id]))

    on_guild_available = on_guild_join

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        at = now()
        await self.database.run(lambda tx: guilds.mark_removed(tx, [guild.id], at))
        self.timer.wake_by(at + retention.KEPT_AFTER_REMOVAL)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.dispatcher.abandon(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.dispatcher.abandon(event.guild_id, event.thread_id)


def create_bot(settings: Settings, dice: Dice | None = None, games: Games[Game] = GAMES) -> Redline:
    """An unstarted bot. Its dice come from the system's random source unless others are given."""
    return Redline(settings, dice or SystemDice(), games)
