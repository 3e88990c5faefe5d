"""A server's settings, and whether it still has the bot."""

from collections.abc import Collection

from bot.core.rules.scene import GameKey
from bot.core.rules.state import ServerSettings
from bot.core.store.database import Transaction


def ensure(tx: Transaction, guild_id: int) -> None:
    tx.execute("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", (guild_id,))


def settings(
    tx: Transaction, guild_id: int, channel_id: int, parent_id: int | None
) -> tuple[ServerSettings, GameKey | None]:
    """The server's settings, and the channel's own system if it or its parent has one."""
    text, system = tx.execute(
        """SELECT (SELECT rules FROM guilds WHERE guild_id = ?),
                  coalesce((SELECT system FROM channels WHERE channel_id = ?),
                           (SELECT system FROM channels WHERE channel_id = ?))""",
        (guild_id, channel_id, parent_id),
    ).fetchone()
    return ServerSettings.model_validate_json(text or "{}"), system


def save_settings(tx: Transaction, guild_id: int, chosen: ServerSettings) -> None:
    ensure(tx, guild_id)
    tx.execute("UPDATE guilds SET rules = ? WHERE guild_id = ?", (chosen.model_dump_json(), guild_id))


def stored(tx: Transaction) -> set[int]:
    return {guild_id for (guild_id,) in tx.execute("SELECT guild_id FROM guilds")}


def mark_removed(tx: Transaction, guild_ids: Collection[int], at: float) -> None:
    statement = "UPDATE guilds SET removed_at = ? WHERE guild_id = ? AND removed_at IS NULL"
    tx.executemany(statement, [(at, guild_id) for guild_id in guild_ids])


def mark_present(tx: Transaction, guild_ids: Collection[int]) -> None:
    statement = "UPDATE guilds SET removed_at = NULL WHERE guild_id = ? AND removed_at IS NOT NULL"
    tx.executemany(statement, [(guild_id,) for guild_id in guild_ids])


def removed_by(tx: Transaction, time: float) -> list[int]:
    """The servers that removed the bot at or before this time."""
    return [guild_id for (guild_id,) in tx.execute("SELECT guild_id FROM guilds WHERE removed_at <= ?", (time,))]


def earliest_removal(tx: Transaction) -> float | None:
    earliest: float | None = tx.execute("SELECT min(removed_at) FROM guilds WHERE removed_at IS NOT NULL").fetchone()[0]
    return earliest
