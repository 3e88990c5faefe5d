"""Events as stored JSON."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic_core import from_json, to_json

from bot.core.rules.base import Event, Seat
from bot.core.rules.scene import Slot
from bot.core.rules.state import EVENTS
from bot.migrations import MIGRATIONS

VERSION = len(MIGRATIONS)


class Told(NamedTuple):
    """What one step has to say about one scene."""

    scene: int
    events: list[Event]
    pings: list[Seat]


def dump_told(told: Mapping[Slot, Told]) -> str:
    named = {
        slot: {"scene": one.scene, "pings": one.pings, "events": [(type(e).__name__, e) for e in one.events]}
        for slot, one in told.items()
    }
    return to_json(named).decode()


def load_told(text: str) -> dict[Slot, Told]:
    return {
        slot: Told(one["scene"], [EVENTS[name].model_validate(e) for name, e in one["events"]], one["pings"])
        for slot, one in from_json(text).items()
    }
