"""From a journey into a chase on its road."""

from collections.abc import Sequence

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.permissions import is_gm, opened
from bot.core.rules.events import TurnOpened
from bot.core.rules.names import find
from bot.games.foresight.play import chases
from bot.games.foresight.play.journeys import as_driver
from bot.games.foresight.play.travellers import known_or_new
from bot.games.foresight.rules.chase.state import Switches
from bot.games.foresight.rules.journey import convoy
from bot.games.foresight.rules.journey.encounter import begin_chase, runners
from bot.games.foresight.rules.journey.state import Journey
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.vehicle import Vehicle


def give_chase(ctx: ActionContext) -> None:
    journey = ctx.running(Journey)
    if not (journey.rival and ctx.my_seat and journey.rival.driver.seat == ctx.my_seat):
        as_driver(ctx)
    journey, run = begin_chase(journey, ctx.dice)
    chase = opened(ctx, run.chase).but(gm=journey.gm, switches=ctx.settings_of(Switches))
    ctx.channel.put(journey.but(moves=journey.moves + 1))
    chases.carry_on(ctx, chase, [*run.events, TurnOpened(turn=1)])


def journey_with(ctx: ActionContext, *names: str) -> Journey | None:
    """The caller's journey here, if a chase that they are starting names one of the party's vehicles."""
    journey = ctx.channel.state.journey
    if not isinstance(journey, Journey) or journey.over or not is_gm(ctx, journey):
        return None
    return journey if any(means(name, journey.group) for name in names) else None


def means(text: str, vehicles: Sequence[Vehicle]) -> Vehicle | None:
    """An ordinary word finds the catalogue vehicle that was started by it."""
    by_name, stock = {one.name: one for one in vehicles}, Sheet.from_catalogue(text)
    return find(text, by_name) or (by_name.get(stock.name) if stock else None)


def lend(ctx: ActionContext, journey: Journey, name: str, driver: Member | None) -> tuple[Journey, Sequence[Vehicle]]:
    """All of the party's vehicles that can run, with the one that was named first."""
    named = means(name, journey.group)
    assert named
    if driver:
        journey, _ = convoy.seat(journey, named.name, known_or_new(ctx, journey, driver).but(role="driver"))
    lent = sorted(runners(journey), key=lambda one: one.name != named.name)
    ctx.play(journey := journey.but(chasing=True, moves=journey.moves + 1), [])
    return journey, lent
