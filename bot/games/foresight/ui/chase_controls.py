"""What the buttons and menus of a chase's live decisions do."""

from dataclasses import replace

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.permissions import acting_for, as_gm
from bot.core.ui.cards import Card, Field, Form, Option
from bot.core.ui.controls import Answers, Control
from bot.core.ui.questions import DONE, confirmation
from bot.core.ui.text import bold
from bot.core.ui.voice import Voice
from bot.core.ui.work import Reply
from bot.games.foresight.play import advice, moves
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.maneuvering import Maneuver, Quit
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.chase.tricks import RuleTrick
from bot.games.foresight.rules.chase.turn import decisions, legal_actions
from bot.games.foresight.ui import forms
from bot.games.foresight.ui.offers import code, offers


def ask_to_quit(ctx: ActionContext, chase: Chase, entrant: Entrant) -> Card:
    moves.check_quit(ctx, chase, entrant)
    if entrant.side == "quarry":
        question, label = f"Surrender? {bold(entrant.name)} stops, and is caught.", "Surrender"
    else:
        question, label = f"Break off? {bold(entrant.name)} leaves the chase.", "Break off"
    return confirmation(
        question, label, GiveUp(edition=ctx.channel.edition(chase), turn=chase.turn, vehicle=entrant.id)
    )


class DecisionControl(Control):
    edition: str
    moment: str
    person: int

    def pending(self, ctx: ActionContext) -> tuple[Chase, Decision]:
        """The decision that it was made for, if that is still open and the caller's to make."""
        scenes.still_at(ctx, "chase", self.edition, self.moment)
        chase = ctx.running(Chase)
        decision = next((one for one in decisions(chase) if one.person.id == self.person), None)
        if not decision:
            raise scenes.stale("chase")
        if decision.for_gm:
            as_gm(ctx, chase)
        else:
            acting_for(ctx, chase, decision.person.seat, f"the {decision.person.role} of {decision.entrant.name}")
        return chase, decision


class Move(DecisionControl):
    tag = "move"

    code: str = ""

    def press(self, ctx: ActionContext, answers: Answers) -> Reply:
        chase, decision = self.pending(ctx)
        fields = answers.fields
        chosen = fields.get("move") or self.code or answers.picked
        action = next((one for one in legal_actions(chase, decision) if code(one) == chosen), None)
        if not action:
            raise scenes.stale("chase")
        if isinstance(action, Quit):
            return ask_to_quit(ctx, chase, decision.entrant)
        if isinstance(action, Maneuver):
            if action.kind == "trick" and not fields:
                return Form("Trick", self, forms.trick_fields(chase, decision.entrant))
            action = replace(action, say=fields.get("say", ""))
            if action.kind == "trick":
                action = replace(action, target=forms.target(fields), terms_first=forms.terms_first(fields))
        elif isinstance(action, RuleTrick) and action.allowed:
            if not fields:
                return Form("Your terms", self, forms.RULING)
            action = replace(action, terms=forms.ruling(fields))
        moves.act(ctx, action)
        return None


class Narrate(DecisionControl):
    tag = "narrate"

    def press(self, ctx: ActionContext, answers: Answers) -> Form:
        chase, decision = self.pending(ctx)
        main, offered = advice.main_move(chase, decision.entrant), offers(chase, decision, Voice(ctx.games))
        options = [
            Option(label, code(move), detail, chosen=move == main)
            for move, label, detail in offered
            if isinstance(move, Maneuver) and move.kind != "trick"
        ]
        fields = [
            Field("move", "Maneuver", options=options),
            Field("say", "What happens, in your words", required=True),
        ]
        return Form("Narrate your move", Move(edition=self.edition, moment=self.moment, person=self.person), fields)


class GiveUp(Control):
    tag = "quit"

    edition: str
    turn: int
    vehicle: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        scenes.still_at(ctx, "chase", self.edition)
        if ctx.running(Chase).turn != self.turn:
            raise scenes.stale("chase")
        moves.act(ctx, Quit(ctx.running(Chase)[self.vehicle].driver.id))
        return DONE


def quit_(ctx: ActionContext, *, vehicle: str | None) -> Card:
    chase = ctx.running(Chase)
    return ask_to_quit(ctx, chase, moves.own_vehicle(ctx, chase, vehicle))
