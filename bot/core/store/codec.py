"""Events as stored JSON."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic_core import from_json, to_json

from bot.core.rules.base import Event, Seat
from bot.core.rules.scene import Slot
from bot.core.rules.state import EVENTS
from bot.migrations import MIGRATIONS

VERSION = len(MIGRATIONS)


class SceneNews(NamedTuple):
    """What one step has to say about one scene."""

    scene: int
    events: list[Event]
    pings: list[Seat]


def dump_news(news: Mapping[Slot, SceneNews]) -> str:
    named = {
        slot: {"scene": one.scene, "pings": one.pings, "events": [(type(e).__name__, e) for e in one.events]}
        for slot, one in news.items()
    }
    return to_json(named).decode()


def load_news(text: str) -> dict[Slot, SceneNews]:
    return {
        slot: SceneNews(one["scene"], [EVENTS[name].model_validate(e) for name, e in one["events"]], one["pings"])
        for slot, one in from_json(text).items()
    }
