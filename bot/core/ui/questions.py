"""Asking before something that is hard to take back."""

from bot.core.play import proposing
from bot.core.play.context import ActionContext
from bot.core.ui.cards import Button, Card, note
from bot.core.ui.controls import Answers, Control

CANCELLED = note("Cancelled. Nothing has changed.", replaces=True)
DONE = note("Done. The card is in the channel.", replaces=True)


class Cancel(Control):
    tag = "cancel"

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        return CANCELLED


class Discard(Control):
    tag = "discard"

    proposal_id: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        proposing.answered(ctx, self.proposal_id)
        return CANCELLED


def confirmation(question: str, label: str, yes: Control) -> Card:
    return Card(question, [[Button(label, yes, "danger"), Button("Cancel", Cancel())]], layout="note")


def discard_button(proposal_id: int) -> Button:
    return Button("Cancel", Discard(proposal_id=proposal_id))
