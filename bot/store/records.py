"""Garage vehicles and characters, and their earlier images."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.rules.names import LABEL, fold, squash
from bot.rules.scene import Record
from bot.store import codec, guilds
from bot.store.database import Transaction

R = TypeVar("R", bound=Record)

_SHELF = "guild_id = ? AND system = ? AND kind = ?"


@dataclass(frozen=True)
class Kept(Generic[R]):
    id: int
    owner_id: int
    in_use: bool
    channel_id: int | None
    record: R


@dataclass(frozen=True)
class Shelf(Generic[R]):
    """One server's records of one kind, in one system."""

    tx: Transaction
    guild_id: int
    model: type[R]

    def _rows(self, columns: str, rest: str = "", *values: Any) -> list[Any]:
        shelf = (self.guild_id, self.model.system, self.model.kind)
        return self.tx.execute(f"SELECT {columns} FROM records WHERE {_SHELF} {rest}", (*shelf, *values)).fetchall()

    def _kept(self, rest: str, *values: Any) -> list[Kept[R]]:
        rows = self._rows("record_id, owner_id, in_use, channel_id, body, version", rest, *values)
        return [
            Kept(
                id_,
                owner,
                bool(in_use),
                channel,
                self.model.model_validate_json(codec.upgraded("record", body, version)),
            )
            for id_, owner, in_use, channel, body, version in rows
        ]

    def get(self, record_id: int | None) -> Kept[R] | None:
        return next(iter(self._kept("AND record_id = ?", record_id)), None)

    def named_like(self, text: str) -> dict[str, Kept[R]]:
        """The few records that the text could name."""
        found = self._kept("AND loose_key IN (?, ?)", squash(text), squash(text.rpartition(LABEL)[0]))
        return {kept.record.name: kept for kept in found}

    def named(self, name: str) -> Kept[R] | None:
        return next(iter(self._kept("AND key = ?", fold(name))), None)

    def in_use(self, owner_id: int) -> Kept[R] | None:
        return next(iter(self._kept("AND in_use AND owner_id = ?", owner_id)), None)

    def page(self, search: str = "", start: int = 0, most: int = -1) -> list[Kept[R]]:
        return self._kept("AND instr(key, ?) ORDER BY key LIMIT ? OFFSET ?", fold(search), most, start)

    def count(self, search: str = "") -> int:
        return int(self._rows("count(*)", "AND instr(key, ?)", fold(search))[0][0])

    def names(self, search: str = "", most: int = -1) -> list[str]:
        return [
            name for (name,) in self._rows("name", "AND instr(key, ?) ORDER BY loose_key LIMIT ?", fold(search), most)
        ]

    def add(self, record: R, owner_id: int) -> Kept[R]:
        guilds.ensure(self.tx, self.guild_id)
        cursor = self.tx.execute(
            """INSERT INTO records (guild_id, system, kind, owner_id, key, loose_key, name, version, body)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (self.guild_id, record.system, record.kind, owner_id, *_columns(record)),
        )
        return Kept(cursor.lastrowid or 0, owner_id, False, None, record)

    def use(self, kept: Kept[R]) -> None:
        self.tx.execute(
            f"UPDATE records SET in_use = (record_id = ?) WHERE {_SHELF} AND owner_id = ?",
            (kept.id, self.guild_id, self.model.system, self.model.kind, kept.owner_id),
        )


def _columns(record: Record) -> tuple[Any, ...]:
    return fold(record.name), squash(record.name), record.name, codec.version(), record.model_dump_json()


def change(tx: Transaction, record_id: int, record: Record, follows: int | None) -> int:
    """Returns the id of an image of the record as it was."""
    image = tx.execute(
        """INSERT INTO images (follows, record_id, revision, version, body)
           SELECT ?, record_id, revision, version, body FROM records WHERE record_id = ?""",
        (follows, record_id),
    ).lastrowid
    tx.execute(
        "UPDATE records SET key = ?, loose_key = ?, name = ?, version = ?, body = ?, revision = ? WHERE record_id = ?",
        (*_columns(record), image, record_id),
    )
    return image or 0


def last_change(tx: Transaction, record_id: int) -> list[int]:
    """The images from a vehicle's last change, with that of any rigger who took a wound in it. A renaming has none."""
    row = tx.execute(
        """SELECT (SELECT image_id FROM images JOIN records USING (record_id)
                   WHERE image_id = last.follows AND kind = 'character'), image_id
           FROM records JOIN images AS last ON image_id = records.revision
           WHERE records.record_id = ? AND json_extract(last.body, '$.name') = name""",
        (record_id,),
    ).fetchone()
    return [image for image in row or () if image]


def restore(tx: Transaction, images: Sequence[int]) -> bool:
    """Put records back as they were, or return False if one has changed again or is in play."""
    return all(
        tx.execute(
            """UPDATE records SET (revision, version, body) =
                     (SELECT revision, version, body FROM images WHERE image_id = ?1)
               WHERE record_id = (SELECT record_id FROM images WHERE image_id = ?1)
                 AND revision = ?1 AND channel_id IS NULL""",
            (image,),
        ).rowcount
        for image in reversed(images)
    )


def place(tx: Transaction, record_id: int, channel_id: int | None) -> None:
    tx.execute("UPDATE records SET channel_id = ? WHERE record_id = ?", (channel_id, record_id))


def remove(tx: Transaction, record_id: int) -> None:
    tx.execute("DELETE FROM records WHERE record_id = ?", (record_id,))


def keep_upload(tx: Transaction, guild_id: int, member_id: int, upload_id: int, content: bytes) -> None:
    guilds.ensure(tx, guild_id)
    tx.execute("INSERT OR REPLACE INTO uploads VALUES (?, ?, ?, ?)", (guild_id, member_id, upload_id, content))


def take_upload(tx: Transaction, guild_id: int, member_id: int, upload_id: int) -> bytes | None:
    where = "FROM uploads WHERE guild_id = ? AND member_id = ? AND upload_id = ?"
    row = tx.execute(f"SELECT content {where}", (guild_id, member_id, upload_id)).fetchone()
    tx.execute(f"DELETE {where}", (guild_id, member_id, upload_id))
    return row[0] if row else None
