"""The scene panel's menus that every game has."""

from collections.abc import Iterable
from typing import Any

from bot.core.rules.scene import MAX_VEHICLES
from bot.core.ui.game import Setting


def each(values: Iterable[Any]) -> list[tuple[str, Any]]:
    return [(str(value), value) for value in values]


YES_NO = [("yes", True), ("no", False)]
DEADLINE = Setting("deadline", "Deadline", [("none", None), *((f"{hours} h", hours) for hours in (1, 12, 24, 48, 72))])
FOR_A_VEHICLE = [
    Setting("side", "Side", [("fleeing", "quarry"), ("chasing", "pursuers")]),
    Setting("players", "Open to players", YES_NO),
    Setting("count", "How many", each(range(1, MAX_VEHICLES))),
]
