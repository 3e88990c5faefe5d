"""Who is awaited, and what each may do. Buttons, validation and the autopilot all ask here."""

from bot.core.rules.base import Refusal, Seat, listed
from bot.core.rules.scene import other
from bot.games.foresight.rules.chase.actions import (
    Action,
    Bid,
    ChangeMode,
    Decision,
    Fire,
    Order,
    Pass,
    Quit,
    RuleTrick,
    TakeWheel,
)
from bot.games.foresight.rules.chase.fire import aims, shooters
from bot.games.foresight.rules.chase.maneuvers import legal_maneuvers
from bot.games.foresight.rules.chase.state import LOWEST_BID, OPENING_BID, Chase, Entrant

_TASKS = {
    "bid": "to bid",
    "order": "to say who moves first",
    "maneuver": "to maneuver",
    "fire": "to fire or hold fire",
    "trick": "to have its Trick ruled on by the GM",
    "wheel": "to be given a new driver by the GM",
}


def decisions(chase: Chase) -> list[Decision]:
    """Everything that could be answered now. All are of one kind."""
    if chase.over:
        return []
    running = chase.running()
    if driverless := [one for one in running if not one.driver.able]:
        return [Decision("wheel", driverless[0], driverless[0].driver)]
    if chase.trick:
        trickster = chase[chase.trick.by]
        return [Decision("trick", trickster, trickster.driver)]
    if chase.phase == "fire":
        return shooters(chase)
    return [Decision(chase.phase, one, one.driver) for one in _drivers_up(chase, running)]


def _drivers_up(chase: Chase, running: list[Entrant]) -> list[Entrant]:
    both_sides = len({one.side for one in running}) == 2
    if chase.phase == "bid":
        if not both_sides or not legal_bids(chase):
            return []
        return [one for one in running if one.side != (chase.initiative or "pursuers") and not one.passed]
    if chase.phase == "order":
        winners = [one for one in running if one.side == chase.initiative and both_sides]
        return [one for one in winners if one.id == chase.bids[-1].by] or winners[:1]
    unmoved = [one for one in running if not one.moved]
    return [one for one in unmoved if one.side == chase.first] or unmoved


def seat_for(chase: Chase, decision: Decision) -> Seat:
    return chase.gm if decision.for_gm else chase.player(decision.person.seat)


def legal_bids(chase: Chase) -> range:
    return range(chase.bid - 1 if chase.bids else OPENING_BID, LOWEST_BID - 1, -1)


def may_quit(chase: Chase, entrant: Entrant) -> bool:
    """R24: whoever set the stakes has to face them first."""
    return entrant.moved or entrant.side != chase.initiative


def legal_actions(chase: Chase, decision: Decision) -> list[Action]:
    entrant, by = decision.entrant, decision.entrant.id
    modes = [ChangeMode(by, mode) for mode in entrant.other_modes()]
    match decision.kind:
        case "bid":
            return [*([Pass(by)] if chase.bids else []), *(Bid(by, ef) for ef in legal_bids(chase)), *modes]
        case "order":
            return [Order(by, other(entrant.side)), Order(by, entrant.side)]
        case "maneuver":
            return [
                *legal_maneuvers(chase, entrant),
                *modes,
                *([Quit(by)] if may_quit(chase, entrant) else []),
            ]
        case "fire":
            return [Fire(decision.person.id, target) for target in (*aims(chase, entrant, decision.person), None)]
        case "trick":
            return [RuleTrick(by), RuleTrick(by, allowed=False)]
        case "wheel":
            return [
                *(TakeWheel(by, person.id) for person in entrant.crew if person.able),
                TakeWheel(by, None),
            ]


def not_now(chase: Chase) -> Refusal:
    waiting = decisions(chase)
    if not waiting:
        return Refusal("The chase is over. Begin another with /chase start.")
    names = listed(dict.fromkeys(decision.entrant.name for decision in waiting))
    return Refusal(f"That is not the move now: the chase is waiting for {names} {_TASKS[waiting[0].kind]}.")
