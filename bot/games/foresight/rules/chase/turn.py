"""A chase turn: bid, order, maneuvers, fire, end. Each decision has a module, with who is asked and what is legal."""

from collections.abc import Callable, Sequence

from bot.core.rules.base import Event, Refusal, listed
from bot.core.rules.dice import Dice
from bot.games.foresight.rules.chase import (
    bidding,
    crew,
    ending,
    firing,
    initiative,
    maneuvering,
    places,
    tricks,
    wheel,
)
from bot.games.foresight.rules.chase.bidding import Bid, Pass
from bot.games.foresight.rules.chase.crew import Guide, Hinder, Patch, SitTight, Stunt
from bot.games.foresight.rules.chase.decision import Decision, Kind
from bot.games.foresight.rules.chase.firing import Fire
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import ChangeMode, Maneuver, Quit
from bot.games.foresight.rules.chase.places import Divert
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.chase.tricks import Accept, RuleTrick
from bot.games.foresight.rules.chase.wheel import TakeWheel

Action = (
    Bid | Pass | Order | Maneuver | Quit | ChangeMode | Fire | Guide | Hinder | Patch | Stunt | SitTight
    | RuleTrick | Accept | TakeWheel | Divert
)  # fmt: skip


def decisions(chase: Chase) -> list[Decision]:
    """Everything that could be answered now. All are of one kind."""
    if chase.over:
        return []
    if interruption := wheel.asked(chase) or tricks.asked(chase):
        return interruption
    match chase.phase:
        case "bid":
            return bidding.asked(chase)
        case "order":
            return initiative.asked(chase)
        case "maneuver":
            return maneuvering.asked(chase)
        case "fire":
            return firing.asked(chase)
        case "crew":
            return crew.asked(chase)
        case "place":
            return places.asked(chase)


def legal_actions(chase: Chase, decision: Decision) -> Sequence[Action]:
    match decision.kind:
        case "bid":
            return [*bidding.legal(chase, decision), *maneuvering.mode_changes(decision.entrant)]
        case "order":
            return initiative.legal(decision)
        case "maneuver":
            return maneuvering.legal(chase, decision)
        case "fire":
            return firing.legal(chase, decision)
        case "crew":
            return crew.legal(chase, decision)
        case "place":
            return places.legal(decision)
        case "trick" | "accept":
            return tricks.legal(decision)
        case "wheel":
            return wheel.legal(decision)


def apply(chase: Chase, action: Action, dice: Dice) -> tuple[Chase, list[Event]]:
    """Play one action, and everything after it that needs no decision."""
    asked = [(decision.kind, decision.person.id) for decision in decisions(chase)]
    if not asked or (action.answers and (action.answers, action.by) not in asked):
        raise not_now(chase)
    run = Run(chase, dice)
    action.play(run)
    return settle(run)


def play_on(run: Run, choose: Callable[[Chase, Decision], Action], last_turn: int) -> None:
    """Play to the end, or through a turn, with every decision made by one chooser."""
    pending = decisions(run.chase)
    while pending and run.chase.turn <= last_turn:
        choose(run.chase, pending[0]).play(run)
        pending = _settled(run)


def settle(run: Run) -> tuple[Chase, list[Event]]:
    """Move on through the turn until somebody is awaited or the chase is over."""
    _settled(run)
    return run.chase, run.events


def _settled(run: Run) -> list[Decision]:
    for entrant in run.chase.running():
        if entrant.damage.disabled:
            run.take_out(entrant.id, "disabled")
        elif not entrant.driver.able and not any(person.able for person in entrant.crew):
            run.take_out(entrant.id, "driverless")
    if run.chase.trick and not tricks.trickster(run.chase):
        run.chase = run.chase.but(trick=None)
    while not (pending := decisions(run.chase)) and not run.chase.over:
        _next_step(run)
    return pending


def _next_step(run: Run) -> None:
    match run.chase.phase:
        case "bid" if run.chase.bids:
            run.chase = run.chase.but(phase="order")
        case "order":
            run.chase = run.chase.but(phase="maneuver")
        case "maneuver":
            run.chase = run.chase.but(phase="fire")
        case "fire" if run.chase.switches.crew_actions:
            run.chase = run.chase.but(phase="crew")
        case "bid" | "fire" | "crew":  # With no bid, a side was out before the turn began.
            ending.end_turn(run)
        case "place":
            ending.go_on(run)
        case _:
            raise AssertionError("every phase has a next step")


def _awaited_for(kind: Kind) -> str:
    match kind:
        case "bid" | "maneuver":
            return f"to {kind}"
        case "order":
            return "to say who moves first"
        case "fire":
            return "to fire or hold fire"
        case "crew":
            return "to hear from everyone aboard"
        case "accept":
            return "to take the GM's terms or leave them"
        case "place":
            return "to be told by the GM where the chase goes"
        case "trick":
            return "to have its Trick ruled on by the GM"
        case "wheel":
            return "to be given a new driver by the GM"


def not_now(chase: Chase) -> Refusal:
    """Why an action is out of turn."""
    waiting = decisions(chase)
    if not waiting:
        return Refusal("The chase is over. Begin another with /chase start.")
    names = listed(dict.fromkeys(decision.entrant.name for decision in waiting))
    return Refusal(f"That is not the move now: the chase is waiting for {names} {_awaited_for(waiting[0].kind)}.")
