"""Keeping a chase moving: every decision goes to its player, their orders, an NPC or the autopilot."""

from collections.abc import Collection, Iterator
from typing import Literal

from bot.core.play.context import ActionContext
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Seat, Via
from bot.core.rules.events import OrderFellBack, OrdersHeld, OrdersStopped
from bot.games.foresight.play import journeys, npc, orders
from bot.games.foresight.play.orders import Sealed
from bot.games.foresight.rules.chase import turn
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.events import CountdownBegan, TrickRuled
from bot.games.foresight.rules.chase.firing import Fire
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant, Switches
from bot.games.foresight.rules.chase.turn import Action, decisions
from bot.games.foresight.rules.hits import Damaged, Injured
from bot.games.foresight.rules.people import Person

MAX_UNATTENDED_TURNS = 5


def is_npc(entrant: Entrant, person: Person) -> bool:
    return person.seat is None and entrant.style != "manual"


def asked(chase: Chase, covered: Collection[int]) -> list[Decision]:
    """The decisions in hand that somebody has to make live."""
    return [d for d in decisions(chase) if d.for_gm or not (d.person.id in covered or is_npc(d.entrant, d.person))]


def covered(chase: Chase, sealed: dict[int, Sealed]) -> frozenset[int]:
    return frozenset(id_ for id_, one in sealed.items() if one.covers(chase.turn) or one.autopilot_on == chase.turn)


def _played_by_members(chase: Chase) -> Iterator[tuple[Entrant, Person, Seat]]:
    for entrant in chase.running():
        for person in entrant.crew:
            if not is_npc(entrant, person):
                yield entrant, person, chase.player(person.seat)


def waiting(ctx: ActionContext, chase: Chase) -> Waiting:
    sealed = orders.load(ctx, chase)
    done = covered(chase, sealed)
    now = frozenset(decision.seat(chase) for decision in asked(chase, done))
    soon = frozenset(
        seat
        for entrant, person, seat in _played_by_members(chase)
        if person.id not in done and orders.has_decisions(chase, entrant, person)
    )
    lapsed = [id_ for id_, one in sealed.items() if one.orders and not one.covers(chase.turn + 1)]
    return Waiting(
        # With nobody to ask, the chase waits for Continue.
        now=now or frozenset([chase.gm]),
        soon=soon,
        turn=chase.turn,
        sealed=done,
        repeatable=any(id_ not in done for id_ in lapsed),
        stood_in_for=frozenset(id_ for id_ in done if not sealed[id_].covers(chase.turn)),
    )


def record(ctx: ActionContext, chase: Chase, events: list[Event], via: Via = "") -> Chase:
    """Tell what happened, and stop any orders that it has overtaken."""
    ctx.play(chase, events, via)
    if chase.over:
        journeys.after_chase(ctx, chase)
        return chase
    for event in events:
        if isinstance(event, CountdownBegan):
            _stop(ctx, chase, event.pursuer, "reverse")
        elif isinstance(event, TrickRuled) and not event.allowed:
            _stop(ctx, chase, event.vehicle, "trick")
        elif isinstance(event, Damaged | Injured):
            entrant = next(one for one in chase.entrants if one.name == event.vehicle)
            if isinstance(event, Damaged) or (entrant.specs.on_foot and event.points):
                _stop(ctx, chase, event.vehicle, "damage")
    return chase


def _stop(ctx: ActionContext, chase: Chase, vehicle: str, why: Literal["reverse", "damage", "trick"]) -> None:
    entrant = next(one for one in chase.entrants if one.name == vehicle)
    sealed = {} if entrant.out else orders.load(ctx, chase)
    affected = entrant.crew if why == "damage" else [entrant.driver]
    for person in affected:
        one = sealed.get(person.id)
        if not (one and one.orders and (one.covers(chase.turn) or one.covers(chase.turn + 1))):
            continue
        if why != "damage" or one.orders.standing:
            orders.save(ctx, chase, person.id, one.but(held=True, undone=False))
            ctx.output.tell(chase, [OrdersStopped(who=person.who, vehicle=vehicle, why=why)])


