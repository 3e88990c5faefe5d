"""Where every interaction is served: commit, then speak."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

import discord
from discord import app_commands

from bot.core.play import deadlines, execution, retention
from bot.core.play.callers import Caller, Member
from bot.core.play.context import ActionContext, Context
from bot.core.play.execution import RETRY_SECONDS, AlreadyHandled, Outcome
from bot.core.play.game import GamePlay
from bot.core.play.records import InPlayElsewhere
from bot.core.rules.base import Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.game import Games
from bot.core.store import channels, outages
from bot.core.store.database import Database, NotSaved, Transaction
from bot.core.ui import access
from bot.core.ui.background import Background
from bot.core.ui.cards import Card, Form, Option, note
from bot.core.ui.clock import now
from bot.core.ui.intentions import Intentions
from bot.core.ui.outbox import CardOutbox
from bot.core.ui.posting import Posting
from bot.core.ui.replies import Responder, Skew
from bot.core.ui.text import escaped, label_of
from bot.core.ui.work import Later, Reply, Work

log = logging.getLogger(__name__)

T = TypeVar("T")


def member_of(user: discord.User | discord.Member) -> Member:
    return Member(user.id, user.display_name, user.bot)


def caller_of(interaction: discord.Interaction) -> Caller | None:
    """None outside a server, and in one that has the app only through the member's own account."""
    visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
    if visiting or not interaction.guild_id or not interaction.channel_id:
        return None
    channel = interaction.channel
    return Caller(
        interaction.guild_id,
        interaction.channel_id,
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


class Dispatcher:
    def __init__(self, client: discord.Client, database: Database, games: Games[GamePlay], dice: Dice) -> None:
        self.database, self.games = database, games
        self.outbox = CardOutbox(client, database)
        self.wake_by: Callable[[float | None], None] = lambda when: None
        """The timer takes this over."""
        self._dice = dice
        self._client = client
        self._skew = Skew()
        self._intentions = Intentions()
        self._refusing_since: float | None = None
        """When storage began to refuse moves, if it has taken none since."""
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

    async def _commit(self, caller: Caller, work: Callable[[ActionContext], T]) -> Outcome[T]:
        at, refusing_since = now(), self._refusing_since

        def transact(tx: Transaction) -> Outcome[T]:
            # A clock must know of the outage before it falls due. A player's action shows that it is over.
            if refusing_since and not caller.member.id:
                outages.record(tx, refusing_since, at)
            outcome = execution.execute(ActionContext(self.games, self._dice, tx, caller, at), work)
            if refusing_since and outcome.owed:
                outages.record(tx, refusing_since, at)
            return outcome

        try:
            outcome = await self.database.run(transact)
        except NotSaved:
            self._refusing_since = refusing_since or at
            raise
        if outcome.owed:
            self._refusing_since = None
        self.wake_by(outcome.wake_at)
        return outcome

    def _posting(self, caller: Caller) -> Posting:
        nobody = Caller(caller.guild_id, caller.channel_id)
        return Posting(self.outbox, caller, refresh=lambda: self._commit(nobody, execution.refresh))

    async def serve(self, interaction: discord.Interaction, work: Callable[[Context], Reply]) -> None:
        """Do what an interaction asks, once, and answer it whatever happens."""
        responder, caller = Responder(interaction, self._skew), caller_of(interaction)
        outcomes: list[Outcome[Reply]] = []
        posting = None
        with self._in_flight():
            try:
                if not await responder.in_time():
                    return
                if self._closing:
                    raise Refusal("The bot is restarting, and nothing has changed. Try again in a minute.")
                if caller:
                    posting = await self._serve_in_server(responder, caller, work, outcomes)
                else:
                    await self._serve_directly(responder, work)
            except AlreadyHandled:
                pass
            except InPlayElsewhere as refusal:
                await responder.privately(await self._whereabouts(interaction.guild_id or 0, refusal))
            except Refusal as refusal:
                await responder.privately(note(escaped(str(refusal))))
            except Exception as error:
                await responder.privately(apology(error, counted=any(one.changed for one in outcomes)))
            finally:
                responder.settle(prompt=True)
        if caller and posting:
            notices = outcomes[-1].notices
            await asyncio.gather(self._after(caller, posting), posting.tell_owners(interaction.guild, notices))

    async def _serve_directly(self, responder: Responder, work: Callable[[Context], Reply]) -> None:
        reply = work(Context(self.games, self._dice, member_of(responder.interaction.user)))
        assert isinstance(reply, Card)
        if not reply.public or await responder.publicly(reply) is None:
            await responder.privately(reply)

    async def _serve_in_server(
        self, responder: Responder, caller: Caller, work: Work, outcomes: list[Outcome[Reply]]
    ) -> Posting:
        posting = self._posting(caller)
        background = Background(responder.interaction, caller, self.database, self.games, self._dice)
        async with self._intentions.once(responder):
            reply = await self._carry_out(background, work, outcomes)
            await posting.answer(responder, reply, outcomes[-1])
            if responder.failed and outcomes[-1].changed:
                self._intentions.counted_unreported(responder)
        return posting

    async def _carry_out(
        self, background: Background, work: Work, outcomes: list[Outcome[Reply]]
    ) -> Card | Form | None:
        """Commit the work, and whatever it leaves for later."""
        while True:
            outcomes.append(await self._commit(background.caller, work))
            reply = outcomes[-1].result
            if not isinstance(reply, Later):
                return reply
            following = await reply.job(background)
            if isinstance(following, Card):
                return following
            work = following

    async def _after(self, caller: Caller, posting: Posting) -> None:
        if posting.delivery == "retrying":
            self.wake_by(now() + RETRY_SECONDS)
        elif posting.delivery == "gone":
            await self.abandon(caller.guild_id, caller.channel_id)
        await posting.tidy_up()

    async def _whereabouts(self, guild_id: int, refusal: InPlayElsewhere) -> Card:
        channel_id = refusal.channel_id or 0
        if not await access.channel_is_gone(self._client, channel_id):
            return note(f"{escaped(str(refusal))} <#{channel_id}>.")
        await self.abandon(guild_id, channel_id)
        return note("That vehicle was in a channel that has been deleted. It is back in the garage, so try again.")

    async def abandon(self, guild_id: int, channel_id: int) -> None:
        with suppress(NotSaved, Refusal):
            await self._commit(Caller(guild_id, channel_id), retention.abandon)
            await self.database.run(lambda tx: channels.postpone(tx, channel_id, None, {}), durable=False)

    async def attend(self, guild_id: int, channel_id: int, done: Callable[[], None]) -> None:
        """Run a channel's clock if it is due, and post whatever it is owed. `done` comes before the tidying up."""
        caller = Caller(guild_id, channel_id)
        posting = self._posting(caller)
        try:
            with self._in_flight(), suppress(Refusal):
                if not self._closing:
                    await posting.post(await self._commit(caller, deadlines.handle_due))
        finally:
            done()
        await self._after(caller, posting)

    async def suggest(
        self, interaction: discord.Interaction, options: Callable[[Context], Sequence[Option]]
    ) -> list[app_commands.Choice[str]]:
        caller, at = caller_of(interaction), now()
        try:
            if caller:
                found = await self.database.run(
                    lambda tx: options(ActionContext(self.games, self._dice, tx, caller, at))
                )
            else:
                found = options(Context(self.games, self._dice, member_of(interaction.user)))
        except Refusal:
            found = []
        except Exception as error:
            apology(error, counted=False)
            found = []
        return [
            app_commands.Choice(name=label_of(one.label, 100), value=one.value)
            for one in found[:25]
            if len(one.value) <= 100
        ]
