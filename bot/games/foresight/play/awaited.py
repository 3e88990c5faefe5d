"""Which of a chase's decisions need somebody, and which make themselves."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.core.play.context import ActionContext
from bot.core.play.sealed import covered
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Seat
from bot.games.foresight.play import orders
from bot.games.foresight.play.orders import Sealed
from bot.games.foresight.rules.chase import crew
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.ending import about_to_end
from bot.games.foresight.rules.chase.state import Chase, Entrant, Terms
from bot.games.foresight.rules.chase.turn import decisions
from bot.games.foresight.rules.people import Person


def is_npc(entrant: Entrant, person: Person) -> bool:
    return person.seat is None and entrant.style != "manual"


def played_by_members(chase: Chase) -> Iterator[tuple[Entrant, Person, Seat]]:
    for entrant in chase.running():
        for person in entrant.crew:
            if not is_npc(entrant, person):
                yield entrant, person, chase.player(person.seat)


def forced_hold(chase: Chase, decision: Decision) -> bool:
    """With no opponent left and no safety roll due, Hold is free, and nothing else can gain anything."""
    entrant = decision.entrant
    return decision.kind == "maneuver" and not chase.contacts(entrant) and chase.net(entrant).red <= chase.bid


def live_decisions(chase: Chase, sealed: Mapping[int, Sealed]) -> list[Decision]:
    """Those in hand that somebody has to make. Step 4 waits for all aboard, unless the chase is about to end."""
    pending, done = decisions(chase), covered(chase, sealed)
    if pending and pending[0].kind in ("fire", "crew") and not about_to_end(chase):
        riders = [one for one in crew.asked(chase) if one.person.seat is not None and one.person.id not in done]
        if riders and (chase.switches.crew_actions or pending[0].kind == "crew"):
            return riders
    return [decision for decision in pending if _needs_somebody(chase, decision, sealed, done)]


def _needs_somebody(chase: Chase, decision: Decision, sealed: Mapping[int, Sealed], done: Collection[int]) -> bool:
    own = sealed.get(decision.person.id)
    match decision.kind:
        case "trick":
            return early_ruling(chase, own) is None
        case "wheel" | "place":
            return True
        case "accept":
            return not (is_npc(decision.entrant, decision.person) or (own and own.autopilot_on == chase.turn))
        case "crew":
            return False
        case "bid" | "order" | "maneuver" | "fire":
            automatic = decision.person.id in done or is_npc(decision.entrant, decision.person)
            return not (automatic or forced_hold(chase, decision))


def early_ruling(chase: Chase, sealed: Sealed | None) -> Terms | None:
    """The terms that the GM has already given the stunt that is pending."""
    is_stunt = chase.trick and chase.trick.person
    return sealed.ruling if is_stunt and sealed and sealed.covers(chase.turn) else None


def unruled_stunts(chase: Chase, sealed: Mapping[int, Sealed]) -> list[int]:
    """Those who have declared a stunt that the GM could rule on ahead of its moment."""
    pending = chase.trick.person if chase.trick else None
    riders = [one.person.id for one in crew.asked(chase) if one.person.id != pending]
    return [id_ for id_ in riders if id_ in sealed and sealed[id_].awaits_ruling(chase.turn)]


class Awaited(NamedTuple):
    """What ForeSight's card needs besides `Waiting`. Nothing in it gives any orders away."""

    live: Sequence[Decision]


def waiting(ctx: ActionContext, chase: Chase) -> Waiting:
    sealed = orders.load(ctx, chase)
    done, live = covered(chase, sealed), [] if chase.lobby else live_decisions(chase, sealed)
    undecided = {
        person.id: seat
        for entrant, person, seat in played_by_members(chase)
        if person.id not in done and orders.has_decisions(chase, entrant, person)
    }
    return Waiting(
        # With nobody to ask, the chase waits for Continue.
        now=frozenset(decision.seat(chase) for decision in live) or frozenset([chase.gm]),
        soon=frozenset(undecided.values()),
        turn=chase.turn,
        sealed=done,
        repeatable=any(one.orders and (id_ in undecided or one.undone) for id_, one in sealed.items()),
        stood_in_for=frozenset(id_ for id_ in done if not sealed[id_].covers(chase.turn)),
        details=Awaited(live),
    )
