"""Getting committed cards into their channel: in order, and at least once."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

import discord

from bot.play.visit import RETRY_SECONDS, View
from bot.rules.scene import Slot
from bot.store import channels
from bot.store.database import Database, NotSaved
from bot.ui import render, scenes
from bot.ui.cards import Card
from bot.ui.replies import DISCORD_ERRORS, Responder

log = logging.getLogger(__name__)

Delivery = Literal["posted", "retrying", "blocked", "gone"]
UNKNOWN_CHANNEL = 10003


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Courier:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def send(self, channel_id: int, card: Card, nonce: str) -> int:
        # An archived thread is missing from the cache, and sending to it wakes it.
        channel = self._client.get_partial_messageable(channel_id)
        try:
            return (await channel.send(nonce=nonce, **await render.message(card))).id
        except discord.Forbidden:
            if not card.picture:
                raise
            return (await channel.send(nonce=nonce, **await render.message(card, attach=False))).id

    async def deliver(self, channel_id: int, step: int, views: Sequence[View], reply: Responder | None) -> Delivery:
        """Post each card, the first as the interaction's own reply where that can be done."""
        posted: dict[Slot, tuple[int, int]] = {}
        try:
            for view in views:
                card = scenes.card(view)
                message_id = await reply.publicly(card) if reply and not posted else None
                if message_id is None:
                    message_id = await self.send(channel_id, card, f"{channel_id:x}{view.slot[0]}{step:x}")
                posted[view.slot] = (message_id, view.first_step)
        except DISCORD_ERRORS as error:
            return await self._failed(channel_id, error)
        # If this is lost the card is posted again, which harms nothing.
        with suppress(NotSaved):
            await self._database.run(lambda tx: channels.mark_posted(tx, channel_id, step, posted), durable=False)
        return "posted"

    async def _failed(self, channel_id: int, error: Exception) -> Delivery:
        log.warning("A card for channel %s is still owed: %r", channel_id, error)
        # Repeating a call that Discord refuses gets the bot's address banned.
        refused = isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429
        retry_at = None if refused else now() + RETRY_SECONDS
        with suppress(NotSaved):
            await self._database.run(lambda tx: channels.postpone(tx, channel_id, retry_at), durable=False)
        if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            return "gone"
        return "blocked" if refused else "retrying"

    async def retire(self, channel_id: int, views: Sequence[View]) -> None:
        """Older cards lose their buttons. Where Discord refuses the edit, the buttons just go stale."""
        for view in views:
            if view.old_card:
                with suppress(*DISCORD_ERRORS):
                    card = self._message(channel_id, view.old_card)
                    await card.edit(view=None, allowed_mentions=discord.AllowedMentions.none())

    async def redraw(self, channel_id: int, view: View, attach: bool) -> None:
        if view.old_card:
            edit = render.as_edit(await render.message(scenes.card(view), attach))
            edit["allowed_mentions"] = discord.AllowedMentions.none()
            with suppress(*DISCORD_ERRORS):
                await self._message(channel_id, view.old_card).edit(**edit)

    async def is_gone(self, channel_id: int) -> bool:
        try:
            self._client.get_channel(channel_id) or await self._client.fetch_channel(channel_id)
        except DISCORD_ERRORS as error:
            return isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL
        return False
