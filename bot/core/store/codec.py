"""Events and snapshots as stored JSON."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pydantic_core import from_json, to_json

from bot.core.rules.base import Event, Seat
from bot.core.rules.game import GameRules, Games
from bot.core.rules.scene import Scene, Slot

VERSION = 2
"""Of the stored shapes. Each has a migration."""


class SceneNews(NamedTuple):
    """What one step has to say about one scene."""

    scene: int
    events: list[Event]
    pings: list[Seat]


def dump_scenes(scenes: Iterable[Scene]) -> str:
    return to_json({scene.slot: scene for scene in scenes}).decode()


def dump_news(games: Games[GameRules], news: Mapping[Slot, SceneNews]) -> str:
    named = {
        slot: {"scene": scene, "pings": pings, "events": [(games.event_key(event), event) for event in events]}
        for slot, (scene, events, pings) in news.items()
    }
    return to_json(named).decode()


def load_news(games: Games[GameRules], text: str) -> dict[Slot, SceneNews]:
    news = {}
    for slot, stored in from_json(text).items():
        events = [games.event_type(key).model_validate(fields) for key, fields in stored["events"]]
        news[slot] = SceneNews(stored["scene"], events, stored["pings"])
    return news
