"""A prepared scene in words, and its forecast."""

from collections.abc import Sequence

from bot.core.play.context import ActionContext
from bot.core.play.forecasts import party_of
from bot.core.rules.base import listed
from bot.core.ui.game import Part, Rehearsal, Setting
from bot.core.ui.text import clip, escaped
from bot.games.foresight.play import forecasting
from bot.games.foresight.rules.chase.state import Chase, Switches
from bot.games.foresight.rules.prepared import Prepared, PreparedVehicle
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.ui.scene_settings import FOR_A_JOURNEY, SETTINGS

ASSUMES = (
    "Drivers play as a steady NPC would. Passengers fire if they might hit, and otherwise guide. "
    "Nobody hinders, patches or tries anything new."
)


def settings(scene: Prepared, part: Part) -> Sequence[Setting]:
    return (FOR_A_JOURNEY if scene.route else SETTINGS)[part]


def _short(weapon: str) -> str:
    return weapon.partition(":")[0]


def scene_notes(scene: Prepared) -> list[str | None]:
    return [f"Range {scene.range}"]


def vehicle_notes(one: PreparedVehicle) -> list[str | None]:
    crew = [f"{hand.name}{f' ({_short(hand.weapon)})' if hand.weapon else ''}" for hand in one.crew]
    return [
        "for players" if one.players else f"{one.npc} NPC",
        f"PCS {one.skill}" if one.skill else None,
        f"Range {one.range}" if one.range is not None else None,
        one.terrain,
        "hasty" if one.hasty else None if one.speed is None else f"steady at {one.speed:g} km/h",
        f"unarmed riders get: {_short(one.weapon)}" if one.weapon else None,
        f"crew: {listed(crew)}" if crew else None,
    ]


def scenery(scene: Prepared) -> str:
    places = [
        escaped(clip(place.name, 30))
        + f" ({TERRAINS[place.terrain].name}{f', hazard {place.hazard}' * bool(place.hazard)})"
        for place in scene.itinerary()
    ]
    return f"Places: {' → '.join(places)}" if places else f"Terrain: {scene.terrain}"


def rehearsal(ctx: ActionContext, scene: Prepared | None) -> Rehearsal:
    chase = forecasting.with_a_party(scene.rehearsed(ctx.settings_of(Switches)) if scene else ctx.running(Chase))
    crashes = "crashes" if party_of(chase)[0].handling == "drive" else "falls"
    return Rehearsal(chase, forecasting.play_once, ASSUMES, crashes=crashes)
