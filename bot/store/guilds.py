"""A server's settings, and its data as a whole: export and erasure."""

from collections.abc import Collection, Iterator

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
    "settings": ("rules", "guilds WHERE guild_id = :guild"),
    "records": ("system kind name owner_id in_use version body", "records WHERE guild_id = :guild"),
    "channels": (
        "channel_id system version state",
        """(SELECT channel_id, guild_id, system, value AS step FROM channels LEFT JOIN json_each(live))
           LEFT JOIN history USING (channel_id, step) WHERE guild_id = :guild""",
    ),
    "seats": ("channel_id seat member_id name away_until", f"seats WHERE {_IN_GUILD}"),
    "history": ("channel_id step at version told", f"history WHERE {_IN_GUILD}"),
}
_JSON_COLUMNS = {"rules", "body", "clock", "gms", "state", "told"}


def export(tx: Transaction, guild_id: int) -> Iterator[tuple[str, str]]:
    """A JSON array for each table. Sealed orders are secret, and the snapshots behind undo are left out."""
    for name, (columns, rows) in _EXPORTED.items():
        fields = ", ".join(f"'{one}', {f'json({one})' if one in _JSON_COLUMNS else one}" for one in columns.split())
        query = f"SELECT json_group_array(json_object({fields})) FROM {rows}"
        yield name, tx.execute(query, {"guild": guild_id}).fetchone()[0]


def forget_member(tx: Transaction, guild_id: int, member_id: int) -> None:
    theirs = f"member_id = :member AND {_IN_GUILD}"
    for statement in (
        f"""DELETE FROM orders WHERE EXISTS (SELECT 1 FROM seats WHERE {theirs}
            AND seats.channel_id = orders.channel_id AND seat IN (author, json_extract(body, '$.owner')))""",
        f"UPDATE seats SET member_id = NULL, name = '', away_until = NULL WHERE {theirs}",
        "DELETE FROM records WHERE guild_id = :guild AND owner_id = :member",
        "DELETE FROM proposals WHERE guild_id = :guild AND member_id = :member",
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
