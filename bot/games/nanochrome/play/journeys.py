"""NanoChrome journeys."""

from fractions import Fraction
from typing import NamedTuple

from bot.core.play import garage
from bot.core.play.context import ActionContext, Member, Waiting
from bot.core.rules.base import Event, Refusal, Via
from bot.core.rules.events import Adjusted, Began, Seated
from bot.core.rules.route import Route, read_route, rerouted
from bot.games.nanochrome.play.crews import driven, person
from bot.games.nanochrome.rules import journey as travel
from bot.games.nanochrome.rules.journey import REST_HOURS, Journey
from bot.games.nanochrome.rules.people import DIFFICULTY, chance
from bot.games.nanochrome.rules.vehicles import Sheet

MAX_DAYS_AT_ONCE = 20


class Estimate(NamedTuple):
    journey: Journey
    stamina: Fraction
    """The chance of making each Constitution roll."""


def waiting(ctx: ActionContext, journey: Journey) -> Waiting:
    return Waiting(frozenset([journey.player(journey.party.driver.seat)]))


def carry_on(ctx: ActionContext, journey: Journey, events: list[Event], via: Via = "") -> None:
    ctx.play(journey.but(moves=journey.moves + 1), events, via)


def _route(text: str) -> Route:
    """This game has no terrain, so the words are only a label."""
    return read_route(text, lambda words: words[:30])


def estimate(
    ctx: ActionContext, vehicle: str, route: str, limit: int | None = None, difficulty: int = DIFFICULTY
) -> Estimate:
    borrowed = garage.find(ctx, Sheet, vehicle).sheet.parked().but(driver=person(ctx, ctx.caller.member, seated=False))
    journey = Journey(route=_route(route), party=borrowed, limit=limit, difficulty=difficulty)
    return Estimate(journey, chance(ctx.rules.dice, borrowed.driving("constitution"), difficulty))


def start(
    ctx: ActionContext,
    vehicle: str,
    route: str,
    driver: Member | None = None,
    limit: int | None = None,
    difficulty: int = DIFFICULTY,
) -> None:
    borrowed = driven(ctx, vehicle, person(ctx, driver or ctx.caller.member))
    travel.check_running(borrowed)
    journey = ctx.opened(Journey(route=_route(route), party=borrowed, limit=limit, difficulty=difficulty))
    carry_on(ctx, journey, [Began(slot="journey")])


def _as_driver(ctx: ActionContext) -> tuple[Journey, Via]:
    journey = ctx.running(Journey)
    return journey, ctx.acting_for(journey, journey.party.driver.seat, "the driver")


def leg(ctx: ActionContext, roll: int | None = None, onward: bool = False) -> None:
    journey, via = _as_driver(ctx)
    ctx.allow_typed(roll, journey)
    journey, events = travel.leg(journey, ctx.rules.dice, ctx.dice, roll)
    for _ in range(MAX_DAYS_AT_ONCE - 1 if onward else 0):
        if not journey.over:
            journey, more = travel.leg(journey, ctx.rules.dice, ctx.dice)
            events += more
    carry_on(ctx, journey, events, via)


def rest(ctx: ActionContext, hours: Fraction = Fraction(REST_HOURS)) -> None:
    journey, via = _as_driver(ctx)
    if hours != REST_HOURS:
        ctx.as_gm(journey)
    carry_on(ctx, *travel.rest(journey, hours), via)


def change_driver(ctx: ActionContext, member: Member | None = None) -> None:
    journey, via = _as_driver(ctx)
    vehicle = journey.party.driven_by(person(ctx, member or ctx.caller.member))
    if vehicle == journey.party:
        raise Refusal("They are already driving. Name the relief driver.")
    carry_on(
        ctx,
        journey.but(party=vehicle),
        [Seated(who=vehicle.driver.who, vehicle=vehicle.name, role="driver")],
        via,
    )


def reroute(ctx: ActionContext, route: str | None = None, limit: int | None = None) -> None:
    journey = ctx.as_gm(ctx.running(Journey))
    events: list[Event] = []
    if route:
        journey = journey.but(route=rerouted(journey.route, journey.km, _route(route)))
        events.append(Adjusted(subject="", setting="route ahead", value=route[:100]))
    if limit is not None:
        journey = journey.but(limit=limit or None)
        events.append(Adjusted(subject="", setting="speed limit", value=f"{limit} km/h" if limit else "none"))
    if not events:
        raise Refusal("Give the route ahead, or a speed limit.")
    carry_on(ctx, journey, events)


def swap(ctx: ActionContext, vehicle: str) -> None:
    journey = ctx.as_gm(ctx.running(Journey))
    borrowed = driven(ctx, vehicle, journey.party.driver, journey)
    carry_on(ctx, journey.but(party=borrowed), [Adjusted(subject="", setting="vehicle", value=borrowed.name)])


def delay(ctx: ActionContext, hours: Fraction) -> None:
    journey = ctx.as_gm(ctx.running(Journey))
    carry_on(
        ctx,
        journey.but(clock=journey.clock + hours),
        [Adjusted(subject="", setting="delay", value=f"{float(hours):g} h")],
    )
