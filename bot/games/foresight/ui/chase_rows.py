"""Laying out a chase's controls: the few sensible choices as buttons, and the rest in a menu."""

from collections.abc import Sequence

from bot.core.play.views import View
from bot.core.rules.base import Seat
from bot.core.ui import party
from bot.core.ui.cards import Button, Menu, Option, Row, in_groups
from bot.core.ui.scenes import MoveOn, Status
from bot.core.ui.text import clip
from bot.core.ui.voice import Voice
from bot.games.foresight.play import advice
from bot.games.foresight.rules.chase.bidding import Bid
from bot.games.foresight.rules.chase.decision import Decision, Kind
from bot.games.foresight.rules.chase.firing import Fire
from bot.games.foresight.rules.chase.maneuvering import ChangeMode, Maneuver, Quit
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.chase.turn import Action
from bot.games.foresight.ui.chase_controls import Move, Narrate
from bot.games.foresight.ui.odds_card import ShowDetails
from bot.games.foresight.ui.offers import Offer, offers

MENUS_IN_PUBLIC = 2
MENUS_IN_PRIVATE = 3
"""A plain message has five rows, and the party's buttons and the tools take one each."""


def rows(chase: Chase, view: View, live: Sequence[Decision], voice: Voice, only: Seat | None) -> list[Row]:
    """My move leads as a turn opens, and while there are riders, who might take the driver's buttons for their own."""
    riders = any(person.seat for one in chase.running() for person in one.crew[1:])
    leads = riders or chase.lobby or (bool(live) and live[0].kind == "bid")
    shared = party.buttons(chase, view, leads, gm_plays=any(one.style == "manual" for one in chase.running()))
    decisions = _decisions(chase, [one for one in live if one.kind != "crew"], voice, only, view.edition)
    if not live:
        decisions = [[party.go_button(chase, view)]]
    ordered = [shared, *decisions] if leads else [*decisions, shared]
    return [row for row in ordered if row]


def tools(chase: Chase, view: View, live: Sequence[Decision], only: Seat | None) -> list[Button]:
    held_up = bool(live and view.waiting.now - {chase.gm}) and (
        only == chase.gm or (only is None and live[0].kind == "crew")
    )
    move_on = [Button("Move on (GM)", MoveOn(edition=view.edition, moment=chase.moment))] if held_up else []
    return [Button("Details", ShowDetails()), *move_on]


def _decisions(chase: Chase, live: list[Decision], voice: Voice, only: Seat | None, edition: str) -> list[Row]:
    if only is not None:
        own = [decision for decision in live if decision.seat(chase) == only]
        live = (own or (live if only == chase.gm else []))[:MENUS_IN_PRIVATE]
    elif len(live) > MENUS_IN_PUBLIC:
        return [[Button("Show my buttons", Status(slot="chase"), "primary")]]
    controls = [Move(edition=edition, moment=chase.moment, person=one.person.id) for one in live]
    if len(live) == 1:
        return _for_one(chase, live[0], offers(chase, live[0], voice), controls[0])
    return _for_several(chase, list(zip(live, controls, strict=True)), voice)


def _menu(move: Move, prompt: str, offered: Sequence[Offer]) -> Menu:
    return Menu(prompt, move, [Option(offer.label, offer.code, offer.detail) for offer in offered])


def _opens_a_form(action: Action) -> bool:
    """It needs a button, since a menu's option cannot be picked twice running."""
    return isinstance(action, Maneuver) and action.kind == "trick"


def _for_several(chase: Chase, live: list[tuple[Decision, Move]], voice: Voice) -> list[Row]:
    menus: list[Row] = []
    buttons = []
    for decision, move in live:
        offered, name = offers(chase, decision, voice), decision.entrant.name
        gunner = f", {voice.label(decision.person.who)}" if decision.kind == "fire" else ""
        apart = [one for one in offered if _opens_a_form(one.action) or isinstance(one.action, ChangeMode)][:2]
        menus.append(_menu(move, f"{name}{gunner}: choose", [one for one in offered if one not in apart]))
        buttons += [Button(f"{one.label} ({clip(name, 24)})", move.but(code=one.code)) for one in apart]
    return [*menus, *in_groups(buttons, 5)]


def _sensible(chase: Chase, decision: Decision, legal: list[Action]) -> Sequence[Action]:
    """The main button comes first."""
    match decision.kind:
        case "bid":
            lower = advice.raises(chase, decision.entrant, chase.bid)
            return [legal[0], *(Bid(decision.person.id, ef) for ef in lower)]
        case "maneuver":
            return advice.sensible_moves(chase, decision.entrant)
        case "fire":
            shots = [one for one in legal if isinstance(one, Fire) and one.target is not None and not one.at]
            return [*shots[:2], Fire(decision.person.id, None)]
        case "wheel":
            return []
        case _:
            return legal


_OTHERS: dict[Kind, str] = {
    "bid": "Other bids",
    "maneuver": "Other moves",
    "fire": "Other shots",
    "wheel": "Who drives?",
}


def _for_one(chase: Chase, decision: Decision, offered: list[Offer], move: Move) -> list[Row]:
    by_action = {offer.action: offer for offer in offered}
    sensible = [by_action.pop(one) for one in _sensible(chase, decision, list(by_action)) if one in by_action]
    apart = [
        one for one in by_action.values() if _opens_a_form(one.action) or isinstance(one.action, ChangeMode | Quit)
    ]
    rest = [one for one in by_action.values() if one not in apart]

    main = [
        Button(one.label, move.but(code=one.code), "secondary" if place or decision.kind == "bid" else "primary")
        for place, one in enumerate(sensible)
    ]
    extras = [
        Button(one.label, move.but(code=one.code), "danger" if isinstance(one.action, Quit) else "secondary")
        for one in apart
    ]
    if decision.kind == "maneuver":
        extras.insert(1, Button("Narrate…", Narrate(edition=move.edition, moment=move.moment, person=move.person)))
    laid_out: list[Row] = [main, _menu(move, _OTHERS[decision.kind], rest) if rest else [], extras[:5]]
    return [row for row in laid_out if row]
