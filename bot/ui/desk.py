"""Where every interaction is served: lock the channel, commit, then speak."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot.play import deadlines, retention, visit
from bot.play.shelves import InPlayElsewhere
from bot.play.table import Caller, Member, Table
from bot.play.visit import RETRY_SECONDS, AlreadyHandled, Outcome
from bot.rules.base import Refusal, listed
from bot.rules.dice import Dice
from bot.store import channels
from bot.store.database import Database, NotSaved
from bot.ui.cards import Card, Option, Reply, note
from bot.ui.clock import now
from bot.ui.courier import Courier, Delivery
from bot.ui.replies import DISCORD_ERRORS, Responder, missing_permissions
from bot.ui.text import clip, plain

log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[Table], Reply]


def member_of(user: discord.User | discord.Member) -> Member:
    return Member(user.id, user.display_name, user.bot)


def caller_of(interaction: discord.Interaction) -> Caller:
    channel = interaction.channel
    return Caller(
        interaction.guild_id or 0,
        interaction.channel_id or 0,
        member_of(interaction.user),
        interaction.permissions.manage_guild or interaction.permissions.administrator,
        channel.parent_id if isinstance(channel, discord.Thread) else None,
        interaction.id,
    )


def apology(error: BaseException, counted: bool) -> Card:
    """Log an unexpected error under an id that the player can quote."""
    error_id = secrets.token_hex(4)
    log.error("Error %s", error_id, exc_info=error)
    if isinstance(error, NotSaved):
        cause = "The bot could not write to its storage"
    else:
        cause = "Something went wrong in the bot"
    result = (
        "Your action did count, so do not repeat it"
        if counted
        else "Your action did not count, and nothing has changed"
    )
    return note(f"{cause}. {result}. Give whoever hosts the bot this error id: `{error_id}`.")


class Desk:
    def __init__(self, client: discord.Client, database: Database, dice: Dice) -> None:
        self.database = database
        self.courier = Courier(client, database)
        self.wake_by: Callable[[float | None], None] = lambda when: None
        """The timer takes this over."""
        self._dice = dice
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._busy: set[asyncio.Task[object]] = set()
        self._closing = False

    @contextmanager
    def _in_flight(self) -> Iterator[None]:
        task = asyncio.current_task()
        assert task
        self._busy.add(task)
        try:
            yield
        finally:
            self._busy.discard(task)

    async def close(self) -> None:
        """Take nothing new, and finish what is in flight."""
        self._closing = True
        if self._busy:
            await asyncio.wait(self._busy, timeout=8)

    def _lock(self, channel_id: int) -> asyncio.Lock:
        """Held from the commit to the card, so that cards appear in the order of play."""
        return self._locks.setdefault(channel_id, asyncio.Lock())

    async def _visit(self, caller: Caller, work: Callable[[Table], T]) -> Outcome[T]:
        at = now()
        outcome = await self.database.run(lambda tx: visit.visit(Table(tx, caller, at, self._dice), work))
        self.wake_by(outcome.wake_at)
        return outcome

    async def serve(self, interaction: discord.Interaction, work: Work | Awaitable[Work]) -> None:
        """Work that first needs something from Discord, such as a file, is awaited under the same watch."""
        responder, caller, outcome = Responder(interaction), caller_of(interaction), None
        with self._in_flight():
            try:
                if self._closing:
                    raise Refusal("The bot is restarting, and nothing has changed. Try again in a minute.")
                ready = work if callable(work) else await work
                async with self._lock(caller.channel_id):
                    outcome = await self._visit(caller, ready)
                    delivery = await self._speak(responder, caller, outcome)
                await self._after(caller, outcome, delivery)
                if outcome.redrawn:
                    await self.courier.redraw(caller.channel_id, outcome.redrawn, responder.attach)
            except AlreadyHandled:
                await responder.unanswered()
            except InPlayElsewhere as refusal:
                await responder.privately(await self._whereabouts(caller, refusal))
            except Refusal as refusal:
                await responder.privately(note(plain(str(refusal))))
            except Exception as error:
                await responder.privately(apology(error, counted=bool(outcome and outcome.changed)))

    async def _speak(self, responder: Responder, caller: Caller, outcome: Outcome[Reply]) -> Delivery:
        """Give the work's own reply, and then the scene's cards. With no reply of its own, a card is the reply."""
        reply = outcome.result
        if isinstance(reply, Card) and reply.public:
            await self._announce(responder, caller, reply)
        elif reply:
            await responder.privately(reply)
        if not outcome.owed:
            return "posted"

        delivery = await self.courier.deliver(
            caller.channel_id, outcome.step, outcome.owed, None if reply else responder
        )
        if delivery != "posted":
            await responder.privately(_undelivered(responder.interaction, delivery))
        elif not reply and responder.interaction.response.type != discord.InteractionResponseType.channel_message:
            await responder.privately(note("Done. The card is in the channel."))
        return delivery

    async def _announce(self, responder: Responder, caller: Caller, card: Card) -> None:
        if await responder.publicly(card) is not None or responder.answered_elsewhere:
            return
        try:
            await self.courier.send(caller.channel_id, card, str(caller.interaction_id))
            card = note("Done. The card is in the channel.")
        except DISCORD_ERRORS as error:
            log.warning("A public card could only be shown privately: %r", error)
        await responder.privately(card)

    async def _after(self, caller: Caller, outcome: Outcome[T], delivery: Delivery) -> None:
        if delivery == "posted":
            await self.courier.retire(caller.channel_id, outcome.owed)
        elif delivery == "retrying":
            self.wake_by(now() + RETRY_SECONDS)
        elif delivery == "gone":
            await self.abandon(caller.guild_id, caller.channel_id)

    async def _whereabouts(self, caller: Caller, refusal: InPlayElsewhere) -> Card:
        channel_id = refusal.channel_id or 0
        if not await self.courier.is_gone(channel_id):
            return note(f"{plain(str(refusal))} <#{channel_id}>.")
        await self.abandon(caller.guild_id, channel_id)
        return note("That vehicle was in a channel that has been deleted. It is back in the garage, so try again.")

    async def abandon(self, guild_id: int, channel_id: int) -> None:
        with suppress(NotSaved):
            await self._visit(Caller(guild_id, channel_id), retention.abandon)
            await self.database.run(lambda tx: channels.postpone(tx, channel_id, None, {}), durable=False)

    async def attend(self, guild_id: int, channel_id: int, after_outage: bool) -> None:
        """Strike a channel's clock if it is due, and post whatever it is owed."""
        caller = Caller(guild_id, channel_id)
        if self._closing:
            return
        with self._in_flight():
            async with self._lock(channel_id):
                outcome = await self._visit(caller, lambda table: deadlines.strike(table, after_outage))
                if not outcome.step:
                    return
                delivery = await self.courier.deliver(channel_id, outcome.step, outcome.owed, None)
            await self._after(caller, outcome, delivery)

    async def suggest(
        self, interaction: discord.Interaction, options: Callable[[Table], Sequence[Option]]
    ) -> list[app_commands.Choice[str]]:
        caller, at = caller_of(interaction), now()
        try:
            found = await self.database.run(lambda tx: options(Table(tx, caller, at, self._dice)))
        except Refusal:
            found = []
        except Exception as error:
            apology(error, counted=False)
            found = []
        return [
            app_commands.Choice(name=clip(one.label, 100), value=one.value)
            for one in found[:25]
            if len(one.value) <= 100
        ]


def _undelivered(interaction: discord.Interaction, delivery: Delivery) -> Card:
    if delivery == "retrying":
        return note("That counted, but Discord would not take the card. I will post it as soon as I can.")
    missing = missing_permissions(interaction)
    cause = (
        f"I need the {listed(missing)} permission here"
        if missing
        else "this channel or thread is locked or closed to me"
    )
    return note(f"That counted, but I cannot post its card: {cause}. The next card will tell it.")
