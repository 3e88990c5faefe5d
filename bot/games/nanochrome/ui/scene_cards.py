"""A prepared scene in words, its panel's menus, and its forecast."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal, listed
from bot.core.ui.game import Part, Rehearsal, Setting
from bot.core.ui.scene_menus import DEADLINE, FOR_A_VEHICLE, YES_NO, each
from bot.core.ui.text import clip, count, escaped
from bot.games.nanochrome.play import forecasting
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.people import DiceSetting
from bot.games.nanochrome.rules.prepared import Prepared, PreparedVehicle
from bot.games.nanochrome.rules.vehicles import SPEEDS
from bot.games.nanochrome.rules.weapons import STOCK

ASSUMES = (
    "Everyone shoots if they can do harm, and drivers otherwise evade. Passengers try a stunt when one would change "
    "how it stands, and guide if they have nothing else to do. Nobody rams."
)
_SPEEDS = each(speed.name for speed in SPEEDS[1:])
_CREWS = [
    ("nobody else", []),
    *((f"one with {name}", [{"name": "Gunner", "weapon": name}]) for name in STOCK),
    *((f"two with {name}", [{"name": f"Gunner {number}", "weapon": name} for number in (1, 2)]) for name in STOCK),
]
_SETTINGS: Mapping[Part, Sequence[Setting]] = {
    "scene": [
        Setting("rounds", "Rounds", each(range(1, 11))),
        Setting("traffic", "Traffic allows", [("any speed", None), *_SPEEDS[:-1]]),
        Setting("tight_streets", "Tight streets", YES_NO),
        DEADLINE,
    ],
    "vehicles": [
        *FOR_A_VEHICLE,
        Setting("escort", "An escort", YES_NO),
        Setting("rigged", "Driven by a rigger", YES_NO),
        Setting("loaded", "Heavy load", YES_NO),
        Setting("skill", "Driver's bonus", [("default", None), *each(range(7))]),
        Setting("crew", "NPCs aboard", _CREWS),
        Setting("weapon", "Unarmed players get", [("nothing", None), *each(STOCK)]),
    ],
    "places": [
        Setting("difficulty", "Obstacle's difficulty", [("no obstacle", None), *each(range(7, 20, 2))]),
        Setting("speed", "A collision is", _SPEEDS),
    ],
}


def settings(scene: Prepared, part: Part) -> Sequence[Setting]:
    return _SETTINGS[part]


def scene_notes(scene: Prepared) -> list[str | None]:
    return [
        count(scene.rounds, "round"),
        f"traffic allows {scene.traffic}" if scene.traffic else None,
        "tight streets" if scene.tight_streets else None,
    ]


def vehicle_notes(one: PreparedVehicle) -> list[str | None]:
    crew = [hand.name + (f" ({hand.weapon.partition(':')[0]})" if hand.weapon else "") for hand in one.crew]
    return [
        "for players" if one.players else "NPC",
        "escort" if one.escort else None,
        "rigged" if one.rigged else None,
        "heavy load" if one.loaded else None,
        None if one.skill is None else f"bonus {one.skill:+}",
        f"unarmed players get: {one.weapon.partition(':')[0]}" if one.weapon else None,
        f"crew: {listed(crew)}" if crew else None,
    ]


def scenery(scene: Prepared) -> str | None:
    places = [
        escaped(clip(one.name, 30)) + (f" (obstacle {one.difficulty})" if one.difficulty else "")
        for one in scene.places
    ]
    return f"Places: {' → '.join(places)}" if places else None


def rehearsal(ctx: ActionContext, scene: Prepared | None) -> Rehearsal:
    chase = scene.set_up(Chase())[0] if scene else ctx.running(Chase)
    if not chase.in_rounds:
        raise Refusal("There are no rounds left to forecast. Press Play it out first.")
    play = partial(forecasting.play_once, choice=ctx.settings_of(DiceSetting).dice)
    return Rehearsal(forecasting.with_a_party(chase), play, ASSUMES, crashes="loses their vehicle", dies="is down")
