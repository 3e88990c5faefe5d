"""From a long pursuit into its chase."""

from bot.core.play.context import ActionContext
from bot.core.rules.events import TurnOpened
from bot.games.foresight.play import chases
from bot.games.foresight.rules.journey.pursuit import begin_chase
from bot.games.foresight.rules.journey.state import Journey


def give_chase(ctx: ActionContext) -> None:
    journey = ctx.running(Journey)
    ctx.acting_for(journey, journey.party.driver.seat, "the driver")
    journey, run = begin_chase(journey, ctx.dice)
    chase = ctx.opened(run.chase).but(gm=journey.gm, switches=ctx.rules.switches)
    ctx.put(journey.but(moves=journey.moves + 1))
    chases.carry_on(ctx, chase, [*run.events, TurnOpened(turn=1)])
