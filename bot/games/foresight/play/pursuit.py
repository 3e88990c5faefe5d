"""From a long pursuit into its chase."""

from bot.core.play.table import Table
from bot.core.rules.events import TurnOpened
from bot.games.foresight.play import chases
from bot.games.foresight.rules.journey.pursuit import begin_chase
from bot.games.foresight.rules.journey.state import Journey


def give_chase(table: Table) -> None:
    journey = table.running(Journey)
    table.acting_for(journey, journey.party.driver.seat, "the driver")
    journey, run = begin_chase(journey, table.dice)
    chase = table.opened(run.chase).but(gm=journey.gm, switches=table.rules.switches)
    table.put(journey.but(moves=journey.moves + 1))
    chases.carry_on(table, chase, [*run.events, TurnOpened(turn=1)])
