"""Garage vehicles and characters, and their earlier images."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from bot.core.rules.names import LABEL, name_key, squash
from bot.core.rules.scene import Record
from bot.core.store import codec, guilds
from bot.core.store.database import Transaction

R = TypeVar("R", bound=Record)

_SHELF = "guild_id = ? AND system = ? AND kind = ?"
_INTO_RECORDS = """INTO records (guild_id, system, kind, owner_id, key, loose_key, name, version, body)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_MATCHES = "AND (instr(key, ?) OR instr(loose_key, ?))"


class Stored(NamedTuple):
    """A record as its columns."""

    key: str
    loose_key: str
    name: str
    version: int
    body: str


@dataclass(frozen=True)
class Kept(Generic[R]):
    id: int
    owner_id: int
    in_use: bool
    channel_id: int | None
    revision: int
    """The image made by its last change, or 0."""
    record: R


@dataclass(frozen=True)
class Shelf(Generic[R]):
    """One server's records of one kind, in one system."""

    tx: Transaction
    guild_id: int
    model: type[R]
    reader: int | None = None
    """If set, it holds only what this member may read: their own records, and those in use."""

    def _rows(self, columns: str, rest: str = "", *values: Any) -> list[Any]:
        shelf = (self.guild_id, self.model.system, self.model.kind)
        if self.reader is not None:
            rest, values = f"AND (in_use OR owner_id = ?) {rest}", (self.reader, *values)
        return self.tx.execute(f"SELECT {columns} FROM records WHERE {_SHELF} {rest}", (*shelf, *values)).fetchall()

    def _kept(self, rest: str, *values: Any) -> list[Kept[R]]:
        rows = self._rows("record_id, owner_id, in_use, channel_id, revision, body", rest, *values)
        return [
            Kept(id_, owner, bool(in_use), channel, revision, self.model.model_validate_json(body))
            for id_, owner, in_use, channel, revision, body in rows
        ]

    def get(self, record_id: int | None) -> Kept[R] | None:
        return next(iter(self._kept("AND record_id = ?", record_id)), None)

    def as_it_was(self, record_id: int, revision: int) -> R | None:
        query = "SELECT body FROM images WHERE record_id = ? AND revision = ?"
        row = self.tx.execute(query, (record_id, revision)).fetchone()
        return self.model.model_validate_json(row[0]) if row else None

    def earlier_versions(self, record_id: int, most: int) -> list[R]:
        """Newest first."""
        query = "SELECT body FROM images WHERE record_id = ? ORDER BY image_id DESC LIMIT ?"
        return [self.model.model_validate_json(body) for (body,) in self.tx.execute(query, (record_id, most))]

    def named_like(self, text: str) -> dict[str, Kept[R]]:
        """The few records that the text could name."""
        found = self._kept("AND loose_key IN (?, ?)", squash(text), squash(text.rpartition(LABEL)[0]))
        return {kept.record.name: kept for kept in found}

    def named(self, name: str) -> Kept[R] | None:
        return next(iter(self._kept("AND key = ?", name_key(name))), None)

    def in_use(self, owner_id: int) -> Kept[R] | None:
        return next(iter(self._kept("AND in_use AND owner_id = ?", owner_id)), None)

    def page(self, search: str = "", start: int = 0, most: int = -1) -> list[Kept[R]]:
        return self._kept(f"{_MATCHES} ORDER BY loose_key, key LIMIT ? OFFSET ?", *_forms(search), most, start)

    def count(self, search: str = "") -> int:
        return int(self._rows("count(*)", _MATCHES, *_forms(search))[0][0])

    def names(self, search: str = "", most: int = -1) -> list[str]:
        return [name for (name,) in self._rows("name", f"{_MATCHES} ORDER BY loose_key LIMIT ?", *_forms(search), most)]

    def add(self, record: R, owner_id: int) -> Kept[R]:
        guilds.ensure(self.tx, self.guild_id)
        cursor = self.tx.execute(
            f"INSERT {_INTO_RECORDS}",
            (self.guild_id, record.system, record.kind, owner_id, *stored(record)),
        )
        return Kept(cursor.lastrowid or 0, owner_id, False, None, 0, record)

    def add_all(self, new: Sequence[Stored], owner_id: int) -> bool:
        """False if a name is taken."""
        guilds.ensure(self.tx, self.guild_id)
        rows = ((self.guild_id, self.model.system, self.model.kind, owner_id, *one) for one in new)
        return self.tx.executemany(f"INSERT OR IGNORE {_INTO_RECORDS}", rows).rowcount == len(new)

    def use(self, owner_id: int, record_id: int | None) -> None:
        """Make this the owner's current record, or leave them with none."""
        self.tx.execute(
            f"UPDATE records SET in_use = (record_id IS ?) WHERE {_SHELF} AND owner_id = ?",
            (record_id, self.guild_id, self.model.system, self.model.kind, owner_id),
        )


