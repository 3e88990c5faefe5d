"""Keeping a chase moving: every decision goes to its player, their orders, an NPC or the autopilot."""

from collections.abc import Collection, Sequence
from typing import Literal

from bot.core.play.context import ActionContext
from bot.core.play.sealed import hold_all, release_all, save, to_autopilot
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Seat, Via
from bot.core.rules.events import OrderFellBack, OrdersStopped
from bot.games.foresight.play import awaited, following, journeys, npc, orders
from bot.games.foresight.play.orders import Sealed
from bot.games.foresight.play.tempers import AUTOPILOT, TEMPERS
from bot.games.foresight.rules.chase import turn
from bot.games.foresight.rules.chase.crew import SitTight
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.ending import about_to_end
from bot.games.foresight.rules.chase.events import CountdownBegan, Left, TrickDropped, TrickRuled
from bot.games.foresight.rules.chase.firing import Fire
from bot.games.foresight.rules.chase.maneuvering import Maneuver
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant, Switches, Terms
from bot.games.foresight.rules.chase.tricks import Accept, RuleTrick
from bot.games.foresight.rules.chase.turn import Action, decisions
from bot.games.foresight.rules.hits import Damaged, Injured
from bot.games.foresight.rules.people import Person

MAX_UNATTENDED_TURNS = 5
MAX_DECISIONS = 3000
"""More than those turns can hold. Every server waits for this loop, so a fault in it must end as an error."""


def waiting(ctx: ActionContext, chase: Chase) -> Waiting:
    return awaited.waiting(ctx, chase)


def record(ctx: ActionContext, chase: Chase, events: list[Event], via: Via = "") -> Chase:
    """Tell what happened, and stop any orders that it has overtaken."""
    ctx.play(chase, events, via)
    if chase.over:
        journeys.after_chase(ctx, chase)
        return chase
    for event in events:
        match event:
            case CountdownBegan():
                entrant = chase.named(event.pursuer)
                stop_orders(ctx, chase, entrant, [entrant.driver], "reverse")
            case TrickRuled(allowed=False) | TrickDropped():
                entrant = chase.named(event.vehicle)
                people = [one for one in entrant.crew[1:] if one.who == event.who] or [entrant.driver]
                stop_orders(ctx, chase, entrant, people, "trick" if isinstance(event, TrickRuled) else None)
            case Damaged() if not event.before.reaches(event.after.status) or event.after.points > event.before.points:
                entrant = chase.named(event.vehicle)
                stop_orders(ctx, chase, entrant, entrant.crew, "damage")
            case Injured() if event.points and chase.named(event.vehicle).specs.on_foot:
                entrant = chase.named(event.vehicle)
                stop_orders(ctx, chase, entrant, entrant.crew, "damage")
            case Left():
                _stop_aiming_at(ctx, chase, chase.named(event.vehicle))
            case _:
                pass
    return chase


def stop_orders(
    ctx: ActionContext,
    chase: Chase,
    entrant: Entrant,
    people: Sequence[Person],
    why: Literal["reverse", "damage", "trick"] | None,
) -> None:
    """Ask them again. Damage stops only standing orders, and those of a rider only after this turn."""
    sealed = {} if entrant.out else orders.load(ctx, chase)
    for person in people:
        one = sealed.get(person.id)
        if not (one and one.orders and (one.covers(chase.turn) or one.covers(chase.turn + 1))):
            continue
        if why == "damage" and not one.orders.standing:
            continue
        if why == "damage" and person.id != entrant.driver.id:
            save(ctx, chase, person.id, one.ending_with(chase.turn))
        else:
            save(ctx, chase, person.id, one.but(held=True, undone=False, ruling=None))
        if why:
            ctx.output.tell(chase, [OrdersStopped(who=person.who, vehicle=entrant.name, why=why)])


def _stop_aiming_at(ctx: ActionContext, chase: Chase, gone: Entrant) -> None:
    """A rider's standing choice would be wasted on it every turn, so they are asked again."""
    for person_id, one in orders.load(ctx, chase).items():
        aimed_at_it = one.orders and one.orders.standing and one.orders.target == gone.id
        if aimed_at_it and one.post and not one.post.driving:
            save(ctx, chase, person_id, one.ending_with(max(one.turn, gone.out_on)))


