"""Undo and Redo on a card, and the question before an undo that might surprise."""

from typing import cast

from bot.core.play import undo
from bot.core.play.context import ActionContext
from bot.core.play.execution import View
from bot.core.play.scenes import stale
from bot.core.rules.scene import Slot
from bot.core.ui.cards import Button, Card, lines, route
from bot.core.ui.presses import Press, pressed
from bot.core.ui.questions import DONE, confirmation
from bot.core.ui.story import gist
from bot.core.ui.text import Voice


def buttons(view: View) -> list[Button]:
    rewinds, found = view.rewinds, []
    if view.scene:
        asks = not rewinds.shown or rewinds.undo == view.scene.number
        label = "Undo… (GM)" if asks else "Undo more (GM)" if rewinds.next_undone else "Undo this (GM)"
        found.append(Button(label, route("undo", view.slot, rewinds.undo, view.edition)))
    if rewinds.redo:
        found.append(Button("Redo (GM)", route("redo", view.slot, rewinds.redo)))
    return found


def next_up(view: View, voice: Voice) -> str | None:
    told = gist(view.rewinds.next_undone, voice, most=1)
    return f"-# Next to undo: {told[0]}" if told else None


def undo_or_ask(ctx: ActionContext, slot: Slot, step: int | None = None) -> Card | None:
    if not (question := undo.undo(ctx, slot, step)):
        return None
    heading = f"This removes the whole {slot}. Undo its start?" if question.whole_scene else "Take back this action?"
    taken_back = (f"← {line}" for line in gist(question.events, Voice(ctx.seats)))
    id_ = route("undo", slot, question.step, ctx.edition(ctx.latest(slot)), "yes")
    return confirmation(lines(heading, *taken_back), "Undo", id_)


@pressed("undo")
def _undo(ctx: ActionContext, press: Press) -> Card | None:
    slot, (step, *rest) = cast(Slot, press.args[0]), press.args[1:]
    scene = ctx.state.scene(slot)
    if not scene or rest[:1] != [ctx.edition(scene)]:
        raise stale(slot)
    if not rest[1:]:
        return undo_or_ask(ctx, slot, int(step))
    undo.undo(ctx, slot, int(step), confirmed=True)
    return DONE


@pressed("redo")
def _redo(ctx: ActionContext, press: Press) -> None:
    undo.redo(ctx, cast(Slot, press.args[0]), int(press.args[1]))
