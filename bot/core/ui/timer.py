"""One timer for the whole bot, re-armed for whatever the database says is due next."""

import asyncio
import logging
import math
from collections.abc import Collection, Coroutine
from contextlib import suppress

from bot.core.play import retention
from bot.core.play.execution import RETRY_SECONDS
from bot.core.store import channels, erasures, outages
from bot.core.store.database import NotSaved, Transaction
from bot.core.ui.background import finish_erasing
from bot.core.ui.clock import now
from bot.core.ui.dispatcher import Dispatcher

log = logging.getLogger(__name__)

SPACING = 0.1
"""Seconds between channels. Each takes up to four requests, and Discord allows 50 a second."""
PULSE_SECONDS = 3600
"""While anything is due, the timer notes this often that the bot is alive, which bounds a crash's outage."""


class Timer:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._handle: asyncio.TimerHandle | None = None
        self._due = math.inf
        self._running = False
        self._returning = True
        """Until the database has been told of the last outage."""
        self._stopped_at: float | None = None
        self._present: Collection[int] | None = None
        self._attending: set[int] = set()
        self._erasing = False
        self._next_slot = 0.0
        self._tasks: set[asyncio.Task[None]] = set()
        dispatcher.wake_by = self.wake_by

    async def start(self, present: Collection[int] | None = None) -> None:
        """With `present`, also note which servers still have the bot."""
        self._running = True
        self._present = self._present if present is None else present
        await self._ring()

    def stop(self) -> None:
        """Players cannot act while the bot is cut off, so no deadline falls then."""
        if not self._returning:
            self._returning, self._stopped_at = True, now()
        self._running, self._due = False, math.inf
        if self._handle:
            self._handle.cancel()

    async def close(self) -> None:
        self.stop()
        if (stopped_at := self._stopped_at) is not None:
            self._stopped_at = None
            with suppress(NotSaved):
                await self._dispatcher.database.run(lambda tx: outages.mark_alive(tx, stopped_at), durable=False)

    def wake_by(self, when: float | None) -> None:
        if when is not None and self._running and (when := min(when, now() + PULSE_SECONDS)) < self._due:
            if self._handle:
                self._handle.cancel()
            self._due = when
            self._handle = asyncio.get_running_loop().call_later(
                max(0, when - now()), lambda: self._spawn(self._ring())
            )

    def _spawn(self, job: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _take_stock(self, tx: Transaction, at: float) -> tuple[list[tuple[int, int]], list[float | None], bool]:
        """The channels that are due, when more will be, and whether an erasure is unfinished."""
        if self._returning and (since := self._stopped_at or outages.last_alive(tx)) and since < at:
            outages.record(tx, since, at)
        outages.mark_alive(tx, at)
        if self._present is not None:
            retention.take_roll(tx, self._present, at)
        due = channels.due(tx, at, owed_by=math.inf if self._returning else at)
        return due, [retention.purge(tx, at), *channels.next_due(tx, at)], bool(erasures.unfinished(tx))

    async def _ring(self) -> None:
        self._due, at = math.inf, now()
        try:
            due, times, erasing = await self._dispatcher.database.run(
                lambda tx: self._take_stock(tx, at), durable=False
            )
        except Exception:
            log.exception("The timer failed, and will try again")
            return self.wake_by(at + RETRY_SECONDS)
        if not self._running:
            return None
        self._returning, self._stopped_at, self._present = False, None, None
        for guild_id, channel_id in due:
            if channel_id not in self._attending:
                self._attending.add(channel_id)
                self._spawn(self._attend(guild_id, channel_id))
        if erasing and not self._erasing:
            self._erasing = True
            self._spawn(self._erase())
        # Whatever is due now may fail or hang, so it is looked at again.
        retry = at + RETRY_SECONDS if due or erasing else None
        return self.wake_by(min((time for time in (*times, retry) if time is not None), default=None))

    async def _attend(self, guild_id: int, channel_id: int) -> None:
        """Each channel has a task of its own, so one that hangs holds up no other."""
        at = asyncio.get_running_loop().time()
        slot = max(at, self._next_slot)
        self._next_slot = slot + SPACING
        await asyncio.sleep(slot - at)
        if not self._running:
            return self._attending.discard(channel_id)
        try:
            await self._dispatcher.attend(guild_id, channel_id, done=lambda: self._attending.discard(channel_id))
        except Exception:
            log.exception("Channel %s could not be attended to", channel_id)
        return None

    async def _erase(self) -> None:
        try:
            await finish_erasing(self._dispatcher.database, self._dispatcher.games)
        except Exception:
            log.exception("An erasure failed, and will be tried again")
        self._erasing = False
