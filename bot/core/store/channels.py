"""A channel's row, its seats and its sealed orders."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.rules.base import Seat
from bot.core.rules.scene import GameKey, Slot
from bot.core.store import guilds
from bot.core.store.database import Transaction


class Posted(NamedTuple):
    """A scene's newest card, and the steps that it tells."""

    message_id: int
    first: int
    last: int
    scene: int = 0
    apart: bool = False
    """Its story was too long to share the message, and went ahead of it."""


@dataclass
class Channel:
    channel_id: int
    guild_id: int
    step: int = 0
    posted: int = 0
    deadline: float | None = None
    due_at: float | None = None
    post_at: float | None = None
    live: dict[Slot, int] = field(default_factory=dict)
    """The step that holds each scene's state."""
    cards: dict[Slot, Posted] = field(default_factory=dict)
    awaited: dict[str, list[Seat]] = field(default_factory=dict)
    """By slot, and under "soon" those who could seal orders."""


class SeatHolder(NamedTuple):
    member_id: int | None
    """None once the member has asked to be forgotten."""
    name: str
    away_until: float | None = None


def load(tx: Transaction, guild_id: int, channel_id: int) -> Channel:
    row = tx.execute(
        """SELECT step, posted, deadline, due_at, post_at, live, cards, awaited
           FROM channels WHERE channel_id = ? AND guild_id = ?""",
        (channel_id, guild_id),
    ).fetchone()
    if not row:
        return Channel(channel_id, guild_id)
    step, posted, deadline, due_at, post_at = row[:5]
    live, cards, awaited = map(json.loads, row[5:])
    cards = {slot: Posted(*card) for slot, card in cards.items()}
    return Channel(channel_id, guild_id, step, posted, deadline, due_at, post_at, live, cards, awaited)


def ensure(tx: Transaction, guild_id: int, channel_id: int) -> None:
    guilds.ensure(tx, guild_id)
    tx.execute("INSERT OR IGNORE INTO channels (channel_id, guild_id) VALUES (?, ?)", (channel_id, guild_id))


def save(tx: Transaction, channel: Channel) -> None:
    tx.execute(
        """UPDATE channels SET step = :step, live = :live, deadline = :deadline, due_at = :due_at, post_at = :post_at,
           awaited = :awaited WHERE channel_id = :channel_id""",
        vars(channel) | {"awaited": json.dumps(channel.awaited), "live": json.dumps(channel.live)},
    )


def set_system(tx: Transaction, guild_id: int, channel_id: int, system: GameKey | None) -> None:
    ensure(tx, guild_id, channel_id)
    tx.execute("UPDATE channels SET system = ? WHERE channel_id = ?", (system, channel_id))


def mark_posted(tx: Transaction, channel_id: int, step: int, cards: dict[Slot, Posted]) -> None:
    tx.execute(
        """UPDATE channels SET posted = ?1, post_at = iif(step > ?1, post_at, NULL), cards = json_patch(cards, ?2)
           WHERE channel_id = ?3""",
        (step, json.dumps(cards), channel_id),
    )


def postpone(tx: Transaction, channel_id: int, until: float | None, cards: dict[Slot, Posted]) -> None:
    """Keep the cards that did get through. With no time, the rest wait for the channel's next action."""
    tx.execute(
        "UPDATE channels SET post_at = ?, cards = json_patch(cards, ?) WHERE channel_id = ?",
        (until, json.dumps(cards), channel_id),
    )


def due(tx: Transaction, now: float, owed_by: float) -> list[tuple[int, int]]:
    """The server and channel of each clock that has struck and each card that is owed."""
    return tx.execute(
        """SELECT guild_id, channel_id FROM channels WHERE due_at <= ?
           UNION SELECT guild_id, channel_id FROM channels INDEXED BY channels_post WHERE post_at <= ?""",
        (now, owed_by),
    ).fetchall()


def next_due(tx: Transaction, after: float) -> list[float | None]:
    """When the next clock is due, and when the next owed card is tried."""
    query = """SELECT (SELECT min(due_at) FROM channels WHERE due_at > ?1),
                      (SELECT min(post_at) FROM channels WHERE post_at > ?1)"""
    return list(tx.execute(query, (after,)).fetchone())


def awaiting(tx: Transaction, guild_id: int, member_id: int) -> list[tuple[Channel, Seat]]:
    rows = tx.execute(
        """SELECT channel_id, seat FROM seats CROSS JOIN channels USING (channel_id)
           WHERE member_id = ? AND guild_id = ?
             AND EXISTS (SELECT 1 FROM json_tree(awaited) WHERE atom = seat)
           ORDER BY due_at IS NULL, due_at""",
        (member_id, guild_id),
    )
    return [(load(tx, guild_id, channel_id), seat) for channel_id, seat in rows.fetchall()]


def in_play(tx: Transaction, guild_id: int, member_id: int) -> list[int]:
    """The channels where a member has a seat, and a scene waits for anyone."""
    rows = tx.execute(
        """SELECT channel_id FROM seats CROSS JOIN channels USING (channel_id)
           WHERE member_id = ? AND guild_id = ? AND EXISTS (SELECT 1 FROM json_tree(awaited) WHERE atom)""",
        (member_id, guild_id),
    )
    return [channel_id for (channel_id,) in rows]


def seats(tx: Transaction, channel_id: int) -> dict[Seat, SeatHolder]:
    rows = tx.execute("SELECT seat, member_id, name, away_until FROM seats WHERE channel_id = ?", (channel_id,))
    return {seat: SeatHolder(*holder) for seat, *holder in rows}


def save_seat(tx: Transaction, channel_id: int, seat: Seat, holder: SeatHolder) -> None:
    tx.execute("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?)", (channel_id, seat, *holder))


_OF_MEMBER = "member_id = ? AND (SELECT guild_id FROM channels WHERE channel_id = seats.channel_id) = ?"


def away_until(tx: Transaction, guild_id: int, member_id: int) -> float | None:
    query = f"SELECT max(away_until) FROM seats WHERE {_OF_MEMBER}"
    until: float | None = tx.execute(query, (member_id, guild_id)).fetchone()[0]
    return until


def set_away(tx: Transaction, guild_id: int, member_id: int, until: float | None) -> None:
    tx.execute(f"UPDATE seats SET away_until = ? WHERE {_OF_MEMBER}", (until, member_id, guild_id))


def orders(tx: Transaction, channel_id: int, scene: int) -> dict[int, str]:
    return dict(tx.execute("SELECT person, body FROM orders WHERE channel_id = ? AND scene = ?", (channel_id, scene)))


def save_orders(tx: Transaction, channel_id: int, scene: int, person: int, author: Seat, body: str) -> None:
    tx.execute("INSERT OR REPLACE INTO orders VALUES (?, ?, ?, ?, ?)", (channel_id, scene, person, author, body))
