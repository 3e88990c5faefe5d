"""One timer for the whole bot, re-armed for whatever the database says is due next."""

import asyncio
import logging
import math

from bot.play import deadlines, retention
from bot.play.visit import RETRY_SECONDS
from bot.store import channels
from bot.ui.clock import now
from bot.ui.desk import Desk

log = logging.getLogger(__name__)

AT_ONCE = 10
"""Channels attended to together, which keeps well under Discord's global rate."""


class Timer:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._handle: asyncio.TimerHandle | None = None
        self._due = math.inf
        self._running = False
        self._tasks: set[asyncio.Task[None]] = set()
        desk.wake_by = self.wake_by

    async def start(self, after_outage: bool) -> None:
        self._running = True
        await self._ring(after_outage)

    def stop(self) -> None:
        """Players cannot act while the bot is cut off, so no deadline falls then."""
        self._running, self._due = False, math.inf
        if self._handle:
            self._handle.cancel()

    def wake_by(self, when: float | None) -> None:
        if self._running and when is not None and when < self._due:
            if self._handle:
                self._handle.cancel()
            self._due = when
            self._handle = asyncio.get_running_loop().call_later(max(0, when - now()), self._wake)

    def _wake(self) -> None:
        task = asyncio.create_task(self._ring(after_outage=False))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _ring(self, after_outage: bool) -> None:
        self._due, at, database = math.inf, now(), self._desk.database
        next_due: float | None = at
        try:
            horizon = (at + deadlines.GRACE_SECONDS, math.inf) if after_outage else (at, at)
            due = await database.run(lambda tx: channels.due(tx, *horizon))
            for start in range(0, len(due), AT_ONCE):
                await asyncio.gather(*(self._attend(*place, after_outage) for place in due[start : start + AT_ONCE]))
            if self._running:
                times = await database.run(lambda tx: [retention.purge(tx, at), *channels.next_due(tx)])
                next_due = min((time for time in times if time is not None), default=None)
        except Exception:
            log.exception("The timer failed, and will try again")
        # Whatever is still due has just failed, so it gets a pause and not a tight loop.
        self.wake_by(now() + RETRY_SECONDS if next_due is not None and next_due <= at else next_due)

    async def _attend(self, guild_id: int, channel_id: int, after_outage: bool) -> None:
        try:
            await self._desk.attend(guild_id, channel_id, after_outage)
        except Exception:
            log.exception("Channel %s could not be attended to", channel_id)
