"""A server's settings, and its data as a whole: export and erasure."""

import json
from collections.abc import Collection
from typing import Any

from bot.rules.scene import SystemKey
from bot.rules.state import HouseRules
from bot.store.database import Transaction


def ensure(tx: Transaction, guild_id: int) -> None:
    tx.execute("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", (guild_id,))


def rules(
    tx: Transaction, guild_id: int, channel_id: int, parent_id: int | None
) -> tuple[HouseRules, SystemKey | None]:
    """The server's rules, and the channel's own system if it or its parent has one."""
    text, system = tx.execute(
        """SELECT (SELECT rules FROM guilds WHERE guild_id = ?),
                  coalesce((SELECT system FROM channels WHERE channel_id = ?),
                           (SELECT system FROM channels WHERE channel_id = ?))""",
        (guild_id, channel_id, parent_id),
    ).fetchone()
    return HouseRules.model_validate_json(text or "{}"), system


def save_rules(tx: Transaction, guild_id: int, chosen: HouseRules) -> None:
    ensure(tx, guild_id)
    tx.execute("UPDATE guilds SET rules = ? WHERE guild_id = ?", (chosen.model_dump_json(), guild_id))


_IN_GUILD = "channel_id IN (SELECT channel_id FROM channels WHERE guild_id = :guild)"
_EXPORTED = {
    "settings": "SELECT rules FROM guilds WHERE guild_id = :guild",
    "records": "SELECT system, kind, name, owner_id, in_use, version, body FROM records WHERE guild_id = :guild",
    "channels": """SELECT channels.channel_id, system, clock, version, state FROM channels
                   LEFT JOIN history ON history.channel_id = channels.channel_id AND history.step = live
                   WHERE guild_id = :guild""",
    "seats": f"SELECT * FROM seats WHERE {_IN_GUILD}",
    "history": f"SELECT channel_id, step, at, version, told FROM history WHERE {_IN_GUILD}",
}
_JSON_COLUMNS = {"rules", "body", "clock", "state", "told"}


def export(tx: Transaction, guild_id: int) -> dict[str, list[dict[str, Any]]]:
    """Everything but sealed orders, which are secret, and the snapshots behind undo."""
    exported = {}
    for name, query in _EXPORTED.items():
        cursor = tx.execute(query, {"guild": guild_id})
        columns = [column for column, *_ in cursor.description]
        exported[name] = [
            {c: json.loads(v) if v and c in _JSON_COLUMNS else v for c, v in zip(columns, row, strict=True)}
            for row in cursor
        ]
    return exported


def forget_member(tx: Transaction, guild_id: int, member_id: int) -> None:
    theirs = f"member_id = :member AND {_IN_GUILD}"
    for statement in (
        f"""DELETE FROM orders WHERE EXISTS (SELECT 1 FROM seats WHERE {theirs}
            AND seats.channel_id = orders.channel_id AND seat IN (author, json_extract(body, '$.owner')))""",
        f"UPDATE seats SET member_id = NULL, name = '', away_until = NULL WHERE {theirs}",
        "DELETE FROM records WHERE guild_id = :guild AND owner_id = :member",
        "DELETE FROM uploads WHERE guild_id = :guild AND member_id = :member",
    ):
        tx.execute(statement, {"guild": guild_id, "member": member_id})


def forget(tx: Transaction, guild_id: int) -> None:
    tx.execute("DELETE FROM guilds WHERE guild_id = ?", (guild_id,))


def stored(tx: Transaction) -> set[int]:
    return {guild_id for (guild_id,) in tx.execute("SELECT guild_id FROM guilds")}


def mark_removed(tx: Transaction, guild_ids: Collection[int], at: float) -> None:
    statement = "UPDATE guilds SET removed_at = ? WHERE guild_id = ? AND removed_at IS NULL"
    tx.executemany(statement, [(at, guild_id) for guild_id in guild_ids])


def mark_present(tx: Transaction, guild_ids: Collection[int]) -> None:
    statement = "UPDATE guilds SET removed_at = NULL WHERE guild_id = ? AND removed_at IS NOT NULL"
    tx.executemany(statement, [(guild_id,) for guild_id in guild_ids])


def purge(tx: Transaction, removed_by: float) -> float | None:
    """Delete the servers that removed the bot by then. Returns the next removal's time."""
    tx.execute("DELETE FROM guilds WHERE removed_at <= ?", (removed_by,))
    earliest: float | None = tx.execute("SELECT min(removed_at) FROM guilds WHERE removed_at IS NOT NULL").fetchone()[0]
    return earliest
