"""What is known of a scene outside its snapshots, so that undo leaves it alone."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.core.rules.base import Seat
from bot.core.store.database import Transaction


class Notes(NamedTuple):
    gm: Seat | None = None
    """After a handover."""
    clock: str = "{}"
    rewinds: int = 0
    """Each undo or redo makes earlier buttons stale."""
    next_id: int = 0
    """Lower ids have been used, if only in what was undone."""
    recalled: tuple[Sequence[int], ...] = ()
    """The id of each garage vehicle that its owner took back, and the step at which they did."""


def load_notes(tx: Transaction, channel_id: int, scene: int) -> Notes:
    row = tx.execute(
        "SELECT gm, clock, rewinds, next_id, recalled FROM scenes WHERE channel_id = ? AND number = ?",
        (channel_id, scene),
    ).fetchone()
    return Notes._make([*row[:-1], tuple(json.loads(row[-1]))]) if row else Notes()


def save_notes(tx: Transaction, channel_id: int, scene: int, notes: Notes) -> None:
    tx.execute(
        "INSERT OR REPLACE INTO scenes VALUES (?, ?, ?, ?, ?, ?, ?)",
        (channel_id, scene, *notes[:-1], json.dumps(notes.recalled)),
    )
