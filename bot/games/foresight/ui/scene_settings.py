"""What the scene panel can set by menu, for the whole scene, a vehicle and a place."""

from collections.abc import Mapping, Sequence
from typing import get_args

from bot.core.ui.game import Part, Setting
from bot.core.ui.scene_menus import DEADLINE, FOR_A_VEHICLE, YES_NO, each
from bot.games.foresight.rules.chase.state import Style
from bot.games.foresight.rules.skills import GRADES
from bot.games.foresight.rules.terrain import TERRAINS

_TERRAINS = each(terrain.name for terrain in TERRAINS.values())
_RANGES = each(range(7))
_WEAPONS = ("Revolver", "SL Pistol", "Shotgun", "Submachinegun", "Auto Rifle", "Musket", "Laspistol", "Lasrifle")
_CREWS = [
    ("nobody else", []),
    ("a lookout", [{"name": "Lookout", "role": "lookout"}]),
    *((f"a gunner with a {weapon}", [{"name": "Gunner", "role": "gunner", "weapon": weapon}]) for weapon in _WEAPONS),
]

_SKILL = Setting(
    "skill", "Driver's skill", [("default", None), *((f"{word} ({pcs})", pcs) for word, pcs in GRADES.items())]
)
SETTINGS: Mapping[Part, Sequence[Setting]] = {
    "scene": [
        Setting("range", "Starting range", _RANGES),
        Setting("terrain", "Terrain, until a place says", _TERRAINS),
        DEADLINE,
    ],
    "vehicles": [
        *FOR_A_VEHICLE,
        _SKILL,
        Setting("npc", "NPC style", each(get_args(Style))),
        Setting("range", "Range", [("the scene's", None), *_RANGES]),
        Setting("terrain", "Terrain", [("the scene's", None), *_TERRAINS]),
        Setting("crew", "NPCs aboard", _CREWS),
        Setting("weapon", "Unarmed riders get", [("nothing", None), *each(_WEAPONS)]),
    ],
    "places": [
        Setting("terrain", "Terrain", [("as before", None), *_TERRAINS]),
        Setting("hazard", "Hazard", [("none", 0), *each((-1, -2, -3))]),
        Setting("turning", "Room to turn", YES_NO),
    ],
}


FOR_A_JOURNEY: Mapping[Part, Sequence[Setting]] = {
    "scene": [
        Setting("gap", "Gap to the other side", each(f"{km} km" for km in (5, 10, 20, 40, 80, 150, 300))),
        Setting("familiar", "Familiar country", YES_NO),
        Setting("spares", "Spares to hand", YES_NO),
        DEADLINE,
    ],
    "vehicles": [*FOR_A_VEHICLE, _SKILL, Setting("hasty", "Hasty, as quarry or pursuer", YES_NO)],
    "places": SETTINGS["places"],
}
