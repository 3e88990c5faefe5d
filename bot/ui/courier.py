"""Getting committed cards into their channel: in order, and at least once."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

import discord

from bot.play.visit import RETRY_SECONDS, View
from bot.rules.scene import Slot
from bot.store import channels
from bot.store.channels import Posted
from bot.store.database import Database, NotSaved
from bot.ui import render, scenes
from bot.ui.cards import Card, lines
from bot.ui.clock import now
from bot.ui.log import log_button
from bot.ui.replies import DISCORD_ERRORS, Responder

log = logging.getLogger(__name__)

Delivery = Literal["posted", "retrying", "blocked", "gone"]
UNKNOWN_CHANNEL = 10003
EDIT_PATIENCE = 3
"""Seconds. Edits to old messages are rationed, and discord.py would wait that out again and again."""


def _is_gone(error: Exception) -> bool:
    return isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL


class Courier:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database

    async def send(self, channel_id: int, card: Card, nonce: str) -> int:
        cached = self._client.get_channel(channel_id)
        if isinstance(cached, discord.abc.GuildChannel) and not cached.permissions_for(cached.guild.me).embed_links:
            card = replace(card, text=lines(card.caption, card.text), layout="note")
        # An archived thread is missing from the cache, and sending to it wakes it.
        channel = self._client.get_partial_messageable(channel_id)
        try:
            return (await channel.send(nonce=nonce, **await render.message(card))).id
        except discord.Forbidden:
            if not card.picture:
                raise
            return (await channel.send(nonce=nonce, **await render.message(card, attach=False))).id

    async def deliver(self, channel_id: int, step: int, views: Sequence[View], reply: Responder | None) -> Delivery:
        """Post each card, in answer to the interaction where that can be done."""
        posted: dict[Slot, Posted] = {}
        try:
            for view in views:
                card = scenes.card(view)
                message_id = await reply.publicly(card) if reply else None
                if message_id is None:
                    key = f"{channel_id} {view.slot} {step} {view.last_told_at}"
                    message_id = await self.send(channel_id, card, hashlib.sha256(key.encode()).hexdigest()[:25])
                posted[view.slot] = Posted(message_id, view.first_step, step, view.scene.number if view.scene else 0)
        except DISCORD_ERRORS as error:
            return await self._failed(channel_id, error, posted)
        # If this is lost the card is posted again, which harms nothing.
        with suppress(NotSaved):
            await self._database.run(lambda tx: channels.mark_posted(tx, channel_id, step, posted), durable=False)
        return "posted"

    async def _failed(self, channel_id: int, error: Exception, posted: dict[Slot, Posted]) -> Delivery:
        log.warning("A card for channel %s is still owed: %r", channel_id, error)
        # Repeating a call that Discord refuses gets the bot's address banned.
        refused = isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429
        retry_at = None if refused else now() + RETRY_SECONDS
        with suppress(NotSaved):
            await self._database.run(lambda tx: channels.postpone(tx, channel_id, retry_at, posted), durable=False)
        return "gone" if _is_gone(error) else "blocked" if refused else "retrying"

    async def _edit(self, channel_id: int, message_id: int | None, changes: dict[str, Any]) -> None:
        """Where Discord refuses, the card stays as it is and its buttons just go stale."""
        if message_id:
            message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
            changes["allowed_mentions"] = discord.AllowedMentions.none()
            with suppress(*DISCORD_ERRORS):
                async with asyncio.timeout(EDIT_PATIENCE):
                    await message.edit(**changes)

    async def retire(self, channel_id: int, views: Sequence[View]) -> None:
        """Older cards lose their buttons, except that a scene's last card keeps its Log."""
        for view in views:
            if old := view.old_card:
                last = old.scene and view.scene and old.scene < view.scene.number
                kept = render.buttons([[log_button(view.slot, old.scene)]]) if last else None
                await self._edit(channel_id, old.message_id, {"view": kept})

    async def redraw(self, channel_id: int, view: View, attach: bool) -> None:
        await self._edit(
            channel_id,
            view.old_card and view.old_card.message_id,
            render.as_edit(await render.message(scenes.card(view), attach)),
        )

    async def is_gone(self, channel_id: int) -> bool:
        try:
            self._client.get_channel(channel_id) or await self._client.fetch_channel(channel_id)
        except DISCORD_ERRORS as error:
            return _is_gone(error)
        return False
