"""Deleting a member's data or a server's, in pieces that each hold the database only briefly."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from bot.core.rules.scene import GameKey
from bot.core.store.database import Transaction
from bot.core.store.packing import pack, unpack

ROWS_DELETED = 100
ROWS_REWRITTEN = 8

_IN_GUILD = "channel_id IN (SELECT channel_id FROM channels WHERE guild_id = :guild)"
_LARGE_TABLES = {
    "history": _IN_GUILD,
    "old_versions": "record_id IN (SELECT record_id FROM records WHERE guild_id = :guild)",
    "records": "guild_id = :guild",
    "channels": "guild_id = :guild",
}


class Erasure(NamedTuple):
    id: int
    guild_id: int
    names: frozenset[str] | None
    """A forgotten member's characters, or None when the whole server goes."""
    channel_id: int
    step: int


def begin_member(tx: Transaction, guild_id: int, member_id: int) -> None:
    """Delete what is plainly theirs at once. The copies of their sheets in the histories follow."""
    theirs = f"member_id = :member AND {_IN_GUILD}"
    owned = "FROM records WHERE guild_id = :guild AND owner_id = :member"
    for statement in (
        f"""INSERT INTO erasures (guild_id, names)
            SELECT guild_id, (SELECT json_group_array(name) {owned} AND kind = 'character')
            FROM guilds WHERE guild_id = :guild""",
        f"""DELETE FROM orders WHERE {_IN_GUILD} AND EXISTS (SELECT 1 FROM seats WHERE member_id = :member
            AND seats.channel_id = orders.channel_id AND seat IN (author, json_extract(body, '$.owner')))""",
        f"UPDATE seats SET member_id = NULL, name = '', away_until = NULL WHERE {theirs}",
        f"DELETE {owned}",
        "DELETE FROM proposals WHERE guild_id = :guild AND member_id = :member",
    ):
        tx.execute(statement, {"guild": guild_id, "member": member_id})


def begin_server(tx: Transaction, guild_id: int) -> None:
    tx.execute("INSERT INTO erasures (guild_id) SELECT guild_id FROM guilds WHERE guild_id = ?", (guild_id,))
    tx.execute("UPDATE guilds SET removed_at = NULL WHERE guild_id = ?", (guild_id,))
    tx.execute("UPDATE channels SET due_at = NULL, post_at = NULL WHERE guild_id = ?", (guild_id,))


def server_is_going(tx: Transaction, guild_id: int) -> bool:
    return bool(tx.execute("SELECT 1 FROM erasures WHERE guild_id = ? AND names IS NULL", (guild_id,)).fetchone())


def unfinished(tx: Transaction, guild_id: int | None = None) -> Erasure | None:
    row = tx.execute("SELECT * FROM erasures WHERE guild_id = coalesce(?, guild_id)", (guild_id,)).fetchone()
    if not row:
        return None
    id_, guild, names, channel_id, step = row
    return Erasure(id_, guild, names and frozenset(json.loads(names)), channel_id, step)


def delete_some(tx: Transaction, guild_id: int) -> None:
    """Delete a few of a server's rows or, when no large table has any left, all the rest."""
    for table, theirs in _LARGE_TABLES.items():
        statement = (
            f"DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM {table} WHERE {theirs} LIMIT {ROWS_DELETED})"
        )
        if tx.execute(statement, {"guild": guild_id}).rowcount:
            return
    tx.execute("DELETE FROM guilds WHERE guild_id = ?", (guild_id,))


def next_snapshots(tx: Transaction, erasure: Erasure) -> list[tuple[int, str]]:
    """The next few steps in the channel that it has reached, each with its snapshot."""
    rows = tx.execute(
        "SELECT step, state FROM history WHERE channel_id = ? AND step > ? AND state NOT NULL ORDER BY step LIMIT ?",
        (erasure.channel_id, erasure.step, ROWS_REWRITTEN),
    )
    return [(step, unpack(state)) for step, state in rows]


def rewrite_snapshot(tx: Transaction, channel_id: int, step: int, state: str) -> None:
    tx.execute("UPDATE history SET state = ? WHERE channel_id = ? AND step = ?", (pack(state), channel_id, step))


def reach_step(tx: Transaction, erasure: Erasure, step: int) -> None:
    """Note how far through a history the erasure has got."""
    tx.execute("UPDATE erasures SET step = ? WHERE erasure_id = ?", (step, erasure.id))


def reach_next_channel(tx: Transaction, erasure: Erasure) -> None:
    """Go on to the server's next channel or, after the last, finish."""
    query = "SELECT min(channel_id) FROM channels WHERE guild_id = ? AND channel_id > ?"
    if channel_id := tx.execute(query, (erasure.guild_id, erasure.channel_id)).fetchone()[0]:
        tx.execute("UPDATE erasures SET channel_id = ?, step = 0 WHERE erasure_id = ?", (channel_id, erasure.id))
    else:
        tx.execute("DELETE FROM erasures WHERE erasure_id = ?", (erasure.id,))


def sheets_with_people(tx: Transaction, guild_id: int) -> Iterator[tuple[GameKey, str]]:
    """Each version of a vehicle that holds a copy of someone's figures, as a rigged one does."""
    yield from tx.execute(
        """WITH vehicles AS (SELECT * FROM records WHERE guild_id = ? AND kind = 'vehicle')
           SELECT system, body FROM vehicles WHERE instr(body, '"seat":')
           UNION SELECT system, old_versions.body FROM vehicles JOIN old_versions USING (record_id)
           WHERE instr(old_versions.body, '"seat":')""",
        (guild_id,),
    ).fetchall()


def rewrite_sheet(tx: Transaction, guild_id: int, old: str, new: str) -> None:
    for table in ("records", "old_versions"):
        tx.execute(
            f"UPDATE {table} SET body = :new WHERE body = :old AND {_LARGE_TABLES[table]}",
            {"guild": guild_id, "old": old, "new": new},
        )
