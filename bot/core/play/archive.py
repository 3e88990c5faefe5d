"""A server's data as zip files, each small enough for Discord."""

import io
from collections.abc import Collection, Iterator
from itertools import chain
from zipfile import ZIP_DEFLATED, ZipFile

from bot.core.play.context import ActionContext
from bot.core.store import export

PART_BYTES = 8 * 2**20
"""Well within Discord's 10 MiB, since the compressor holds some back."""


class _Parts:
    def __init__(self) -> None:
        self.finished: list[bytes] = []
        self._begin()

    def _begin(self) -> None:
        self._buffer = io.BytesIO()
        self._zip = ZipFile(self._buffer, "w", ZIP_DEFLATED, compresslevel=3)

    def finish(self) -> None:
        self._zip.close()
        self.finished.append(self._buffer.getvalue())
        self._begin()

    def add(self, name: str, rows: Iterator[str]) -> None:
        """Write rows as a JSON array, which goes on as another array in the next part if this one fills."""
        while True:
            with self._zip.open(f"{name}.json", "w") as file:
                file.write(b"[")
                for place, row in enumerate(rows):
                    file.write(f"{',' if place else ''}\n{row}".encode())
                    if self._buffer.tell() > PART_BYTES:
                        break
                file.write(b"]")
            if self._buffer.tell() > PART_BYTES:
                self.finish()
            if (following := next(rows, None)) is None:
                return
            rows = chain([following], rows)


def archives(ctx: ActionContext, channels: Collection[int]) -> list[bytes]:
    parts = _Parts()
    for name, rows in export.tables(ctx.tx, ctx.caller.guild_id, channels):
        parts.add(name, rows)
    parts.finish()
    return parts.finished
