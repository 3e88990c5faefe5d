"""Members take a free seat, and the GM sets the chase off."""

from collections.abc import Sequence
from typing import TypeVar

from bot.core.play import pace
from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.rules.base import Refusal
from bot.core.rules.contest import Berth, Contest
from bot.core.rules.events import SetOff

C = TypeVar("C", bound=Contest)
NO_SEAT = "You have no seat in this chase. Take one with /chase join."


def contest(ctx: ActionContext) -> Contest:
    if not isinstance(chase := ctx.channel.live("chase"), Contest):
        raise Refusal(f"{ctx.games[chase.system].title} has no seats to take.")
    return chase


def free(berths: Sequence[Berth], wheel: bool) -> list[Berth]:
    return [one for one in berths if one.running and one.open and (one.wheel_is_free if wheel else one.has_room)]


def _own(ctx: ActionContext, berths: Sequence[Berth]) -> Berth | None:
    return next((one for one in berths if one.running and ctx.my_seat and ctx.my_seat in one.seats), None)


def choices(ctx: ActionContext, wheel: bool) -> list[Berth]:
    """Where the caller could sit. Given one vehicle, there is no doubt that it is the one they mean."""
    berths = contest(ctx).berths()
    if own := _own(ctx, berths):
        return [own]
    if not (found := free(berths, wheel)):
        lack = "Every vehicle has its driver" if wheel else "No vehicle has a free place"
        raise Refusal(f"{lack}. The GM can still seat you, with /chase gm seat.")
    return found


def party_vehicle(ctx: ActionContext, found: Sequence[Berth]) -> Berth | None:
    """The one that a newcomer must mean: the only one with members in it, if that has room."""
    running = [one for one in contest(ctx).berths() if one.running]
    if own := _own(ctx, running):
        return own
    offered = [one for one in running if one.open]
    if len(found) == 1 and len({one.side for one in offered}) == 1:
        return found[0]
    crewed = offered if len(offered) == 1 else [one for one in running if one.carries_members]
    on_foot = all(one.handling == "run" for one in crewed) and len({one.side for one in crewed}) == 1
    return crewed[0] if (len(crewed) == 1 or on_foot) and crewed[0] in found else None


def join(ctx: ActionContext, vehicle: int, wheel: bool) -> None:
    chase = contest(ctx)
    _check_free(ctx, chase.berths(), vehicle, wheel)
    ctx.output.in_place = chase.lobby and (chase.prepared or not wheel)
    ctx.games[chase.system].crewing.seat_member(ctx, vehicle, wheel)


def _check_free(ctx: ActionContext, berths: Sequence[Berth], vehicle: int, wheel: bool) -> None:
    if not (berth := next((one for one in berths if one.id == vehicle), None)):
        raise Refusal("That vehicle is no longer in the chase.")
    seat = ctx.my_seat
    # Whoever has lost a vehicle that they drove from afar may come back aboard another.
    aboard = [one for one in berths if seat and seat in one.seats and (one.running or not one.unmanned)]
    if aboard and (berth not in aboard or not wheel or berth.seats[0] == seat):
        raise Refusal(f"You are already aboard {aboard[0].name}. The GM can move you, with /chase gm seat.")
    if not berth.running:
        raise Refusal(f"{berth.name} is out of the chase.")
    if not berth.open:
        raise Refusal(f"{berth.name} is not open to players. The GM can still seat you, with /chase gm seat.")
    if wheel and not berth.wheel_is_free:
        raise Refusal(f"{berth.name} has its driver. The GM can change that, with /chase gm seat.")
    if not wheel and not berth.has_room:
        raise Refusal(f"{berth.name} has no free place. The GM can still seat you, with /chase gm seat.")


def set_off(ctx: ActionContext, chase: C) -> C:
    """For Go and Continue: leave the lobby, if it is still in it. Any deadline starts now."""
    if ctx.my_seat not in chase.seats:
        raise Refusal("Only those in the chase can continue it.")
    if not chase.lobby:
        return chase
    chase = (as_gm(ctx, chase) if chase.prepared else chase).but(lobby=False)
    ctx.output.ping(chase, sorted(chase.seats - {ctx.my_seat}))
    ctx.play(chase, [SetOff()])
    pace.set_as_prepared(ctx, chase, chase.deadline)
    return chase
