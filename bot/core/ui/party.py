"""The buttons that a party has in either game: seats, My move, Same again, and those under a receipt."""

from typing import Literal

from bot.core.play import scenes, seating
from bot.core.play.context import ActionContext
from bot.core.play.views import View
from bot.core.rules.contest import Contest
from bot.core.rules.scene import Handling
from bot.core.ui.cards import Button, Card
from bot.core.ui.controls import Answers, Control
from bot.core.ui.game import party_cards
from bot.core.ui.joining import Join
from bot.core.ui.voice import Voice

_TAKE_CHARGE: dict[Handling, str] = {"drive": "Take the wheel", "ride": "Take the reins", "run": "Lead the way"}


def buttons(chase: Contest, view: View, leads: bool, gm_plays: bool = False) -> list[Button]:
    """With `leads`, My move is the main button."""
    edition, berths, found = view.edition, chase.berths(), []
    if gm_plays or any(one.running and one.carries_members for one in berths):
        found.append(Button("My move", MyMove(edition=edition), "primary" if leads else "secondary"))
    if view.waiting.repeatable:
        found.append(Button("Same again", SameAgain(edition=edition, turn=chase.turn), "success"))
    style: Literal["primary", "secondary"] = "primary" if chase.lobby else "secondary"
    with_room, driverless = seating.free(berths, wheel=False), seating.free(berths, wheel=True)
    if any(chase.turn == 1 or one.carries_members for one in with_room):
        on_foot = all(one.handling == "run" for one in with_room)
        found.append(Button("Run along" if on_foot else "Hop in", Join(edition=edition, wheel=False), style))
    if any(chase.lobby or one.carries_members for one in driverless):
        first, *others = {one.handling for one in driverless}
        found.append(Button(_TAKE_CHARGE["drive" if others else first], Join(edition=edition, wheel=True), style))
    return found


def go_button(chase: Contest, view: View) -> Button:
    go = Continue(edition=view.edition, moment=chase.moment)
    return Button("Go", go, "success") if chase.lobby else Button("Continue", go, "primary")


def nobody_awaited(chase: Contest, voice: Voice) -> str:
    if not chase.lobby:
        return "Nobody needs asking. Press **Continue** to play on."
    if chase.prepared:
        return f"**Take your seats.** {voice.seat(chase.gm)} presses **Go** when all are in. NPCs play the rest."
    return "**Take your seats.** It starts when a player takes a wheel, or press **Go** to leave the driving to NPCs."


def continue_(ctx: ActionContext) -> None:
    ctx.games[seating.contest(ctx).system].crewing.continue_(ctx)


class Continue(Control):
    tag = "continue"
    edition: str
    moment: str

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        scenes.still_at(ctx, "chase", self.edition, self.moment)
        continue_(ctx)


class MyMove(Control):
    tag = "orders"
    edition: str
    in_full: bool = False

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        scenes.still_at(ctx, "chase", self.edition)
        if answers.picked:
            return party_cards(ctx).panel_of(ctx, int(answers.picked), self.in_full)
        return party_cards(ctx).my_move(ctx)


class SameAgain(Control):
    tag = "again"
    edition: str
    turn: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        scenes.still_at(ctx, "chase", self.edition)
        if seating.contest(ctx).turn != self.turn:
            raise scenes.stale("chase")
        return party_cards(ctx).same_again(ctx)


class Stand(Control):
    tag = "stand"
    edition: str
    person: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        scenes.still_at(ctx, "chase", self.edition)
        return party_cards(ctx).stand(ctx, self.person)


class Withdraw(Control):
    tag = "withdraw"
    edition: str
    person: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        scenes.still_at(ctx, "chase", self.edition)
        return party_cards(ctx).withdraw(ctx, self.person)
