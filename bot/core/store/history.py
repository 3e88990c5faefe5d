"""A channel's history. Each step holds what was told, and a snapshot of each scene that it changed."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.core.rules.base import Event
from bot.core.rules.scene import Scene, Slot
from bot.core.rules.state import State
from bot.core.store import codec
from bot.core.store.codec import SceneNews
from bot.core.store.database import Transaction


class Step(NamedTuple):
    number: int
    at: float
    back: Mapping[Slot, int]
    """For each scene that it changed, the step that undoing it returns to, or 0 for none."""
    old_versions: Sequence[int]
    news: Mapping[Slot, SceneNews]

    def events_for(self, slot: Slot) -> Sequence[Event]:
        """The step that turns a pursuit into a chase changes the journey too, but tells only of the chase."""
        return (self.news.get(slot) or next(iter(self.news.values()))).events


def append(tx: Transaction, channel_id: int, step: Step, state: State) -> None:
    snapshot = state.model_dump_json(include={str(slot) for slot in step.back}) if step.back else None
    links = json.dumps(step.back), json.dumps(step.old_versions)
    tx.execute(
        "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (channel_id, step.number, step.at, codec.VERSION, *links, codec.dump_news(step.news), snapshot),
    )


def scene(tx: Transaction, channel_id: int, slot: Slot, number: int) -> Scene | None:
    """A scene as a step left it."""
    row = tx.execute("SELECT state FROM history WHERE channel_id = ? AND step = ?", (channel_id, number)).fetchone()
    return State.model_validate_json(row[0]).scene(slot) if row and row[0] else None


def _steps(tx: Transaction, channel_id: int, condition: str, *values: object) -> Iterator[Step]:
    query = f"SELECT step, at, back, old_versions, news FROM history WHERE channel_id = ? AND {condition}"
    for number, at, back, old_versions, news in tx.execute(query, (channel_id, *values)):
        yield Step(number, at, json.loads(back), json.loads(old_versions), codec.load_news(news))


def since(tx: Transaction, channel_id: int, first: int) -> list[Step]:
    return list(_steps(tx, channel_id, "step >= ? ORDER BY step", first))


def step(tx: Transaction, channel_id: int, number: int) -> Step:
    (found,) = _steps(tx, channel_id, "step = ?", number)
    return found


def of_scene(tx: Transaction, channel_id: int, slot: Slot, scene: int) -> Iterator[Step]:
    """The steps that tell of a scene, read one at a time."""
    return _steps(tx, channel_id, "step >= ?2 AND json_extract(news, ?3) = ?2 ORDER BY step", scene, f"$.{slot}.scene")


def last_undone(tx: Transaction, channel_id: int, slot: Slot, live: int) -> Step | None:
    """The newest step that went on from a scene's live one. It can only have been undone."""
    condition = "step > ?2 AND json_extract(back, ?3) = ?2 ORDER BY step DESC LIMIT 1"
    return next(iter(list(_steps(tx, channel_id, condition, live, f"$.{slot}"))), None)


def latest(tx: Transaction, channel_id: int, slot: Slot) -> Step:
    """The newest step that tells of a slot's scene."""
    (found,) = _steps(tx, channel_id, "json_extract(news, ?) NOT NULL ORDER BY step DESC LIMIT 1", f"$.{slot}")
    return found
