"""A channel's history. Each step holds what was told, and a snapshot of each scene that it changed."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.core.rules.base import Event
from bot.core.rules.game import GameRules, Games
from bot.core.rules.scene import Scene, Slot
from bot.core.rules.state import State
from bot.core.store import codec
from bot.core.store.codec import SceneNews
from bot.core.store.database import Transaction
from bot.core.store.packing import pack, unpack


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


class History(NamedTuple):
    tx: Transaction
    games: Games[GameRules]
    channel_id: int

    def append(self, step: Step, state: State) -> None:
        changed = [scene for scene in state.scenes if scene.slot in step.back]
        links = json.dumps(step.back), json.dumps(step.old_versions)
        about = json.dumps({slot: news.scene for slot, news in step.news.items()})
        contents = pack(codec.dump_news(self.games, step.news)), pack(codec.dump_scenes(changed)) if changed else None
        self.tx.execute(
            "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (self.channel_id, step.number, step.at, codec.VERSION, *links, about, *contents),
        )

    def scene(self, slot: Slot, number: int) -> Scene | None:
        """A scene as a step left it."""
        query = "SELECT state FROM history WHERE channel_id = ? AND step = ?"
        row = self.tx.execute(query, (self.channel_id, number)).fetchone()
        return self.games.read_state(unpack(row[0])).scene(slot) if row and row[0] else None

    def _steps(self, condition: str, *values: object) -> Iterator[Step]:
        query = f"SELECT step, at, back, old_versions, news FROM history WHERE channel_id = ? AND {condition}"
        for number, at, back, old_versions, news in self.tx.execute(query, (self.channel_id, *values)):
            yield Step(
                number, at, json.loads(back), json.loads(old_versions), codec.load_news(self.games, unpack(news))
            )

    def step(self, number: int) -> Step:
        (found,) = self._steps("step = ?", number)
        return found

    def since(self, first: int) -> list[Step]:
        return list(self._steps("step >= ? ORDER BY step", first))

    def of_scene(self, slot: Slot, scene: int) -> Iterator[Step]:
        """The steps that tell of a scene, read one at a time."""
        return self._steps("step >= ?2 AND json_extract(about, ?3) = ?2 ORDER BY step", scene, f"$.{slot}")

    def latest(self, slot: Slot) -> Step:
        """The newest step that tells of a slot's scene."""
        (found,) = self._steps("json_extract(about, ?) NOT NULL ORDER BY step DESC LIMIT 1", f"$.{slot}")
        return found

    def line(self, slot: Slot, first: int, last: int) -> list[int]:
        """The steps that led from one of a scene's states to a later one, without those that were undone."""
        query = "SELECT step, json_extract(back, ?) FROM history WHERE channel_id = ? AND step BETWEEN ? AND ?"
        back, steps = dict(self.tx.execute(query, (f"$.{slot}", self.channel_id, first, last))), [last]
        while steps[-1] > first:
            steps.append(back[steps[-1]])
        return steps[::-1]

    def last_undone(self, slot: Slot, live: int) -> Step | None:
        """The newest step that went on from a scene's live one. It can only have been undone."""
        condition = "step > ?2 AND json_extract(back, ?3) = ?2 ORDER BY step DESC LIMIT 1"
        found = list(self._steps(condition, live, f"$.{slot}"))
        return found[0] if found else None
