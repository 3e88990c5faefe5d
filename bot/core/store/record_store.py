"""Garage vehicles and characters, and their earlier versions."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from bot.core.rules.names import LABEL, name_key, squash, without_emoji
from bot.core.rules.scene import Record
from bot.core.store import codec, guilds
from bot.core.store.database import Transaction

R = TypeVar("R", bound=Record)

_OF_KIND = "guild_id = ? AND system = ? AND kind = ?"
_INTO_RECORDS = """INTO records (guild_id, system, kind, owner_id, key, loose_key, name, version, body)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_MATCHES = "AND (instr(key, ?) OR instr(loose_key, ?))"


class RecordColumns(NamedTuple):
    """A record as its columns."""

    key: str
    loose_key: str
    name: str
    version: int
    body: str


@dataclass(frozen=True)
class StoredRecord(Generic[R]):
    id: int
    owner_id: int
    in_use: bool
    channel_id: int | None
    revision: int
    """The old version kept by its last change, or 0."""
    record: R


@dataclass(frozen=True)
class RecordStore(Generic[R]):
    """One server's records of one kind, in one system."""

    tx: Transaction
    guild_id: int
    model: type[R]
    reader: int | None = None
    """If set, it holds only what this member may read: their own records, and those in use."""

    def _rows(self, columns: str, rest: str = "", *values: Any) -> list[Any]:
        store = (self.guild_id, self.model.system, self.model.kind)
        if self.reader is not None:
            rest, values = f"AND (in_use OR owner_id = ?) {rest}", (self.reader, *values)
        return self.tx.execute(f"SELECT {columns} FROM records WHERE {_OF_KIND} {rest}", (*store, *values)).fetchall()

    def _stored_records(self, rest: str, *values: Any) -> list[StoredRecord[R]]:
        rows = self._rows("record_id, owner_id, in_use, channel_id, revision, body", rest, *values)
        return [
            StoredRecord(id_, owner, bool(in_use), channel, revision, self.model.model_validate_json(body))
            for id_, owner, in_use, channel, revision, body in rows
        ]

    def get(self, record_id: int | None) -> StoredRecord[R] | None:
        return next(iter(self._stored_records("AND record_id = ?", record_id)), None)

    def as_it_was(self, record_id: int, revision: int) -> R | None:
        query = "SELECT body FROM old_versions WHERE record_id = ? AND revision = ?"
        row = self.tx.execute(query, (record_id, revision)).fetchone()
        return self.model.model_validate_json(row[0]) if row else None

    def earlier_versions(self, record_id: int, most: int) -> list[R]:
        """Newest first."""
        query = "SELECT body FROM old_versions WHERE record_id = ? ORDER BY version_id DESC LIMIT ?"
        return [self.model.model_validate_json(body) for (body,) in self.tx.execute(query, (record_id, most))]

    def named_like(self, text: str) -> dict[str, StoredRecord[R]]:
        """The few records that the text could name."""
        found = self._stored_records("AND loose_key IN (?, ?)", squash(text), squash(text.rpartition(LABEL)[0]))
        return {stored.record.name: stored for stored in found}

    def names_among(self, loose_keys: Iterable[str]) -> dict[str, str]:
        """Each name that has one of these keys."""
        among = "AND loose_key IN (SELECT value FROM json_each(?))"
        return dict(self._rows("loose_key, name", among, json.dumps(list(loose_keys))))

    def named(self, name: str) -> StoredRecord[R] | None:
        """By its exact name, though a server's emoji in that can be left out."""
        alike = self._stored_records("AND loose_key = ? ORDER BY key != ?", squash(name), name_key(name))
        return next((one for one in alike if name_key(name) in _exact_keys(one.record.name)), None)

    def having(self, path: str, value: object) -> list[StoredRecord[R]]:
        """Those with a value at a JSON path."""
        return self._stored_records("AND json_extract(body, ?) = ?", path, value)

    def in_use(self, owner_id: int) -> StoredRecord[R] | None:
        return next(iter(self._stored_records("AND in_use AND owner_id = ?", owner_id)), None)

    def page(self, search: str = "", start: int = 0, most: int = -1) -> list[StoredRecord[R]]:
        return self._stored_records(
            f"{_MATCHES} ORDER BY loose_key, key LIMIT ? OFFSET ?", *_forms(search), most, start
        )

    def count(self, search: str = "") -> int:
        return int(self._rows("count(*)", _MATCHES, *_forms(search))[0][0])

    def names(self, search: str = "", most: int = -1) -> list[str]:
        return [name for (name,) in self._rows("name", f"{_MATCHES} ORDER BY loose_key LIMIT ?", *_forms(search), most)]

    def add(self, record: R, owner_id: int) -> StoredRecord[R]:
        guilds.ensure(self.tx, self.guild_id)
        cursor = self.tx.execute(
            f"INSERT {_INTO_RECORDS}",
            (self.guild_id, record.system, record.kind, owner_id, *columns_of(record)),
        )
        return StoredRecord(cursor.lastrowid or 0, owner_id, False, None, 0, record)

    def add_all(self, new: Sequence[RecordColumns], owner_id: int) -> bool:
        """False if a name is taken."""
        guilds.ensure(self.tx, self.guild_id)
        rows = ((self.guild_id, self.model.system, self.model.kind, owner_id, *one) for one in new)
        return self.tx.executemany(f"INSERT OR IGNORE {_INTO_RECORDS}", rows).rowcount == len(new)

    def use(self, owner_id: int, record_id: int | None) -> None:
        """Make this the owner's current record, or leave them with none."""
        self.tx.execute(
            f"UPDATE records SET in_use = (record_id IS ?) WHERE {_OF_KIND} AND owner_id = ?",
            (record_id, self.guild_id, self.model.system, self.model.kind, owner_id),
        )


