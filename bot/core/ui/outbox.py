"""Getting committed cards into their channel: in order, and at least once.

No request is ever cancelled. During a global rate limit that would leave discord.py waiting for ever.
"""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal
from weakref import WeakValueDictionary

import discord

from bot.core.play.execution import RETRY_SECONDS
from bot.core.play.views import View
from bot.core.rules.scene import Slot
from bot.core.store import channels
from bot.core.store.channels import Posted
from bot.core.store.database import Database, NotSaved
from bot.core.ui import render, scenes
from bot.core.ui.access import DISCORD_ERRORS, is_gone
from bot.core.ui.cards import Card
from bot.core.ui.clock import now
from bot.core.ui.log import log_button
from bot.core.ui.replies import Responder

log = logging.getLogger(__name__)

Delivery = Literal["posted", "retrying", "blocked", "gone"]


@dataclass
class Queue:
    """A channel's turn-taking for new cards. Actions commit without it."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    deliveries: int = 0
    """Cards that were drawn before this last changed may be out of date."""


class CardOutbox:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database
        self._queues: WeakValueDictionary[int, Queue] = WeakValueDictionary()
        self._edits: dict[int, dict[str, Any] | None] = {}
        """For each message that is being edited, the newest changes that wait behind that."""

    def queue(self, channel_id: int) -> Queue:
        return self._queues.setdefault(channel_id, Queue())

    async def send(self, channel_id: int, card: Card, nonce: str) -> int:
        # An archived thread is missing from the cache, and sending to it wakes it.
        channel = self._client.get_partial_messageable(channel_id)
        try:
            return (await channel.send(nonce=nonce, **render.message(card))).id
        except discord.Forbidden:
            if not card.picture:
                raise
            return (await channel.send(nonce=nonce, **render.message(card, attach=False))).id

    async def deliver(self, channel_id: int, step: int, views: Sequence[View], reply: Responder | None) -> Delivery:
        """Post each card, in answer to the interaction where that can be done."""
        posted: dict[Slot, Posted] = {}
        try:
            for view in views:
                posted[view.slot] = await self._post(channel_id, step, view, reply)
        except DISCORD_ERRORS as error:
            return await self._failed(channel_id, error, posted)
        # If this is lost the card is posted again, which harms nothing.
        with suppress(NotSaved):
            await self._database.run(lambda tx: channels.mark_posted(tx, channel_id, step, posted), durable=False)
        return "posted"

    async def _post(self, channel_id: int, step: int, view: View, reply: Responder | None) -> Posted:
        card, message_id = scenes.card(view), None
        for place, message in enumerate(card.messages):
            message_id = await reply.publicly(message) if reply else None
            if message_id is None:
                key = f"{channel_id} {view.slot} {step} {view.last_step_at} {place}"
                message_id = await self.send(channel_id, message, hashlib.sha256(key.encode()).hexdigest()[:25])
        return Posted(message_id or 0, view.first_step, step, view.scene.number if view.scene else 0, card.apart)

    async def _failed(self, channel_id: int, error: Exception, posted: dict[Slot, Posted]) -> Delivery:
        log.warning("A card for channel %s is still owed: %r", channel_id, error)
        # Repeating a call that Discord refuses gets the bot's address banned.
        refused = isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429
        retry_at = None if refused else now() + RETRY_SECONDS
        with suppress(NotSaved):
            await self._database.run(lambda tx: channels.postpone(tx, channel_id, retry_at, posted), durable=False)
        return "gone" if is_gone(error) else "blocked" if refused else "retrying"

    async def _edit(self, channel_id: int, message_id: int, changes: dict[str, Any]) -> None:
        """Where Discord refuses, the card stays as it is and its buttons just go stale."""
        busy = message_id in self._edits
        self._edits[message_id] = changes | {"allowed_mentions": discord.AllowedMentions.none()}
        if busy:
            return
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            while waiting := self._edits[message_id]:
                self._edits[message_id] = None
                with suppress(*DISCORD_ERRORS):
                    await message.edit(**waiting)
        finally:
            del self._edits[message_id]

    async def retire(self, channel_id: int, views: Sequence[View]) -> None:
        """Older cards lose their buttons, except that a scene's last card keeps its Log."""
        for view in views:
            if old := view.old_card:
                last = old.scene and view.scene and old.scene < view.scene.number
                kept = render.buttons([[log_button(view.slot, old.scene)]]) if last else None
                await self._edit(channel_id, old.message_id, {"view": kept})

    async def redraw(self, channel_id: int, view: View) -> None:
        """New words and controls, under the picture that the card already has."""
        if view.old_card:
            changes = render.message(scenes.redrawn(view), attach=False)
            await self._edit(channel_id, view.old_card.message_id, {"view": None, "embed": None} | changes)

    async def direct(self, member_id: int, card: Card) -> None:
        """A direct message, which its recipient may have turned off."""
        with suppress(*DISCORD_ERRORS):
            channel = await self._client.create_dm(discord.Object(member_id))
            await channel.send(**render.message(card))