def play(ctx: ActionContext, chase: Chase, action: Action, via: Via) -> Chase:
    if chase.switches != ctx.settings_of(Switches):
        chase = chase.but(switches=ctx.settings_of(Switches))
    return record(ctx, *turn.apply(chase, action, ctx.dice), via)


def advance(ctx: ActionContext, chase: Chase) -> None:
    """Make every decision that needs nobody, for five turns at most."""
    old = ctx.channel.earlier(chase)
    last_turn = (old.turn if old else 1) + MAX_UNATTENDED_TURNS
    while chase.turn < last_turn and (pending := decisions(chase)):
        sealed = orders.load(ctx, chase)
        live = {decision.person.id for decision in asked(chase, covered(chase, sealed))}
        automatic = [decision for decision in pending if decision.person.id not in live]
        # A side's bid waits for its live drivers, so the order in which people turn up changes nothing.
        if not automatic or (live and pending[0].kind == "bid"):
            return
        chase = play(ctx, chase, *_automatic(ctx, chase, automatic, sealed))


def _automatic(
    ctx: ActionContext, chase: Chase, pending: list[Decision], sealed: dict[int, Sealed]
) -> tuple[Action, Via]:
    ordered = {id_: one.for_turn(chase.turn) for id_, one in sealed.items() if one.covers(chase.turn)}
    decision = pending[0]
    if decision.kind == "bid" and (drivers := [one.entrant for one in pending if one.person.id in ordered]):
        return orders.side_bid(chase, drivers, ordered), "orders"
    if decision.person.id in ordered:
        action, fell_back = orders.choose(chase, decision, ordered[decision.person.id])
        if fell_back:
            ctx.output.tell(chase, [OrderFellBack(vehicle=decision.entrant.name, side=decision.entrant.side)])
        return action, "orders"
    if is_npc(decision.entrant, decision.person):
        return npc.choose(chase, decision, decision.entrant.style), "npc"
    if decision.kind == "fire":
        return Fire(decision.person.id, None), "autopilot"
    return npc.choose(chase, decision, "cautious"), "autopilot"


def carry_on(ctx: ActionContext, chase: Chase, events: list[Event]) -> None:
    old = ctx.channel.earlier(chase)
    resting = old is not None and not asked(old, covered(old, orders.load(ctx, old)))
    if not chase.over:
        chase, events = turn.settle(Run(chase, ctx.dice, events))
    record(ctx, chase, events)
    # The GM's changes to a chase that waits for Continue do not set it off again.
    if not resting:
        advance(ctx, chase)


def stand_in(ctx: ActionContext, seats: Collection[Seat]) -> None:
    chase = ctx.running(Chase)
    sealed = orders.load(ctx, chase)
    for _, person, seat in _played_by_members(chase):
        if seat in seats:
            last = sealed.get(person.id, Sealed(owner=person.seat, author=seat))
            orders.save(ctx, chase, person.id, last.but(autopilot_on=chase.turn))
    if asked(chase, covered(chase, sealed)):
        advance(ctx, chase)


def undone(ctx: ActionContext) -> None:
    """Hold all orders until their owners confirm them."""
    chase = ctx.channel.state.chase
    assert isinstance(chase, Chase)
    found = orders.load(ctx, chase)
    in_force = {id_ for id_, one in found.items() if one.covers(max(one.turn, chase.turn))}
    for person_id, sealed in found.items():
        held = sealed.but(held=True, undone=sealed.undone or person_id in in_force, autopilot_on=0)
        orders.save(ctx, chase, person_id, held)
    if in_force:
        ctx.output.tell(chase, [OrdersHeld()])


def redone(ctx: ActionContext) -> None:
    """All that was undone is back, so the orders that it held are in force again."""
    chase = ctx.channel.state.chase
    assert isinstance(chase, Chase)
    for person_id, sealed in orders.load(ctx, chase).items():
        if sealed.undone:
            orders.save(ctx, chase, person_id, sealed.but(held=False, undone=False))