def _forms(search: str) -> tuple[str, str]:
    return name_key(search), squash(search)


def _exact_keys(name: str) -> tuple[str, str]:
    return name_key(name), name_key(without_emoji(name))


def columns_of(record: Record) -> RecordColumns:
    return RecordColumns(
        name_key(record.name), squash(record.name), record.name, codec.VERSION, record.model_dump_json()
    )


def change(tx: Transaction, record_id: int, record: Record, follows: int | None) -> int:
    """Returns the id of an old version of the record as it was."""
    version_id = tx.execute(
        """INSERT INTO old_versions (follows, record_id, revision, version, body)
           SELECT ?, record_id, revision, version, body FROM records WHERE record_id = ?""",
        (follows, record_id),
    ).lastrowid
    tx.execute(
        "UPDATE records SET key = ?, loose_key = ?, name = ?, version = ?, body = ?, revision = ? WHERE record_id = ?",
        (*columns_of(record), version_id, record_id),
    )
    return version_id or 0


def last_change(tx: Transaction, record_id: int) -> list[int]:
    """The old versions that undo a record's last real change, with that of any rigger who took a wound in it."""
    (version_id, body) = tx.execute("SELECT revision, body FROM records WHERE record_id = ?", (record_id,)).fetchone()
    old_versions: list[int] = []
    while version_id:
        old_versions.insert(0, version_id)
        query = "SELECT revision, body, follows FROM old_versions WHERE version_id = ?"
        version_id, earlier, follows = tx.execute(query, (version_id,)).fetchone()
        # A scene that did no damage leaves an old version too, which is passed over.
        if earlier != body:
            query = """SELECT version_id FROM old_versions JOIN records USING (record_id)
                       WHERE version_id = ? AND kind = 'character'"""
            return [*(rigger for (rigger,) in tx.execute(query, (follows,))), *old_versions]
    return []


def restore(tx: Transaction, old_versions: Sequence[int]) -> bool:
    """Put records back as they were before some changes. False if one has changed again, or its name is taken."""
    query = "SELECT record_id, version_id, revision FROM old_versions WHERE version_id = ?"
    return all(_move(tx, tx.execute(query, (version_id,)).fetchone()) for version_id in reversed(old_versions))


def reapply(tx: Transaction, old_versions: Sequence[int]) -> bool:
    """The reverse of `restore`."""
    query = "SELECT record_id, revision, version_id FROM old_versions WHERE version_id = ?"
    return all(_move(tx, tx.execute(query, (version_id,)).fetchone()) for version_id in old_versions)


def _move(tx: Transaction, move: tuple[int, int, int] | None) -> bool:
    """Take a record from one revision to another, keeping an old version of the one that it leaves."""
    if not move:
        return False
    record_id, leaving, reaching = move
    at = "record_id = ? AND revision = ?"
    version_id = tx.execute(
        f"SELECT body, json_extract(body, '$.name') FROM old_versions WHERE {at}", (record_id, reaching)
    )
    if not (found := version_id.fetchone()):
        return False
    body, name = found
    tx.execute(
        f"""INSERT INTO old_versions (record_id, revision, version, body)
            SELECT record_id, revision, version, body FROM records WHERE {at}""",
        (record_id, leaving),
    )
    return bool(
        tx.execute(
            f"UPDATE OR IGNORE records SET key = ?, loose_key = ?, name = ?, body = ?, revision = ? WHERE {at}",
            (name_key(name), squash(name), name, body, reaching, record_id, leaving),
        ).rowcount
    )


def lent_out(tx: Transaction, guild_id: int, owner_id: int) -> list[tuple[str, int]]:
    """The name and channel of each of a member's vehicles that is in play."""
    query = "SELECT name, channel_id FROM records WHERE guild_id = ? AND owner_id = ? AND channel_id"
    return tx.execute(query, (guild_id, owner_id)).fetchall()


def change_all(tx: Transaction, changes: Sequence[tuple[StoredRecord[R], RecordColumns]]) -> bool:
    """False if any of the records has changed since it was read, or is in play."""
    copied = tx.executemany(
        """INSERT INTO old_versions (record_id, revision, version, body) SELECT record_id, revision, version, body
           FROM records WHERE record_id = ? AND revision = ? AND channel_id IS NULL""",
        [(stored.id, stored.revision) for stored, _ in changes],
    )
    if copied.rowcount < len(changes):
        return False
    tx.executemany(
        """UPDATE records SET key = ?, loose_key = ?, name = ?, version = ?, body = ?,
           revision = (SELECT max(version_id) FROM old_versions WHERE record_id = ?6) WHERE record_id = ?6""",
        [(*new, stored.id) for stored, new in changes],
    )
    return True


def place(tx: Transaction, record_id: int, channel_id: int | None) -> None:
    """Lend a record to a channel or, with None, bring it home."""
    tx.execute("UPDATE records SET channel_id = ? WHERE record_id = ?", (channel_id, record_id))


def remove(tx: Transaction, record_id: int) -> None:
    tx.execute("DELETE FROM records WHERE record_id = ?", (record_id,))


def exists(tx: Transaction, record_id: int) -> bool:
    return bool(tx.execute("SELECT 1 FROM records WHERE record_id = ?", (record_id,)).fetchone())
