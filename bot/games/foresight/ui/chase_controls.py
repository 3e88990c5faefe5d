"""A chase's buttons and menus. Each offers one of the rules' legal actions, with its odds."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.permissions import acting_for, as_gm
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Seat
from bot.core.rules.fields import whole
from bot.core.ui.cards import Button, Card, Field, Form, Menu, Option, Row
from bot.core.ui.controls import Answers, Control
from bot.core.ui.questions import DONE, confirmation
from bot.core.ui.scenes import Status
from bot.core.ui.text import bold, clip, percent
from bot.core.ui.voice import Voice
from bot.core.ui.work import Reply
from bot.games.foresight.play import moves
from bot.games.foresight.rules.chase.bidding import Bid, Pass
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.firing import Fire, aims
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import ChangeMode, Maneuver, Quit, pursue_or_flee
from bot.games.foresight.rules.chase.odds import Forecast, hit_chance
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.chase.tricks import RuleTrick
from bot.games.foresight.rules.chase.turn import Action, decisions, legal_actions
from bot.games.foresight.rules.chase.wheel import TakeWheel
from bot.games.foresight.ui import terms
from bot.games.foresight.ui.odds_card import ShowOdds
from bot.games.foresight.ui.orders_panel import OpenOrders, SameAgain


def _menu(control: Control, prompt: str, offers: list["Offer"]) -> Menu:
    return Menu(prompt, control, [Option(offer.label, offer.code) for offer in offers])


MAX_MENUS = 3
_CHOICES = ("ef", "first", "kind", "target", "mode", "allowed", "person")


class Offer(NamedTuple):
    action: Action
    label: str

    @property
    def code(self) -> str:
        return _code(self.action)


def _code(action: Action) -> str:
    """Tells one decision's offers apart, in a control's id."""
    chosen = (value for name, value in vars(action).items() if name in _CHOICES)
    return ".".join(map(str, [type(action).__name__, *chosen]))


def _offers(chase: Chase, decision: Decision, voice: Voice) -> list[Offer]:
    entrant = decision.entrant
    forecast = Forecast(chase, entrant)

    def label(action: Action) -> str:
        match action:
            case Bid(ef=ef):
                return f"Bid {ef} · {terms.odds(forecast.odds(pursue_or_flee(entrant), ef))}"
            case Pass():
                return f"Pass · {terms.odds(forecast.odds(pursue_or_flee(entrant), chase.bid))}"
            case Order(first=first):
                return f"{first.capitalize()} first"
            case Maneuver(kind="trick"):
                return "Trick…"
            case Maneuver(kind=kind, target=target):
                at = "" if target is None else f" {clip(chase[target].name, 24)}"
                return f"{terms.MANEUVERS[kind][0]}{at} · {terms.odds(forecast.odds(action, chase.bid))}"
            case Quit():
                return "Surrender" if entrant.side == "quarry" else "Break off"
            case ChangeMode(mode=mode):
                return f"Use {mode} mode"
            case Fire(target=target):
                if target is None:
                    return "Hold fire"
                chance = hit_chance(aims(chase, entrant, decision.person)[target])
                return f"Fire at {clip(chase[target].name, 24)} · {percent(chance)}"
            case RuleTrick(allowed=allowed):
                return "Rule on the Trick…" if allowed else "Refuse it"
            case TakeWheel(person=person):
                if person is None:
                    return "Nobody: it is out"
                return f"{voice.label(chase.aboard(person)[1].who)} drives"

    return [Offer(action, label(action)) for action in legal_actions(chase, decision)]


def _opens_a_form(offer: Offer) -> bool:
    return isinstance(offer.action, Maneuver) and offer.action.kind == "trick"


def _menus(chase: Chase, live: list[Decision], voice: Voice, edition: str) -> list[Row]:
    """A menu for each decision. A form has a button, since a menu's option cannot be picked twice running."""
    menus: list[Row] = []
    buttons = []
    for decision in live:
        offers, move = (
            _offers(chase, decision, voice),
            Move(edition=edition, moment=chase.moment, person=decision.person.id),
        )
        menus.append(_menu(move, _whose(decision, voice), [offer for offer in offers if not _opens_a_form(offer)]))
        for offer in filter(_opens_a_form, offers):
            buttons.append(Button(f"{offer.label} ({clip(decision.entrant.name, 24)})", move.but(code=offer.code)))
    return [*menus, buttons] if buttons else menus


