"""Prepared scenes in words, and listing, starting, sharing and removing them."""

import re
from collections.abc import Iterable
from math import ceil

from bot.core.play import preparing, records, scene_files
from bot.core.play.context import ActionContext
from bot.core.play.game import GamePlay
from bot.core.rules.base import Refusal
from bot.core.rules.names import find, fold
from bot.core.rules.prepared import PreparedScene, SceneVehicle
from bot.core.ui.cards import Card, File, Menu, Option, details, lines, note, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.game import scene_cards
from bot.core.ui.questions import confirmation
from bot.core.ui.text import SIDE_MARKS, bold, clip, count, duration, escaped, prose

PAGE = 15
"""With the bundled scenes, no more than a menu holds."""


def _vehicle(one: SceneVehicle, notes: Iterable[str | None]) -> str:
    base = one.base if one.base and fold(one.base) != fold(one.name) else None
    title = f"{SIDE_MARKS[one.side]} {bold(one.name)}{f' x {one.count}' if one.count > 1 else ''}"
    return details([title, one.side, escaped(clip(details([base, *notes]), 120))])


def _unfinished(game: GamePlay, scene: PreparedScene) -> str | None:
    try:
        game.preparing.rehearse(scene)
    except Refusal as obstacle:
        return f"⚠️ **It cannot start yet.** {escaped(str(obstacle))}"
    return None


def summary(game: GamePlay, scene: PreparedScene) -> str:
    words = scene_cards(game)
    deadline = f"{duration(scene.deadline)} a turn" if scene.deadline else "no deadline"
    stops = f"{count(len(scene.stops), 'secret stop')}" if scene.stops else None
    route = details([f"Route: {escaped(clip(scene.route, 400))}", escaped(scene.start), stops])
    return lines(
        details([bold(scene.name), *(["a journey"] if scene.route else words.scene_notes(scene)), deadline]),
        f"*{prose(scene.about)}*" if scene.about else None,
        *(_vehicle(one, words.vehicle_notes(one)) for one in scene.vehicles),
        route if scene.route else words.scenery(scene),
        _unfinished(game, scene),
    )


def listing(ctx: ActionContext, page: int) -> Card:
    own = ctx.readable(preparing.model(ctx)).names()
    shown = own[(page - 1) * PAGE : page * PAGE]
    bundled = [scene for name, scene in preparing.bundled(ctx).items() if name not in own]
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
    if not records.look_up(ctx, preparing.model(ctx), name) and find(name, preparing.bundled(ctx)) is not None:
        raise Refusal("That scene comes with the bot, and cannot be removed.")
    stored = records.removable(ctx, records.fetch(ctx, preparing.model(ctx), name))
    return confirmation(f"Remove {bold(stored.record.name)} for good?", "Remove", RemoveScene(record_id=stored.id))


class RemoveScene(Control):
    tag = "remove-scene"

    record_id: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        return note(
            f"{bold(records.remove(ctx, preparing.model(ctx), self.record_id).name)} is removed.", replaces=True
        )


class StartScene(Control):
    tag = "start-scene"

    name: str = ""

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        preparing.start(ctx, preparing.named(ctx, self.name or answers.picked))
