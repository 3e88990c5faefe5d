"""Answering one interaction, in time, whatever the work behind it takes."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable
from dataclasses import replace
from typing import TypeVar

import discord

from bot.core.ui import render
from bot.core.ui.access import DISCORD_ERRORS
from bot.core.ui.cards import Card, Form, note
from bot.core.ui.clock import now

log = logging.getLogger(__name__)

T = TypeVar("T")

EXPIRES_AFTER = 3
ACKNOWLEDGE_AFTER = 1.8
"""Seconds, leaving the rest for the trip to Discord."""
ALREADY_ACKNOWLEDGED = 40060


class Skew:
    """How far the host's clock is from Discord's, learnt from interactions that were answered in time."""

    def __init__(self) -> None:
        self._lags: deque[float] = deque(maxlen=20)

    def age(self, lag: float) -> float:
        return lag - min(self._lags, default=0)

    def learn(self, lag: float) -> None:
        if self.age(lag) > EXPIRES_AFTER:  # The host's clock has jumped.
            self._lags.clear()
        self._lags.append(lag)


class Responder:
    """Acknowledges privately if the answer is slow, since a deferral can never be made public."""

    def __init__(self, interaction: discord.Interaction, skew: Skew) -> None:
        self.interaction = interaction
        self.attach = interaction.app_permissions.attach_files or not interaction.guild_id
        self.answered_elsewhere = False
        self.failed = False
        """Discord has told the sender that their interaction failed."""
        self.prompt: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        """Whether the first response was a real answer, and got through."""
        self._skew, self._lag = skew, now() - interaction.created_at.timestamp()
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        self._watch: asyncio.TimerHandle | None = None

    async def in_time(self) -> bool:
        """Start the watch. One that seems late is acknowledged first, since only Discord knows if it has expired."""
        spare = ACKNOWLEDGE_AFTER - max(0, self._skew.age(self._lag))
        if spare > 0:
            self._watch = asyncio.get_running_loop().call_later(spare, self._start_deferral)
        else:
            await self._defer()
        return not self.failed

    def _start_deferral(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self, in_place: bool = False) -> None:
        try:
            await self._first(self.interaction.response.defer(ephemeral=True, thinking=not in_place), answers=False)
            self._thinking = True
        except DISCORD_ERRORS as error:
            log.warning("Could not acknowledge an interaction: %r", error)

    async def _first(self, response: Awaitable[T], answers: bool = True) -> T:
        """Give the interaction's first response, and note how it went."""
        self.failed = True
        try:
            result = await response
            self.failed = False
            self._skew.learn(self._lag)
            return result
        finally:
            self.settle(answers and not self.failed)

    def settle(self, prompt: bool) -> None:
        if self._watch:
            self._watch.cancel()
        if not self.prompt.done():
            self.prompt.set_result(prompt)

    async def _unanswered(self) -> bool:
        """Stop the watch, and say whether the first response is still ours to give."""
        if self._watch:
            self._watch.cancel()
        if self._deferral:
            await self._deferral
        return not self.interaction.response.is_done()

    @property
    def answered_publicly(self) -> bool:
        return self.interaction.response.type == discord.InteractionResponseType.channel_message

    async def publicly(self, card: Card) -> int | None:
        """The id of the card as the interaction's own reply, or None if it has to go another way."""
        sent = render.message(card, self.attach)
        try:
            if await self._unanswered():
                return (await self._first(self.interaction.response.send_message(**sent))).message_id or 0
            if self.answered_publicly:
                # A second message follows the first, which unlike a channel message needs no permission.
                return (await self.interaction.followup.send(wait=True, **sent)).id
        except DISCORD_ERRORS as error:
            self.answered_elsewhere = isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED
            log.warning("A reply failed: %r", error)
        return None

    async def privately(self, reply: Card | Form) -> None:
        try:
            if isinstance(reply, Form):
                await self._open(reply)
            else:
                for card in (reply, *reply.then):
                    await self._send(card)
        except DISCORD_ERRORS as error:
            log.warning("A private reply failed: %r", error)

    async def _open(self, form: Form) -> None:
        if await self._unanswered():
            await self._first(self.interaction.response.send_modal(render.modal(form)))
        else:
            await self._send(note("That took too long to open. Press it again."))

    async def _send(self, card: Card) -> None:
        response, source = self.interaction.response, self.interaction.message
        in_place = bool(card.replaces and source and source.flags.ephemeral)
        if card.file and not self.attach and card.layout == "note":
            card = note("I need the Attach Files permission in this channel to give you that file.")
        if in_place and source and source.flags.components_v2:
            card = replace(card, layout="framed")  # A frame cannot be edited back into a note.
        if card.file and await self._unanswered():
            await self._defer(in_place)  # An upload can outlast the time to answer.

        sent = render.message(card, self.attach)
        if await self._unanswered():
            if in_place:
                await self._first(response.edit_message(**render.as_edit(sent)))
            else:
                await self._first(response.send_message(ephemeral=True, **sent))
        elif self._thinking:
            self._thinking = False
            await self.interaction.edit_original_response(**render.as_edit(sent))
        else:
            await self.interaction.followup.send(ephemeral=True, **sent)