def _forms(search: str) -> tuple[str, str]:
    return name_key(search), squash(search)


def stored(record: Record) -> Stored:
    return Stored(name_key(record.name), squash(record.name), record.name, codec.VERSION, record.model_dump_json())


def change(tx: Transaction, record_id: int, record: Record, follows: int | None) -> int:
    """Returns the id of an image of the record as it was."""
    image = tx.execute(
        """INSERT INTO images (follows, record_id, revision, version, body)
           SELECT ?, record_id, revision, version, body FROM records WHERE record_id = ?""",
        (follows, record_id),
    ).lastrowid
    tx.execute(
        "UPDATE records SET key = ?, loose_key = ?, name = ?, version = ?, body = ?, revision = ? WHERE record_id = ?",
        (*stored(record), image, record_id),
    )
    return image or 0


def last_change(tx: Transaction, record_id: int) -> list[int]:
    """The images that undo a record's last real change, with that of any rigger who took a wound in it."""
    (image, body) = tx.execute("SELECT revision, body FROM records WHERE record_id = ?", (record_id,)).fetchone()
    images: list[int] = []
    while image:
        images.insert(0, image)
        query = "SELECT revision, body, follows FROM images WHERE image_id = ?"
        image, earlier, follows = tx.execute(query, (image,)).fetchone()
        # A scene that did no damage leaves an image too, which is passed over.
        if earlier != body:
            query = (
                "SELECT image_id FROM images JOIN records USING (record_id) WHERE image_id = ? AND kind = 'character'"
            )
            return [*(rigger for (rigger,) in tx.execute(query, (follows,))), *images]
    return []


def restore(tx: Transaction, images: Sequence[int]) -> bool:
    """Put records back as they were before some changes. False if one has changed again, or its name is taken."""
    query = "SELECT record_id, image_id, revision FROM images WHERE image_id = ?"
    return all(_move(tx, tx.execute(query, (image,)).fetchone()) for image in reversed(images))


def reapply(tx: Transaction, images: Sequence[int]) -> bool:
    """The reverse of `restore`."""
    query = "SELECT record_id, revision, image_id FROM images WHERE image_id = ?"
    return all(_move(tx, tx.execute(query, (image,)).fetchone()) for image in images)


def _move(tx: Transaction, move: tuple[int, int, int] | None) -> bool:
    """Take a record from one revision to another, keeping an image of the one that it leaves."""
    if not move:
        return False
    record_id, leaving, reaching = move
    at = "record_id = ? AND revision = ?"
    image = tx.execute(f"SELECT body, json_extract(body, '$.name') FROM images WHERE {at}", (record_id, reaching))
    if not (found := image.fetchone()):
        return False
    body, name = found
    tx.execute(
        f"""INSERT INTO images (record_id, revision, version, body)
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


def change_all(tx: Transaction, changes: Sequence[tuple[Kept[R], Stored]]) -> bool:
    """False if any of the records has changed since it was read, or is in play."""
    imaged = tx.executemany(
        """INSERT INTO images (record_id, revision, version, body) SELECT record_id, revision, version, body
           FROM records WHERE record_id = ? AND revision = ? AND channel_id IS NULL""",
        [(kept.id, kept.revision) for kept, _ in changes],
    )
    if imaged.rowcount < len(changes):
        return False
    tx.executemany(
        """UPDATE records SET key = ?, loose_key = ?, name = ?, version = ?, body = ?,
           revision = (SELECT max(image_id) FROM images WHERE record_id = ?6) WHERE record_id = ?6""",
        [(*new, kept.id) for kept, new in changes],
    )
    return True


def place(tx: Transaction, record_id: int, channel_id: int | None) -> None:
    tx.execute("UPDATE records SET channel_id = ? WHERE record_id = ?", (channel_id, record_id))


def remove(tx: Transaction, record_id: int) -> None:
    tx.execute("DELETE FROM records WHERE record_id = ?", (record_id,))


def exists(tx: Transaction, record_id: int) -> bool:
    return bool(tx.execute("SELECT 1 FROM records WHERE record_id = ?", (record_id,)).fetchone())
