"""What follows a commit: the reply, the scene's cards, and the tidying up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

import discord

from bot.core.play.callers import Caller
from bot.core.play.execution import Outcome
from bot.core.play.output import Notice
from bot.core.rules.events import Began
from bot.core.ui import access, garage
from bot.core.ui.access import DISCORD_ERRORS
from bot.core.ui.cards import Card, Form, lines, note
from bot.core.ui.outbox import CardOutbox, Delivery
from bot.core.ui.questions import DONE
from bot.core.ui.replies import Responder
from bot.core.ui.text import escaped

log = logging.getLogger(__name__)

PATIENCE = 1
"""Seconds that a player waits behind the channel's earlier card, before being told that theirs will follow."""


class Posting:
    """Made before the commit, so that it knows whether another card has overtaken the ones drawn there."""

    def __init__(self, outbox: CardOutbox, caller: Caller, refresh: Callable[[], Awaitable[Outcome[None]]]) -> None:
        self._outbox, self._caller, self._refresh = outbox, caller, refresh
        self._queue = outbox.queue(caller.channel_id)
        self._deliveries_before = self._queue.deliveries
        self._drawn: Outcome[Any] = Outcome(None)
        self.delivery: Delivery = "posted"

    async def answer(self, responder: Responder, reply: Card | Form | None, outcome: Outcome[Any]) -> None:
        """Give the work's own reply, and then the scene's cards. With no reply of its own, a card is the reply."""
        if isinstance(reply, Card) and reply.public:
            await self._announce(responder, reply)
        elif reply:
            await responder.privately(reply)
        elif outcome.owed and not await self._free_soon():
            reply = note("Done. Discord is slow just now, so its card will follow.")
            await responder.privately(reply)
        await self.post(outcome, None if reply else responder)

        if self.delivery != "posted":
            await responder.privately(await self._undelivered(responder))
        elif not reply and not responder.answered_publicly:
            await responder.privately(DONE)
        if outcome.asides:
            await responder.privately(note(lines(*(f"⚠️ {escaped(aside)}" for aside in outcome.asides))))
        began = any(isinstance(event, Began) for view in outcome.owed for event in view.events)
        if began and self.delivery == "posted" and (obstacle := await access.why_unable_to_post(responder.interaction)):
            await responder.privately(note(f"**Cards that answer no command will not arrive:** {obstacle}."))

    async def _free_soon(self) -> bool:
        if not self._queue.lock.locked():
            return True
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE), self._queue.lock:
                return True
        return False

    async def post(self, outcome: Outcome[Any], responder: Responder | None = None) -> None:
        self._drawn = outcome
        if not outcome.owed:
            return
        async with self._queue.lock:
            if self._queue.deliveries != self._deliveries_before:
                self._drawn = outcome = await self._refresh()
            if outcome.owed:
                self.delivery = await self._outbox.deliver(
                    self._caller.channel_id, outcome.step, outcome.owed, responder
                )
                self._queue.deliveries += 1

    async def _announce(self, responder: Responder, card: Card) -> None:
        if await responder.publicly(card) is not None or responder.answered_elsewhere:
            return
        try:
            await self._outbox.send(self._caller.channel_id, card, str(self._caller.interaction_id))
            card = DONE
        except DISCORD_ERRORS as error:
            log.warning("A public card could only be shown privately: %r", error)
        await responder.privately(card)

    async def _undelivered(self, responder: Responder) -> Card:
        if self.delivery == "retrying":
            return note("That counted, but Discord would not take the card. I will post it as soon as I can.")
        cause = (
            await access.why_unable_to_post(responder.interaction) or "this channel or thread is locked or closed to me"
        )
        return note(f"That counted, but I cannot post its card: {cause}. The next card will tell it.")

    async def tidy_up(self) -> None:
        """Edit the older cards. Nobody waits for this, since Discord may ration it."""
        if self.delivery == "posted":
            await self._outbox.retire(self._caller.channel_id, self._drawn.owed)
        if self._drawn.redrawn:
            await self._outbox.redraw(self._caller.channel_id, self._drawn.redrawn)

    async def tell_owners(self, guild: discord.Guild | None, notices: Sequence[Notice]) -> None:
        """One direct message for each owner, unless a card that they can see has pinged them."""
        for owner_id in dict.fromkeys(notice.owner_id for notice in notices):
            theirs = [notice for notice in notices if notice.owner_id == owner_id]
            if not (guild and all(notice.pinged for notice in theirs) and await self._sees_this(guild, owner_id)):
                await self._outbox.direct(owner_id, garage.notices(theirs, self._caller))

    async def _sees_this(self, guild: discord.Guild, member_id: int) -> bool:
        with suppress(*DISCORD_ERRORS):
            return await access.can_view(await guild.fetch_member(member_id), self._caller.channel_id)
        return False
