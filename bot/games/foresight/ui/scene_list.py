"""Prepared scenes in words, and listing, starting, sharing and removing them."""

import re
from math import ceil

from bot.core.play import records
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal, listed
from bot.core.rules.names import find, fold
from bot.core.ui.cards import Card, File, Menu, Option, details, lines, note, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.questions import confirmation
from bot.core.ui.text import SIDE_MARKS, bold, clip, duration, escaped, prose
from bot.games.foresight.play import preparing, scene_files
from bot.games.foresight.rules.chase.state import Switches
from bot.games.foresight.rules.prepared import Prepared, PreparedVehicle
from bot.games.foresight.rules.terrain import TERRAINS

PAGE = 19
"""With the bundled scenes, as many as a menu holds."""


def _short(weapon: str) -> str:
    return weapon.partition(":")[0]


def _vehicle(one: PreparedVehicle) -> str:
    crew = [f"{hand.name}{f' ({_short(hand.weapon)})' if hand.weapon else ''}" for hand in one.crew]
    notes = [
        one.base if one.base and fold(one.base) != fold(one.name) else None,
        "for players" if one.players else f"{one.npc} NPC",
        f"PCS {one.skill}" if one.skill else None,
        f"Range {one.range}" if one.range is not None else None,
        one.terrain,
        f"unarmed riders get: {_short(one.weapon)}" if one.weapon else None,
        f"crew: {listed(crew)}" if crew else None,
    ]
    title = f"{SIDE_MARKS[one.side]} {bold(one.name)}{f' x {one.count}' if one.count > 1 else ''}"
    return details([title, one.side, escaped(clip(details(notes), 120))])


def _unfinished(scene: Prepared) -> str | None:
    try:
        scene.rehearsed(Switches())
    except Refusal as obstacle:
        return f"⚠️ **It cannot start yet.** {escaped(str(obstacle))}"
    return None


def summary(scene: Prepared) -> str:
    places = [
        escaped(clip(place.name, 30))
        + f" ({TERRAINS[place.terrain].name}{f', hazard {place.hazard}' * bool(place.hazard)})"
        for place in scene.route()
    ]
    deadline = f"{duration(scene.deadline)} a turn" if scene.deadline else "no deadline"
    return lines(
        details([bold(scene.name), f"Range {scene.range}", deadline]),
        f"*{prose(scene.about)}*" if scene.about else None,
        *map(_vehicle, scene.vehicles),
        f"Places: {' → '.join(places)}" if places else f"Terrain: {scene.terrain}",
        _unfinished(scene),
    )


def listing(ctx: ActionContext, page: int) -> Card:
    ctx.require_system("foresight")
    own = ctx.readable(Prepared).names()
    shown = own[(page - 1) * PAGE : page * PAGE]
    bundled = [scene for name, scene in scene_files.bundled().items() if name not in own]
    more = f" Page {page} of {ceil(len(own) / PAGE)}: see the page option." if len(own) > PAGE else ""
    text = paragraphs(
        lines("**Your scenes**", ", ".join(map(escaped, shown)) + more if own else "None yet. Try `/scene new`."),
        lines("**Ready to play**", *(f"{bold(scene.name)} · {escaped(scene.about)}" for scene in bundled)),
    )
    options = [Option(name, name) for name in (*shown, *(scene.name for scene in bundled))]
    return Card(text, [Menu("Start one here", StartScene(), options)])


def export(ctx: ActionContext, name: str) -> Card:
    scene = preparing.named(ctx, name)
    file = File(f"{re.sub('[^a-z0-9]+', '-', fold(scene.name)).strip('-') or 'scene'}.toml", scene_files.export(scene))
    return Card(f"{bold(scene.name)}, for `/scene import` in any server.", layout="note", file=file)


def ask_to_remove(ctx: ActionContext, name: str) -> Card:
    if not records.look_up(ctx, Prepared, name) and find(name, scene_files.bundled()) is not None:
        raise Refusal("That scene comes with the bot, and cannot be removed.")
    stored = records.removable(ctx, records.fetch(ctx, Prepared, name))
    return confirmation(f"Remove {bold(stored.record.name)} for good?", "Remove", RemoveScene(record_id=stored.id))


class RemoveScene(Control):
    tag = "remove-scene"

    record_id: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        return note(f"{bold(records.remove(ctx, Prepared, self.record_id).name)} is removed.", replaces=True)


class StartScene(Control):
    tag = "start-scene"

    name: str = ""

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        preparing.start(ctx, preparing.named(ctx, self.name or answers.picked))
