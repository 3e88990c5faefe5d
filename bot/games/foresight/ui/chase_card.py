"""A chase's card: how it stands, who is awaited and why, and what they can press."""

from collections.abc import Iterator, Sequence

from bot.core.play.views import View
from bot.core.rules.base import Seat, listed
from bot.core.rules.events import Ended, Joined, Redone, Undone
from bot.core.ui.boards import Board
from bot.core.ui.cards import lines
from bot.core.ui.party import nobody_awaited
from bot.core.ui.story import said, small
from bot.core.ui.text import clip, escaped
from bot.core.ui.voice import Voice
from bot.games.foresight.play import advice
from bot.games.foresight.play.awaited import Awaited
from bot.games.foresight.rules import hits
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.decision import Decision, Kind
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.ui import chase_rows, pictures, standing, terms

_MOVES_THE_TRACK = {
    events.RangeMoved, events.ContactLost, events.Left, events.PlaceEntered, events.ChaseDecided,
    hits.Damaged, Joined, Ended, Undone, Redone,
}  # fmt: skip
BIDDING = (
    "**My move** plays a driver's whole turn in one tap. Or go step by step: a lower bid makes every driver's roll "
    "harder, and the last bidder says who moves first."
)


def _asked_to(chase: Chase, kind: Kind) -> str:
    match kind:
        case "bid":
            return "bid lower or pass" if chase.bids else "open the bidding"
        case "order":
            return "say who moves first"
        case "maneuver":
            return "maneuver"
        case "fire":
            return "fire or hold fire"
        case "crew":
            return "choose what to do"
        case "trick":
            return f"rule on the {'stunt' if chase.trick and chase.trick.person else 'Trick'}"
        case "accept":
            return "take the GM's terms or leave them"
        case "wheel":
            return "name a new driver"
        case "place":
            return f"say where the chase goes, since nobody can enter {escaped(chase.ahead[0].name)}"


def _explanation(chase: Chase, decision: Decision, view: View) -> str | None:
    """What someone who has not read the rules needs in order to choose."""
    match decision.kind:
        case "bid":
            return small(BIDDING)
        case "order":
            return small("Whoever moves first may crash first. Whoever moves second knows the gap.")
        case "maneuver":
            return _about_moves(chase, decision.entrant)
        case "trick" if chase.trick and not any(isinstance(one, events.TrickProposed) for one in view.events):
            return said(chase.trick.say)
        case "accept" if chase.trick and chase.trick.terms is not None:
            return small(f"The terms: {terms.trick_terms(chase.trick.terms)}.")
        case _:
            return None


def _about_moves(chase: Chase, entrant: Entrant) -> str:
    kinds = dict.fromkeys(move.kind for move in advice.sensible_moves(chase, entrant))
    meanings = lines(*(small(f"{terms.MANEUVERS[kind].name}: {terms.MANEUVERS[kind].means}.") for kind in kinds))
    if "hold" not in kinds:
        return meanings
    why = "No range can move during the countdown" if chase.contacts(entrant) else "It has no opponent left"
    return lines(f"{why}, but every driver must still get through the turn at the bid that stands.", meanings)


def _awaited(chase: Chase, view: View, voice: Voice, live: Sequence[Decision]) -> str:
    if not live:
        return nobody_awaited(chase, voice)
    riders_only = live[0].kind == "crew"
    now = [] if riders_only else list(dict.fromkeys(decision.seat(chase) for decision in live))
    later = sorted((view.waiting.soon | {decision.seat(chase) for decision in live}) - set(now))
    if not now:
        return f"**Waiting for {voice.several(later)}.** Press **My move** to choose what you do."
    vehicles = listed(dict.fromkeys(escaped(clip(decision.entrant.name, 30)) for decision in live))
    timed = " The deadline is yours too." if view.clock and view.clock.deadline else ""
    return lines(
        f"**Waiting for {voice.several(now)} to {_asked_to(chase, live[0].kind)}** ({vehicles}).",
        _explanation(chase, live[0], view),
        f"**{voice.several(later)}**: press **My move** at any time to choose for this turn.{timed}" if later else None,
    )


def _vehicles(chase: Chase, view: View, voice: Voice, with_figures: bool) -> Iterator[str]:
    for entrant in sorted(chase.entrants, key=lambda one: one.side != "quarry"):
        yield standing.vehicle(chase, entrant, view.waiting, voice)
        if with_figures and not (entrant.out or chase.over):
            yield small(standing.figures(chase, entrant))


def board(chase: Chase, view: View, voice: Voice, only: Seat | None) -> Board:
    details = view.waiting.details
    live = details.live if isinstance(details, Awaited) else ()
    return Board(
        lines(standing.heading(chase), *_vehicles(chase, view, voice, with_figures=only is not None)),
        "" if chase.over else _awaited(chase, view, voice, live),
        [] if chase.over else chase_rows.rows(chase, view, live, voice, only),
        [] if chase.over else chase_rows.tools(chase, view, live, only),
        pictures.track(chase),
        moved=any(type(event) in _MOVES_THE_TRACK for event in view.events),
    )
