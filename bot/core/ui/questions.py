"""Asking before something that is hard to take back."""

from bot.core.play import proposing
from bot.core.play.context import ActionContext
from bot.core.ui.cards import Button, Card, note, route
from bot.core.ui.presses import Press, pressed

CANCELLED = note("Cancelled. Nothing has changed.", replaces=True)
DONE = note("Done. The card is in the channel.", replaces=True)


def confirmation(question: str, label: str, id_: str) -> Card:
    return Card(question, [[Button(label, id_, "danger"), Button("Cancel", "cancel")]], layout="note")


def discard_button(proposal_id: int) -> Button:
    return Button("Cancel", route("discard", proposal_id))


@pressed("cancel")
def _cancel(ctx: ActionContext, press: Press) -> Card:
    return CANCELLED


@pressed("discard")
def _discard(ctx: ActionContext, press: Press) -> Card:
    proposing.answered(ctx, int(press.args[0]))
    return CANCELLED
