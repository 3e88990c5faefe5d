"""Times when players could not act: the bot was down or cut off, or its storage refused their moves."""

from bot.core.store.database import Transaction

_KEPT_SECONDS = 2 * 365 * 86_400


def last_alive(tx: Transaction) -> float | None:
    alive_at: float | None = tx.execute("SELECT alive_at FROM uptime").fetchone()[0]
    return alive_at


def mark_alive(tx: Transaction, now: float) -> None:
    tx.execute("UPDATE uptime SET alive_at = ?", (now,))


def record(tx: Transaction, began: float, ended: float) -> None:
    """Add an outage, or lengthen the one that began then."""
    tx.execute("INSERT OR REPLACE INTO outages VALUES (?, ?)", (began, ended))
    tx.execute("DELETE FROM outages WHERE began < ?1 AND ended < ?1", (ended - _KEPT_SECONDS,))


def seconds_since(tx: Transaction, since: float) -> float:
    """How long the bot has been out since then. Outages that overlap count once."""
    lost, reached = 0.0, since
    for began, ended in tx.execute("SELECT began, ended FROM outages WHERE ended > ? ORDER BY began", (since,)):
        lost += max(0, ended - max(began, reached))
        reached = max(reached, ended)
    return lost
