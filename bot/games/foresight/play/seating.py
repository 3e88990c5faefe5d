"""Who sits where, and setting the chase off."""

from bot.core.play import seating
from bot.core.play.context import ActionContext
from bot.games.foresight.play import chases, crews, setup
from bot.games.foresight.rules.chase import gm
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.chase.turn import not_now


def seat_member(ctx: ActionContext, vehicle: int, wheel: bool) -> None:
    chase = ctx.running(Chase)
    entrant = chase[vehicle]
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
    chases.carry_on(ctx, run.chase, run.events)


def continue_(ctx: ActionContext) -> None:
    chase = seating.set_off(ctx, ctx.running(Chase))
    chases.advance(ctx, chase)
    if not ctx.output.news:
        raise not_now(chase)


seat = setup.seat