def rows(chase: Chase, live: list[Decision], voice: Voice, only: Seat | None, edition: str) -> list[Row]:
    if chase.over:
        return []
    if not live:
        return [[Button("Continue", Continue(edition=edition, moment=chase.moment), "primary")]]
    if only is not None:
        own = [decision for decision in live if decision.seat(chase) == only]
        live = (own or (live if only == chase.gm else []))[:MAX_MENUS]
    if len(live) > MAX_MENUS:
        return [[Button("My move", Status(slot="chase"), "primary")]]
    if len(live) != 1:
        return _menus(chase, live, voice, edition)

    (decision,) = live
    offers = _offers(chase, decision, voice)
    base = Move(edition=edition, moment=chase.moment, person=decision.person.id)
    if decision.kind == "wheel":
        return [_menu(base, "Who drives?", offers)]
    pressable = (2 if chase.bids else 1) if decision.kind == "bid" else len(offers)
    buttons = [
        Button(
            offer.label,
            base.but(code=offer.code),
            "danger" if isinstance(offer.action, Quit) else "secondary" if place else "primary",
        )
        for place, offer in enumerate(offers[:pressable])
    ]
    if decision.kind == "maneuver":
        buttons.append(Button("Narrate…", Narrate(edition=edition, moment=chase.moment, person=decision.person.id)))
    lower = (
        [_menu(base, f"Bid lower (odds to {pursue_or_flee(decision.entrant).kind})", offers[pressable:])]
        if offers[pressable:]
        else []
    )
    return [*(buttons[start : start + 5] for start in range(0, len(buttons), 5)), *lower]


def _whose(decision: Decision, voice: Voice) -> str:
    gunner = f", {voice.label(decision.person.who)}" if decision.kind == "fire" else ""
    return f"{decision.entrant.name}{gunner}: choose"


def tools(chase: Chase, waiting: Waiting, edition: str) -> list[Button]:
    if chase.over:
        return []
    again = [Button("Same again", SameAgain(edition=edition, turn=chase.turn), "success")] if waiting.repeatable else []
    return [Button("Orders", OpenOrders(edition=edition)), *again, Button("Odds", ShowOdds())]


_RULING = [
    Field("modifier", "Modifier, besides the bid", "0", most=4),
    Field("gain", "Ranges gained on success", "0", most=4),
    Field("loss", "Ranges lost on failure", "0", most=4),
    Field(
        "forces", "Does success force a safety roll?", options=[Option("No", "no", chosen=True), Option("Yes", "yes")]
    ),
    Field("terms", "Anything else, in words"),
]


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
        code = fields.get("move") or self.code or answers.picked
        action = next((one for one in legal_actions(chase, decision) if _code(one) == code), None)
        if not action:
            raise scenes.stale("chase")
        if isinstance(action, Quit):
            return ask_to_quit(ctx, chase, decision.entrant)
        if isinstance(action, Maneuver):
            if action.kind == "trick" and not fields:
                return Form("Trick", self, [Field("say", "What do you try?", "The GM rules on it.", required=True)])
            action = replace(action, say=fields.get("say", ""))
        elif isinstance(action, RuleTrick) and action.allowed:
            if not fields:
                return Form("Rule on the Trick", self, _RULING)
            modifier, gain, loss = (whole(fields[name] or "0", most=10) for name in ("modifier", "gain", "loss"))
            action = RuleTrick(action.by, True, modifier, gain, loss, fields["forces"] == "yes", fields["terms"])
        moves.act(ctx, action)
        return None


class Narrate(DecisionControl):
    tag = "narrate"

    def press(self, ctx: ActionContext, answers: Answers) -> Form:
        chase, decision = self.pending(ctx)
        offers = [one for one in _offers(chase, decision, Voice(ctx.games)) if isinstance(one.action, Maneuver)]
        options = [Option(offer.label, offer.code, chosen=offer is offers[0]) for offer in offers]
        fields = [
            Field("move", "Maneuver", options=options),
            Field("say", "What happens, in your words", required=True),
        ]
        return Form("Narrate your move", Move(edition=self.edition, moment=self.moment, person=self.person), fields)


class Continue(Control):
    tag = "continue"

    edition: str
    moment: str

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        scenes.still_at(ctx, "chase", self.edition, self.moment)
        moves.continue_(ctx)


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
