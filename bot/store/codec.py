"""Stored JSON carries a version, and is upgraded as it is read."""

import json
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json, to_json

from bot.rules.base import Event, Seat
from bot.rules.scene import Slot
from bot.rules.state import EVENTS

UPGRADES: list[Callable[[Literal["state", "told", "record"], Any], Any]] = []
"""The first takes version 1 to 2, and so on. Add a SQL migration with each, so that an older bot stops."""


class Told(NamedTuple):
    """What one step has to say about one scene."""

    scene: int
    events: list[Event]
    pings: list[Seat]


def version() -> int:
    return len(UPGRADES) + 1


def upgraded(kind: Literal["state", "told", "record"], text: str, stored: int) -> str:
    for upgrade in UPGRADES[stored - 1 :]:
        text = json.dumps(upgrade(kind, json.loads(text)))
    return text


def dump_told(told: Mapping[Slot, Told]) -> str:
    named = {
        slot: {"scene": one.scene, "pings": one.pings, "events": [(type(e).__name__, e) for e in one.events]}
        for slot, one in told.items()
    }
    return to_json(named).decode()


def load_told(text: str, stored: int) -> dict[Slot, Told]:
    return {
        slot: Told(one["scene"], [EVENTS[name].model_validate(e) for name, e in one["events"]], one["pings"])
        for slot, one in from_json(upgraded("told", text, stored)).items()
    }
