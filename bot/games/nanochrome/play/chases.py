"""NanoChrome chases: the verdict at once, and the rolls that settle a tie."""

from collections.abc import Collection

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions, one_vehicle
from bot.core.play.permissions import acting_for, allow_typed, as_gm, opened
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Refusal, Seat, Via
from bot.core.rules.events import Began, Joined, Seated
from bot.core.rules.names import pick
from bot.core.rules.scene import Side
from bot.games.nanochrome.play.crews import driven, person
from bot.games.nanochrome.play.options import ChaseAdd, ChaseSet, ChaseStart
from bot.games.nanochrome.rules.chase import Chase, Entrant, VerdictGiven, break_tie
from bot.games.nanochrome.rules.events import LoadSet, StreetsSet, TrafficSet
from bot.games.nanochrome.rules.people import DiceSetting
from bot.games.nanochrome.rules.vehicles import read_speed


def waiting(ctx: ActionContext, chase: Chase) -> Waiting:
    return Waiting(frozenset(chase.player(entrant.driver.seat) for entrant in chase.to_roll()), turn=chase.round)


def carry_on(ctx: ActionContext, chase: Chase, events: list[Event], via: Via = "") -> None:
    """NPCs roll at once, and the verdict is told whenever it is new."""
    ctx.play(chase, events, via)
    for entrant in chase.to_roll():
        if entrant.driver.seat is None:
            chase, rolled = break_tie(chase, entrant, ctx.settings_of(DiceSetting).dice, ctx.dice)
            ctx.play(chase, [rolled], "npc")
    old = ctx.channel.earlier(chase)
    same = old is not None and old.round == chase.round and old.verdicts() == chase.verdicts()
    if not same and not chase.to_roll():
        ctx.output.tell(chase, [VerdictGiven(verdicts=chase.verdicts())])


def stand_in(ctx: ActionContext, seats: Collection[Seat]) -> None:
    for entrant in ctx.running(Chase).to_roll():
        if entrant.driver.seat in seats:
            _roll(ctx, entrant, None, "autopilot")


def undone(ctx: ActionContext) -> None:
    """There are no orders to hold."""


def redone(ctx: ActionContext) -> None:
    """Nor any to release."""


def _traffic(text: str | None) -> int | None:
    return None if text in (None, "none") else read_speed(text)


def start(
    ctx: ActionContext,
    *,
    quarry: str,
    pursuer: str,
    quarry_driver: Member | None,
    pursuer_driver: Member | None,
    options: GameOptions,
) -> None:
    own = options.of(ChaseStart)
    chase = opened(ctx, Chase(traffic=_traffic(own.traffic), tight=bool(own.tight_streets)))
    events: list[Event] = [Began(slot="chase")]
    entries: tuple[tuple[Side, str, Member | None], ...] = (
        ("quarry", quarry, quarry_driver),
        ("pursuers", pursuer, pursuer_driver),
    )
    for side, vehicle, driver in entries:
        heavy = own.loaded in (side, "both") or None
        chase = chase.entering(driven(ctx, vehicle, person(ctx, driver), chase, heavy), side)
        events.append(Joined(vehicle=chase.entrants[-1].name, side=side))
    carry_on(ctx, chase, events)


def add(ctx: ActionContext, *, side: Side, vehicle: str, driver: Member | None, options: GameOptions) -> None:
    chase = as_gm(ctx, ctx.running(Chase))
    chase = chase.entering(driven(ctx, vehicle, person(ctx, driver), chase, options.of(ChaseAdd).loaded), side)
    carry_on(ctx, chase, [Joined(vehicle=chase.entrants[-1].name, side=side)])


def named(chase: Chase, text: str) -> Entrant:
    return pick(text, {entrant.name: entrant for entrant in chase.entrants}, "vehicle in this chase")


def adjust(ctx: ActionContext, *, vehicle: str | None, driver: Member | None, options: GameOptions) -> None:
    """The GM overrides something, for the whole chase or for one vehicle."""
    chase, own = as_gm(ctx, ctx.running(Chase)), options.of(ChaseSet)
    events: list[Event] = []
    if own.traffic:
        chase = chase.but(traffic=_traffic(own.traffic))
        events.append(TrafficSet(speed=chase.traffic))
    if own.tight_streets is not None:
        chase = chase.but(tight=own.tight_streets)
        events.append(StreetsSet(tight=own.tight_streets))
    if (driver or own.loaded is not None) and not vehicle:
        raise Refusal("That setting belongs to one vehicle. Name it in the vehicle option.")
    if vehicle and own.loaded is not None:
        entrant = named(chase, vehicle).but(loaded=own.loaded)
        chase = chase.with_vehicle(entrant)
        events.append(LoadSet(vehicle=entrant.name, loaded=own.loaded))
    if vehicle and driver:
        entrant = named(chase, vehicle).driven_by(person(ctx, driver)).but(total=None)
        chase = chase.with_vehicle(entrant)
        events.append(Seated(who=entrant.driver.who, vehicle=entrant.name, role="driver"))
    if not events:
        raise Refusal("Give at least one thing to set.")
    carry_on(ctx, chase, events)


def verdict_again(ctx: ActionContext) -> None:
    carry_on(ctx, as_gm(ctx, ctx.running(Chase)).afresh(), [])


def roll(ctx: ActionContext, vehicle: str | None = None, roll: int | None = None) -> None:
    chase = ctx.running(Chase)
    allow_typed(ctx, roll, chase)
    pending = [entrant for entrant in chase.to_roll() if not vehicle or entrant == named(chase, vehicle)]
    if not pending:
        raise Refusal("No tie is waiting for that roll. For an obstacle, use /vehicle drive.")
    mine = [entrant for entrant in pending if entrant.driver.seat == ctx.my_seat] or pending
    via = acting_for(ctx, chase, mine[0].driver.seat, f"the driver of {mine[0].name}")
    one_vehicle(one.name for one in mine)
    _roll(ctx, mine[0], roll, via)


def _roll(ctx: ActionContext, entrant: Entrant, typed: int | None, via: Via) -> None:
    chase, rolled = break_tie(ctx.running(Chase), entrant, ctx.settings_of(DiceSetting).dice, ctx.dice, typed)
    carry_on(ctx, chase, [rolled], via)
