"""From a long pursuit into its chase."""

from bot.core.play.context import ActionContext
from bot.core.play.permissions import acting_for, opened
from bot.core.rules.events import TurnOpened
from bot.games.foresight.play import chases
from bot.games.foresight.rules.chase.state import Switches
from bot.games.foresight.rules.journey.pursuit import begin_chase
from bot.games.foresight.rules.journey.state import Journey


def give_chase(ctx: ActionContext) -> None:
    journey = ctx.running(Journey)
    acting_for(ctx, journey, journey.party.driver.seat, "the driver")
    journey, run = begin_chase(journey, ctx.dice)
    chase = opened(ctx, run.chase).but(gm=journey.gm, switches=ctx.settings_of(Switches))
    ctx.channel.put(journey.but(moves=journey.moves + 1))
    chases.carry_on(ctx, chase, [*run.events, TurnOpened(turn=1)])
