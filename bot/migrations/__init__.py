"""Each storage version, and how the one before it is converted. The rest of the bot knows only the newest."""

import sqlite3
from collections.abc import Callable
from importlib.resources import files
from typing import NamedTuple

from bot.migrations import v2


class Migration(NamedTuple):
    script: str
    convert: Callable[[sqlite3.Connection], None] | None = None
    """Rewrites rows after the script has run, in the same transaction."""


def _script(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


MIGRATIONS = [Migration(_script("v1.sql")), Migration(_script("v2.sql"), v2.convert)]


def migrate(connection: sqlite3.Connection, version: int = 0) -> None:
    """Bring a database up from its version, one whole step at a time."""
    for number, (script, convert) in enumerate(MIGRATIONS[version:], version + 1):
        with connection:
            connection.executescript(f"BEGIN; {script}")
            if convert:
                convert(connection)
            connection.execute(f"PRAGMA user_version = {number}")
