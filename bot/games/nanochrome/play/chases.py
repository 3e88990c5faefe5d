"""NanoChrome chases: the verdict at once, and the rolls that settle a tie."""

from collections.abc import Collection

from bot.core.play.context import ActionContext, Member, Waiting
from bot.core.play.options import one_vehicle
from bot.core.rules.base import Event, Refusal, Seat, Via
from bot.core.rules.events import Adjusted, Began, Joined, Seated
from bot.core.rules.names import pick
from bot.core.rules.scene import Side
from bot.games.nanochrome.play.crews import driven, person
from bot.games.nanochrome.rules.chase import Chase, Entrant, VerdictGiven, break_tie
from bot.games.nanochrome.rules.vehicles import SPEEDS, read_speed


def waiting(ctx: ActionContext, chase: Chase) -> Waiting:
    return Waiting(frozenset(chase.player(entrant.driver.seat) for entrant in chase.to_roll()), turn=chase.round)


def carry_on(ctx: ActionContext, chase: Chase, events: list[Event], via: Via = "") -> None:
    """NPCs roll at once, and the verdict is told whenever it is new."""
    ctx.play(chase, events, via)
    for entrant in chase.to_roll():
        if entrant.driver.seat is None:
            chase, rolled = break_tie(chase, entrant, ctx.rules.dice, ctx.dice)
            ctx.play(chase, [rolled], "npc")
    old = ctx.earlier(chase)
    same = old is not None and old.round == chase.round and old.verdicts() == chase.verdicts()
    if not same and not chase.to_roll():
        ctx.tell(chase, [VerdictGiven(verdicts=chase.verdicts())])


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
    quarry: str,
    pursuer: str,
    quarry_driver: Member | None = None,
    pursuer_driver: Member | None = None,
    traffic: str | None = None,
    tight_streets: bool = False,
    loaded: str | None = None,
) -> None:
    chase = ctx.opened(Chase(traffic=_traffic(traffic), tight=tight_streets))
    events: list[Event] = [Began(slot="chase")]
    entries: tuple[tuple[Side, str, Member | None], ...] = (
        ("quarry", quarry, quarry_driver),
        ("pursuers", pursuer, pursuer_driver),
    )
    for side, vehicle, driver in entries:
        heavy = loaded in (side, "both") or None
        chase = chase.entering(driven(ctx, vehicle, person(ctx, driver), chase, heavy), side)
        events.append(Joined(vehicle=chase.entrants[-1].name, side=side))
    carry_on(ctx, chase, events)


def add(ctx: ActionContext, side: Side, vehicle: str, driver: Member | None = None, loaded: bool | None = None) -> None:
    chase = ctx.as_gm(ctx.running(Chase))
    chase = chase.entering(driven(ctx, vehicle, person(ctx, driver), chase, loaded), side)
    carry_on(ctx, chase, [Joined(vehicle=chase.entrants[-1].name, side=side)])


def named(chase: Chase, text: str) -> Entrant:
    return pick(text, {entrant.name: entrant for entrant in chase.entrants}, "vehicle in this chase")


def adjust(
    ctx: ActionContext,
    vehicle: str | None = None,
    driver: Member | None = None,
    traffic: str | None = None,
    tight_streets: bool | None = None,
    loaded: bool | None = None,
) -> None:
    chase = ctx.as_gm(ctx.running(Chase))
    changes = []
    if traffic:
        chase = chase.but(traffic=_traffic(traffic))
        changes.append(("", "traffic cap", SPEEDS[chase.traffic].name if chase.traffic else "none"))
    if tight_streets is not None:
        chase = chase.but(tight=tight_streets)
        changes.append(("", "tight streets", "yes" if tight_streets else "no"))
    if (driver or loaded is not None) and not vehicle:
        raise Refusal("That setting belongs to one vehicle. Name it in the vehicle option.")
    if vehicle and loaded is not None:
        chase = chase.with_vehicle(entrant := named(chase, vehicle).but(loaded=loaded))
        changes.append((entrant.name, "heavy load", "yes" if loaded else "no"))
    events: list[Event] = [
        Adjusted(subject=subject, setting=setting, value=value) for subject, setting, value in changes
    ]
    if vehicle and driver:
        chase = chase.with_vehicle(entrant := named(chase, vehicle).driven_by(person(ctx, driver)).but(total=None))
        events.append(Seated(who=entrant.driver.who, vehicle=entrant.name, role="driver"))
    if not events:
        raise Refusal("Give at least one thing to set.")
    carry_on(ctx, chase, events)


def verdict_again(ctx: ActionContext) -> None:
    carry_on(ctx, ctx.as_gm(ctx.running(Chase)).afresh(), [])


def roll(ctx: ActionContext, vehicle: str | None = None, roll: int | None = None) -> None:
    chase = ctx.running(Chase)
    ctx.allow_typed(roll, chase)
    pending = [entrant for entrant in chase.to_roll() if not vehicle or entrant == named(chase, vehicle)]
    if not pending:
        raise Refusal("No tie is waiting for that roll. For an obstacle, use /vehicle drive.")
    mine = [entrant for entrant in pending if entrant.driver.seat == ctx.my_seat] or pending
    via = ctx.acting_for(chase, mine[0].driver.seat, f"the driver of {mine[0].name}")
    one_vehicle(one.name for one in mine)
    _roll(ctx, mine[0], roll, via)


def _roll(ctx: ActionContext, entrant: Entrant, typed: int | None, via: Via) -> None:
    chase, rolled = break_tie(ctx.running(Chase), entrant, ctx.rules.dice, ctx.dice, typed)
    carry_on(ctx, chase, [rolled], via)
