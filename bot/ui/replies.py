"""Answering one interaction, in time, whatever the work behind it takes."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord

from bot.ui import render
from bot.ui.cards import Card, Form, note

log = logging.getLogger(__name__)

ACKNOWLEDGE_AFTER = 1.8
"""Seconds. Discord allows 3, for the whole round trip."""
ALREADY_ACKNOWLEDGED = 40060
DISCORD_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_PERMISSIONS = {"view_channel": "View Channel", "embed_links": "Embed Links"}


def missing_permissions(interaction: discord.Interaction) -> list[str]:
    """What the bot lacks for posting here unprompted."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    sending = (
        {"send_messages_in_threads": "Send Messages in Threads"} if in_thread else {"send_messages": "Send Messages"}
    )
    return [name for flag, name in (sending | _PERMISSIONS).items() if not getattr(interaction.app_permissions, flag)]


class Responder:
    """Acknowledges privately if the answer is slow, since a deferral can never be made public."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.attach = interaction.app_permissions.attach_files or not interaction.guild_id
        self.answered_elsewhere = False
        self._deferral: asyncio.Task[None] | None = None
        self._watch = asyncio.get_running_loop().call_later(ACKNOWLEDGE_AFTER, self._start_deferral)

    def _start_deferral(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=True)
        except DISCORD_ERRORS as error:
            log.warning("Could not acknowledge an interaction: %r", error)

    async def unanswered(self) -> bool:
        """Stop the watch, and say whether the first response is still ours to give."""
        self._watch.cancel()
        if self._deferral:
            await self._deferral
        return not self.interaction.response.is_done()

    async def publicly(self, card: Card) -> int | None:
        """The id of the card as the interaction's own reply, or None if it has to go another way."""
        sent = await render.message(card, self.attach)
        try:
            if await self.unanswered():
                return (await self.interaction.response.send_message(**sent)).message_id or 0
            if not self._deferral:
                # A second card follows the first, which unlike a channel message needs no permission.
                return (await self.interaction.followup.send(wait=True, **sent)).id
        except DISCORD_ERRORS as error:
            self.answered_elsewhere = isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED
            log.warning("A reply failed: %r", error)
        return None

    async def privately(self, reply: Card | Form) -> None:
        # A second try covers one failed call. The first may have been the only chance to answer.
        for last_try in (False, True):
            try:
                return await self._send(reply)
            except DISCORD_ERRORS as error:
                if last_try or not isinstance(error, discord.DiscordServerError):
                    return log.warning("A private reply failed: %r", error)
        return None

    async def _send(self, reply: Card | Form) -> None:
        response = self.interaction.response
        if isinstance(reply, Form):
            if await self.unanswered():
                await response.send_modal(render.modal(reply))
                return
            reply = note("That took too long to open. Press it again.")
        if reply.file and not self.attach:
            reply = note("I need the Attach Files permission in this channel to give you that file.")
        sent: dict[str, Any] = await render.message(reply, self.attach)
        source = self.interaction.message
        if not await self.unanswered():
            await self.interaction.followup.send(ephemeral=True, **sent)
        elif reply.replaces and source and source.flags.ephemeral:
            await response.edit_message(**render.as_edit(sent))
        else:
            await response.send_message(ephemeral=True, **sent)