def play(ctx: ActionContext, chase: Chase, action: Action, via: Via) -> Chase:
    switches = ctx.settings_of(Switches)
    if chase.bids:  # Who has an action is settled as a turn's bidding opens.
        switches = switches.but(crew_actions=chase.switches.crew_actions)
    if chase.lobby or chase.switches != switches:
        chase = chase.but(lobby=False, switches=switches)
    return record(ctx, *turn.apply(chase, action, ctx.dice), via)


def advance(ctx: ActionContext, chase: Chase) -> None:
    """Make every decision that needs nobody, for five turns at most."""
    old = ctx.channel.earlier(chase)
    last_turn = (old.turn if old else 1) + MAX_UNATTENDED_TURNS
    for _ in range(MAX_DECISIONS):
        if chase.turn >= last_turn or chase.lobby or not (pending := decisions(chase)):
            return
        sealed = orders.load(ctx, chase)
        if not (automatic := _ready(pending, awaited.live_decisions(chase, sealed))):
            return
        chase = play(ctx, chase, *_answer(ctx, chase, automatic, sealed))
    raise RuntimeError("a chase is going round in circles")


def _ready(pending: list[Decision], live: list[Decision]) -> list[Decision]:
    """Those that can be made now without the order in which people turn up changing anything."""
    people = {decision.person.id for decision in live}
    if live and (live[0].kind in ("bid", "crew") or (pending[0].kind == "fire" and pending[0].person.id in people)):
        return []
    return [decision for decision in pending if decision.person.id not in people]


def _answer(ctx: ActionContext, chase: Chase, pending: list[Decision], sealed: dict[int, Sealed]) -> tuple[Action, Via]:
    ordered = {id_: one.for_turn(chase.turn) for id_, one in sealed.items() if one.covers(chase.turn)}
    decision, by = pending[0], pending[0].person.id
    if decision.kind == "trick":
        return RuleTrick(by, terms=awaited.early_ruling(chase, sealed[by]) or Terms()), ""
    if decision.kind == "accept":
        return Accept(by, goes_ahead=False), "autopilot"
    if awaited.forced_hold(chase, decision):
        return Maneuver(by, "hold"), ""
    if decision.kind == "bid" and (drivers := [one.entrant for one in pending if one.person.id in ordered]):
        return following.side_bid(chase, drivers, ordered), "orders"
    if by in ordered:
        action, fell_back = following.choose(chase, decision, ordered[by])
        if fell_back:
            ctx.output.tell(chase, [OrderFellBack(vehicle=decision.entrant.name, side=decision.entrant.side)])
        # A rider's choice is always sealed, so there is nothing to remark on.
        return action, "" if orders.has_an_action(chase, decision.entrant, decision.person) else "orders"
    if decision.kind == "crew" and about_to_end(chase):
        return SitTight(by, "unasked"), ""
    if awaited.is_npc(decision.entrant, decision.person):
        return npc.choose(chase, decision, TEMPERS[decision.entrant.style]), "npc"
    if decision.kind == "fire":
        return Fire(by, None), "autopilot"
    return npc.choose(chase, decision, AUTOPILOT), "autopilot"


def carry_on(ctx: ActionContext, chase: Chase, events: list[Event]) -> None:
    old = ctx.channel.earlier(chase)
    resting = old is not None and not awaited.live_decisions(old, orders.load(ctx, old))
    if chase.lobby and not (chase.prepared or drives_itself(chase)):
        chase, resting = chase.but(lobby=False), False
    if not chase.over:
        chase, events = turn.settle(Run(chase, ctx.dice, events))
    record(ctx, chase, events)
    # A change to a chase that waits for Continue sets it off again only as far as somebody new has to be asked.
    if not resting or _someone_is_new(old, chase):
        advance(ctx, chase)


def drives_itself(chase: Chase) -> bool:
    return all(awaited.is_npc(one, one.driver) for one in chase.running())


def _someone_is_new(old: Chase | None, chase: Chase) -> bool:
    return bool(old and chase.seats - old.seats)


def stand_in(ctx: ActionContext, seats: Collection[Seat]) -> None:
    chase = ctx.running(Chase)
    held_up = awaited.live_decisions(chase, orders.load(ctx, chase))
    to_autopilot(ctx, chase, Sealed, (one.id for _, one, seat in awaited.played_by_members(chase) if seat in seats))
    if held_up:
        advance(ctx, chase)


def undone(ctx: ActionContext) -> None:
    hold_all(ctx, Sealed)


def redone(ctx: ActionContext) -> None:
    release_all(ctx, Sealed)
