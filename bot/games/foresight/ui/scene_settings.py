"""What the scene panel can set by menu, for the whole scene, a vehicle and a place."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

from bot.core.rules.scene import MAX_VEHICLES
from bot.games.foresight.rules.chase.state import Style
from bot.games.foresight.rules.skills import GRADES
from bot.games.foresight.rules.terrain import TERRAINS

Part = Literal["scene", "vehicles", "places"]


class Setting(NamedTuple):
    key: str
    title: str
    choices: Sequence[tuple[str, Any]]
    """Each label, and the value that a file would have."""


def _each(values: Iterable[Any]) -> list[tuple[str, Any]]:
    return [(str(value), value) for value in values]


_TERRAINS = _each(terrain.name for terrain in TERRAINS.values())
_RANGES = _each(range(7))
_WEAPONS = ("Revolver", "SL Pistol", "Shotgun", "Submachinegun", "Auto Rifle", "Musket", "Laspistol", "Lasrifle")
_CREWS = [
    ("nobody else", []),
    ("a lookout", [{"name": "Lookout", "role": "lookout"}]),
    *((f"a gunner with a {weapon}", [{"name": "Gunner", "role": "gunner", "weapon": weapon}]) for weapon in _WEAPONS),
]

SETTINGS: Mapping[Part, Sequence[Setting]] = {
    "scene": [
        Setting("range", "Starting range", _RANGES),
        Setting("terrain", "Terrain, until a place says", _TERRAINS),
        Setting("deadline", "Deadline", [("none", None), *((f"{hours} h", hours) for hours in (1, 12, 24, 48, 72))]),
    ],
    "vehicles": [
        Setting("side", "Side", [("fleeing", "quarry"), ("chasing", "pursuers")]),
        Setting("players", "Open to players", [("yes", True), ("no", False)]),
        Setting("count", "How many", _each(range(1, MAX_VEHICLES))),
        Setting(
            "skill", "Driver's skill", [("default", None), *((f"{word} ({pcs})", pcs) for word, pcs in GRADES.items())]
        ),
        Setting("npc", "NPC style", _each(get_args(Style))),
        Setting("range", "Range", [("the scene's", None), *_RANGES]),
        Setting("terrain", "Terrain", [("the scene's", None), *_TERRAINS]),
        Setting("crew", "NPCs aboard", _CREWS),
        Setting("weapon", "Unarmed riders get", [("nothing", None), *_each(_WEAPONS)]),
    ],
    "places": [
        Setting("terrain", "Terrain", [("as before", None), *_TERRAINS]),
        Setting("hazard", "Hazard", [("none", 0), *_each((-1, -2, -3))]),
        Setting("turning", "Room to turn", [("yes", True), ("no", False)]),
    ],
}
