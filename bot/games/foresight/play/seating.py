"""Who sits where: members take a free seat, and the GM can overrule."""

from collections.abc import Sequence

from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.rules.scene import MAX_VEHICLES
from bot.games.foresight.play import chases, crews
from bot.games.foresight.rules.chase import gm
from bot.games.foresight.rules.chase.state import Chase, Entrant


def open_to_riders(chase: Chase) -> list[Entrant]:
    """Nobody can ride on a runner, but one can run with another member."""
    room = len(chase.entrants) < MAX_VEHICLES
    offered = (one for one in chase.running() if one.open)
    return [one for one in offered if (room and one.carries_members if one.specs.on_foot else one.free_places)]


def open_to_drivers(chase: Chase) -> list[Entrant]:
    return [one for one in chase.running() if one.open and one.wheel_is_free]


def choices(ctx: ActionContext, wheel: bool) -> list[Entrant]:
    """Where the caller could sit. Given one vehicle, there is no doubt that it is the one they mean."""
    chase = ctx.running(Chase)
    if own := _own_vehicle(ctx, chase):
        return [own]
    free = open_to_drivers(chase) if wheel else open_to_riders(chase)
    if not free:
        lack = "Every vehicle has its driver" if wheel else "No vehicle has a free place"
        raise Refusal(f"{lack}. The GM can still seat you, with /chase gm seat.")
    return free


def party_vehicle(ctx: ActionContext, free: Sequence[Entrant]) -> Entrant | None:
    """The one that a newcomer must mean: the only one with members in it, if that has room."""
    chase = ctx.running(Chase)
    if own := _own_vehicle(ctx, chase):
        return own
    offered = [one for one in chase.running() if one.open]
    crewed = offered if len(offered) == 1 else [one for one in chase.running() if one.carries_members]
    together = len(crewed) == 1 or (all(one.specs.on_foot for one in crewed) and len({one.side for one in crewed}) == 1)
    return crewed[0] if together and crewed[0] in free else None


def _own_vehicle(ctx: ActionContext, chase: Chase) -> Entrant | None:
    return next((one for one in chase.running() if one.carries(ctx.my_seat)), None)


def join(ctx: ActionContext, vehicle: int, wheel: bool) -> None:
    chase = ctx.running(Chase)
    entrant = chase[vehicle]
    _check_free(ctx, chase, entrant, wheel)
    person = crews.aboard(ctx, entrant.crew, ctx.member, None) or crews.person(ctx, ctx.member)

    run = crews.working_copy(ctx, chase)
    if entrant.specs.on_foot and not wheel:
        gm.run_with(run, person, entrant)
    elif wheel:
        # The skill that a scene gives its driver stands in for a character.
        pcs = entrant.driver.driving_pcs if chase.prepared and not person.skills else person.driving_pcs
        gm.seat(run, vehicle, person.but(role="driver", driving_pcs=pcs))
    else:
        gm.seat(run, vehicle, entrant.as_rider(person))
    ctx.output.in_place = chase.lobby and (chase.prepared or not wheel)
    chases.carry_on(ctx, run.chase, run.events)


def _check_free(ctx: ActionContext, chase: Chase, entrant: Entrant, wheel: bool) -> None:
    seat = ctx.my_seat
    aboard = [one for one in chase.entrants if one.carries(seat)]
    if aboard and (entrant not in aboard or not wheel or entrant.driver.seat == seat):
        raise Refusal(f"You are already aboard {aboard[0].name}. The GM can move you, with /chase gm seat.")
    if entrant.out:
        raise Refusal(f"{entrant.name} is out of the chase.")
    if not entrant.open:
        raise Refusal(f"{entrant.name} is not open to players. The GM can still seat you, with /chase gm seat.")
    if wheel and not entrant.wheel_is_free:
        raise Refusal(f"{entrant.name} has its driver. The GM can change that, with /chase gm seat.")
    if not wheel and entrant not in open_to_riders(chase):
        raise Refusal(f"{entrant.name} has no free place. The GM can still seat you, with /chase gm seat.")
