"""The database as a file: its lock, its migrations and its backups."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary


class Unusable(Exception):
    """The database cannot be opened or copied. The message is for whoever hosts the bot."""


class Lock(sqlite3.Connection):
    """An exclusive lock on a file beside the database. The system frees it if the process dies."""


_locks: WeakValueDictionary[Path, Lock] = WeakValueDictionary()


def _lock(path: Path) -> Lock:
    lock = _locks.get(path)
    if lock is None:
        lock = _locks[path] = sqlite3.connect(
            _private(Path(f"{path}.lock")), timeout=0, factory=Lock, check_same_thread=False
        )
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            del _locks[path]
            raise Unusable(f"Another Redline is using {path}.\nStop it, or give this one its own database.") from None
    return lock


def _private(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Closing any handle on a live database would drop this process's locks on it.
    if not path.exists():
        path.touch(mode=0o600)
    path.chmod(0o600)
    return path


def _copy(source: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite3.connect(_private(path))) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


def backup(database: Path, to: Path) -> None:
    """A consistent copy, even while the bot runs."""
    if not database.is_file():
        raise Unusable(f"There is no database at {database}.\nSet REDLINE_DATABASE to the one that the bot uses.")
    if to.exists():
        raise Unusable(f"{to} already exists.\nChoose a new name, so that nothing is overwritten.")
    try:
        with closing(sqlite3.connect(database)) as source:
            _copy(source, to)
        with closing(sqlite3.connect(to)) as copy:
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"the database is corrupt ({verdict.splitlines()[-1]})")
    except (sqlite3.Error, OSError) as error:
        to.unlink(missing_ok=True)
        raise Unusable(f"The backup failed: {error}.\nNothing was written, so keep your earlier backups.") from error


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, timeout=30)
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    return connection


class Migration(NamedTuple):
    """How one storage version becomes the next."""

    script: str
    convert: Callable[[sqlite3.Connection], None] | None = None
    """Rewrites rows after the script has run, in the same transaction."""


def migrate(connection: sqlite3.Connection, migrations: Sequence[Migration], version: int = 0) -> None:
    """Bring a database up from its version, one whole step at a time."""
    for number, (script, convert) in enumerate(migrations[version:], version + 1):
        with connection:
            connection.executescript(f"BEGIN; {script}")
            if convert:
                convert(connection)
            connection.execute(f"PRAGMA user_version = {number}")


def _upgrade(connection: sqlite3.Connection, path: Path, migrations: Sequence[Migration]) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(migrations):
        raise Unusable(f"{path} was written by a newer Redline, and is untouched.\nUpgrade, or restore a backup.")
    if 0 < version < len(migrations):
        _copy(connection, path.with_name(f"{path.name}.v{version}.backup"))
    connection.execute("PRAGMA journal_mode = WAL")
    migrate(connection, migrations, version)


def prepare(path: Path, migrations: Sequence[Migration]) -> Lock:
    """Claim the database for this process, and bring it up to date."""
    try:
        lock = _lock(_private(path))
        with closing(connect(path)) as connection:
            _upgrade(connection, path, migrations)
    except (sqlite3.Error, OSError) as error:
        raise Unusable(f"Cannot open {path}: {error}.\nCheck REDLINE_DATABASE.") from error
    return lock
