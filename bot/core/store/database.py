"""The connection, and running a transaction on it."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Self, TypeVar

import aiosqlite

from bot.core.store.files import Lock, Migration, connect, prepare

T = TypeVar("T")
Transaction = sqlite3.Connection


class NotSaved(Exception):
    """The storage failed, and the transaction was rolled back."""


class _Breather:
    """Python lets a thread that makes many quick queries win the interpreter back each time, so it must pause."""

    def __init__(self) -> None:
        self._next = 0.0

    def __call__(self) -> None:
        if time.perf_counter() > self._next:
            time.sleep(0.0003)
            self._next = time.perf_counter() + 0.001


class Database(aiosqlite.Connection):
    """Runs a whole transaction in one trip to aiosqlite's thread, where each statement would cost one.

    Transactions therefore never interleave, and use cases are plain functions.
    """

    def __init__(self, path: Path, migrations: Sequence[Migration]) -> None:
        self._migrations = migrations
        self.path = path.expanduser().resolve()
        self._held: Lock | None = None
        super().__init__(lambda: connect(self.path), iter_chunk_size=64)

    async def open(self) -> Self:
        self._held = await asyncio.to_thread(prepare, self.path, self._migrations)
        await self
        return self

    __aenter__ = open

    async def close(self) -> None:
        await super().close()
        self._held = None

    async def run(self, work: Callable[[Transaction], T], durable: bool = True) -> T:
        """All of the work is stored, or none. Only a power cut can lose work that is not `durable`."""
        result: T = await self._execute(self._transact, work, durable)  # type: ignore[no-untyped-call]
        return result

    async def read(self, work: Callable[[Transaction], T]) -> T:
        """Slow work that only reads. It has a connection and a thread of its own, so nobody waits for it."""

        def alone() -> T:
            with closing(connect(self.path)) as connection:
                connection.executescript("PRAGMA query_only = ON; BEGIN")
                connection.set_progress_handler(_Breather(), 20)
                return work(connection)

        return await asyncio.to_thread(alone)

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, which still holds deleted rows. False if someone is reading from it."""

        def alone() -> bool:
            with closing(sqlite3.connect(self.path, timeout=0.01)) as connection:
                # The first pass copies without the write lock, which leaves the second little to do.
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

        return await asyncio.to_thread(alone)

    def _transact(self, work: Callable[[Transaction], T], durable: bool) -> T:
        connection = self._conn
        try:
            if not durable:
                connection.execute("PRAGMA synchronous = NORMAL")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)
        except sqlite3.OperationalError as error:
            raise NotSaved(str(error)) from error
        except StopIteration as error:
            # A future cannot carry this one, so its caller would wait for ever.
            raise RuntimeError("a use case ran off the end of an iterator") from error
        finally:
            if not durable:
                connection.execute("PRAGMA synchronous = FULL")
