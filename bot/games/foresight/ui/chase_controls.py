"""A chase's buttons and menus. Each offers one of the rules' legal actions, with its odds."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.play import scenes
from bot.core.play.context import ActionContext, Waiting
from bot.core.rules.base import Seat
from bot.core.rules.fields import whole
from bot.core.ui.cards import Button, Card, Field, Form, Menu, Option, Row, route
from bot.core.ui.presses import Press, pressed
from bot.core.ui.questions import DONE, confirmation
from bot.core.ui.text import Voice, bold, clip, percent
from bot.core.ui.work import Reply
from bot.games.foresight.play import moves
from bot.games.foresight.rules.chase.actions import (
    Action,
    Bid,
    ChangeMode,
    Decision,
    Fire,
    Maneuver,
    Order,
    Pass,
    Quit,
    RuleTrick,
    TakeWheel,
)
from bot.games.foresight.rules.chase.fire import aims
from bot.games.foresight.rules.chase.legal import decisions, legal_actions, seat_for
from bot.games.foresight.rules.chase.maneuvers import pursue_or_flee
from bot.games.foresight.rules.chase.odds import Forecast, hit_chance
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.ui import terms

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


def _menu(id_: str, prompt: str, offers: list[Offer]) -> Menu:
    return Menu(prompt, id_, [Option(offer.label, offer.code) for offer in offers])


def _opens_a_form(offer: Offer) -> bool:
    return isinstance(offer.action, Maneuver) and offer.action.kind == "trick"


def _menus(chase: Chase, live: list[Decision], voice: Voice, edition: str) -> list[Row]:
    """A menu for each decision. A form has a button, since a menu's option cannot be picked twice running."""
    menus: list[Row] = []
    buttons = []
    for decision in live:
        offers, id_ = _offers(chase, decision, voice), route("move", edition, chase.moment, decision.person.id)
        menus.append(_menu(id_, _whose(decision, voice), [offer for offer in offers if not _opens_a_form(offer)]))
        for offer in filter(_opens_a_form, offers):
            buttons.append(Button(f"{offer.label} ({clip(decision.entrant.name, 24)})", route(id_, offer.code)))
    return [*menus, buttons] if buttons else menus


def rows(chase: Chase, live: list[Decision], voice: Voice, only: Seat | None, edition: str) -> list[Row]:
    if chase.over:
        return []
    if not live:
        return [[Button("Continue", route("continue", edition, chase.moment), "primary")]]
    if only is not None:
        own = [decision for decision in live if seat_for(chase, decision) == only]
        live = (own or (live if only == chase.gm else []))[:MAX_MENUS]
    if len(live) > MAX_MENUS:
        return [[Button("My move", route("status", "chase"), "primary")]]
    if len(live) != 1:
        return _menus(chase, live, voice, edition)

    (decision,) = live
    offers = _offers(chase, decision, voice)
    base = ("move", edition, chase.moment, decision.person.id)
    if decision.kind == "wheel":
        return [_menu(route(*base), "Who drives?", offers)]
    pressable = (2 if chase.bids else 1) if decision.kind == "bid" else len(offers)
    buttons = [
        Button(
            offer.label,
            route(*base, offer.code),
            "danger" if isinstance(offer.action, Quit) else "secondary" if place else "primary",
        )
        for place, offer in enumerate(offers[:pressable])
    ]
    if decision.kind == "maneuver":
        buttons.append(Button("Narrate…", route("narrate", *base[1:])))
    lower = (
        [_menu(route(*base), f"Bid lower (odds to {pursue_or_flee(decision.entrant).kind})", offers[pressable:])]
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
    again = [Button("Same again", route("again", edition, chase.turn), "success")] if waiting.repeatable else []
    return [Button("Orders", route("orders", edition)), *again, Button("Odds", route("odds"))]


def _pending(ctx: ActionContext, press: Press) -> tuple[Chase, Decision]:
    scene, moment, person = press.args[:3]
    chase = scenes.still_at(ctx, "chase", scene, moment)
    assert isinstance(chase, Chase)
    decision = next((one for one in decisions(chase) if one.person.id == int(person)), None)
    if not decision:
        raise scenes.stale("chase")
    if decision.for_gm:
        ctx.as_gm(chase)
    else:
        ctx.acting_for(chase, decision.person.seat, f"the {decision.person.role} of {decision.entrant.name}")
    return chase, decision


@pressed("move")
def _move(ctx: ActionContext, press: Press) -> Reply:
    chase, decision = _pending(ctx, press)
    fields = press.fields
    code = fields.get("move") or press.args[3]
    action = next((one for one in legal_actions(chase, decision) if _code(one) == code), None)
    if not action:
        raise scenes.stale("chase")
    form_id = route("move", *press.args)
    if isinstance(action, Quit):
        return ask_to_quit(ctx, chase, decision.entrant)
    if isinstance(action, Maneuver):
        if action.kind == "trick" and not fields:
            return Form("Trick", form_id, [Field("say", "What do you try?", "The GM rules on it.", required=True)])
        action = replace(action, say=fields.get("say", ""))
    elif isinstance(action, RuleTrick) and action.allowed:
        if not fields:
            return Form("Rule on the Trick", form_id, _RULING)
        figures = {name: whole(fields[name] or "0", most=10) for name in ("modifier", "gain", "loss")}
        action = RuleTrick(
            action.by, forces=fields["forces"] == "yes", terms=fields["terms"], roll=None, allowed=True, **figures
        )
    moves.act(ctx, action)
    return None


_RULING = [
    Field("modifier", "Modifier, besides the bid", "0", most=4),
    Field("gain", "Ranges gained on success", "0", most=4),
    Field("loss", "Ranges lost on failure", "0", most=4),
    Field(
        "forces", "Does success force a safety roll?", options=[Option("No", "no", chosen=True), Option("Yes", "yes")]
    ),
    Field("terms", "Anything else, in words"),
]


@pressed("narrate")
def _narrate(ctx: ActionContext, press: Press) -> Form:
    chase, decision = _pending(ctx, press)
    offers = [offer for offer in _offers(chase, decision, Voice()) if isinstance(offer.action, Maneuver)]
    options = [Option(offer.label, offer.code, chosen=offer is offers[0]) for offer in offers]
    fields = [Field("move", "Maneuver", options=options), Field("say", "What happens, in your words", required=True)]
    return Form("Narrate your move", route("move", *press.args), fields)


@pressed("continue")
def _continue(ctx: ActionContext, press: Press) -> None:
    scenes.still_at(ctx, "chase", press.args[0], press.args[1])
    moves.continue_(ctx)


def ask_to_quit(ctx: ActionContext, chase: Chase, entrant: Entrant) -> Card:
    moves.check_quit(ctx, chase, entrant)
    if entrant.side == "quarry":
        question, label = f"Surrender? {bold(entrant.name)} stops, and is caught.", "Surrender"
    else:
        question, label = f"Break off? {bold(entrant.name)} leaves the chase.", "Break off"
    return confirmation(question, label, route("quit", ctx.edition(chase), chase.turn, entrant.id))


@pressed("quit")
def _quit(ctx: ActionContext, press: Press) -> Card:
    chase = scenes.still_at(ctx, "chase", press.args[0])
    if not isinstance(chase, Chase) or chase.turn != int(press.args[1]):
        raise scenes.stale("chase")
    moves.act(ctx, Quit(int(press.args[2])))
    return DONE
