"""What a member has been asked to confirm. Each has one at a time."""

from bot.core.store import guilds
from bot.core.store.database import Transaction

_ONE = "FROM proposals WHERE guild_id = ? AND member_id = ? AND proposal_id = ?"


def keep(tx: Transaction, guild_id: int, member_id: int, proposal_id: int, content: bytes) -> None:
    guilds.ensure(tx, guild_id)
    tx.execute("INSERT OR REPLACE INTO proposals VALUES (?, ?, ?, ?)", (guild_id, member_id, proposal_id, content))


def read(tx: Transaction, guild_id: int, member_id: int, proposal_id: int) -> bytes | None:
    row = tx.execute(f"SELECT content {_ONE}", (guild_id, member_id, proposal_id)).fetchone()
    return row[0] if row else None


def discard(tx: Transaction, guild_id: int, member_id: int, proposal_id: int) -> None:
    tx.execute(f"DELETE {_ONE}", (guild_id, member_id, proposal_id))
