"""What the bot has already done with Discord."""

from bot.core.store.database import Transaction

_A_DAY = 86_400_000 << 22
"""In Discord's ids, whose high bits count milliseconds."""


def was_handled(tx: Transaction, interaction_id: int) -> bool:
    return bool(tx.execute("SELECT 1 FROM handled WHERE interaction_id = ?", (interaction_id,)).fetchone())


def mark_handled(tx: Transaction, interaction_id: int) -> None:
    tx.execute("INSERT INTO handled VALUES (?)", (interaction_id,))
    tx.execute("DELETE FROM handled WHERE interaction_id < ?", (interaction_id - _A_DAY,))


def synced_digest(tx: Transaction, application_id: int) -> str | None:
    row = tx.execute("SELECT digest FROM synced WHERE application_id = ?", (application_id,)).fetchone()
    return row[0] if row else None


def mark_synced(tx: Transaction, application_id: int, digest: str) -> None:
    tx.execute("INSERT OR REPLACE INTO synced VALUES (?, ?)", (application_id, digest))
