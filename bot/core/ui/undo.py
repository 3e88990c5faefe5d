"""Undo and Redo on a card, and the question before an undo that might surprise."""

from bot.core.play import undo
from bot.core.play.context import ActionContext
from bot.core.play.scenes import stale
from bot.core.play.views import View
from bot.core.rules.scene import Slot
from bot.core.ui.cards import Button, Card, lines
from bot.core.ui.controls import Answers, Control
from bot.core.ui.questions import DONE, confirmation
from bot.core.ui.story import gist
from bot.core.ui.voice import Voice


def buttons(view: View) -> list[Button]:
    rewinds, found = view.rewinds, []
    if view.scene:
        asks = not rewinds.shown or rewinds.undo == view.scene.number
        label = "Undo… (GM)" if asks else "Undo more (GM)" if rewinds.next_undone else "Undo this (GM)"
        found.append(Button(label, Undo(slot=view.slot, step=rewinds.undo, edition=view.edition)))
    if rewinds.redo:
        found.append(Button("Redo (GM)", Redo(slot=view.slot, step=rewinds.redo)))
    return found


def next_up(view: View, voice: Voice) -> str | None:
    told = gist(view.rewinds.next_undone, voice, most=1)
    return f"-# Next to undo: {told[0]}" if told else None


def undo_or_ask(ctx: ActionContext, slot: Slot, step: int | None = None) -> Card | None:
    if not (question := undo.undo(ctx, slot, step)):
        return None
    heading = f"This removes the whole {slot}. Undo its start?" if question.whole_scene else "Take back this action?"
    voice = Voice(ctx.games, ctx.channel.seats, scene=ctx.channel.latest(slot))
    taken_back = (f"← {line}" for line in gist(question.events, voice))
    yes = Undo(slot=slot, step=question.step, edition=ctx.channel.edition(ctx.channel.latest(slot)), confirmed=True)
    return confirmation(lines(heading, *taken_back), "Undo", yes)


class Undo(Control):
    tag = "undo"

    slot: Slot
    step: int
    edition: str
    confirmed: bool = False

    def press(self, ctx: ActionContext, answers: Answers) -> Card | None:
        scene = ctx.channel.state.scene(self.slot)
        if not scene or ctx.channel.edition(scene) != self.edition:
            raise stale(self.slot)
        if not self.confirmed:
            return undo_or_ask(ctx, self.slot, self.step)
        undo.undo(ctx, self.slot, self.step, confirmed=True)
        return DONE


class Redo(Control):
    tag = "redo"

    slot: Slot
    step: int

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        undo.redo(ctx, self.slot, self.step)
