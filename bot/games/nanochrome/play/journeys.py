"""NanoChrome journeys."""

from fractions import Fraction
from typing import NamedTuple

from bot.core.play import characters, garage
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext, Context
from bot.core.play.options import GameOptions
from bot.core.play.permissions import acting_for, allow_typed, as_gm, opened
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Refusal, Via
from bot.core.rules.events import Began, Seated, Swapped
from bot.core.rules.route import Route, read_route, rerouted
from bot.games.nanochrome.play.crews import driven, person
from bot.games.nanochrome.play.options import JourneyStart, Reroute
from bot.games.nanochrome.rules import journey as travel
from bot.games.nanochrome.rules.events import Delayed, LimitSet, Rerouted
from bot.games.nanochrome.rules.journey import REST_HOURS, Journey
from bot.games.nanochrome.rules.people import DIFFICULTY, Character, DiceSetting, Person, chance
from bot.games.nanochrome.rules.vehicles import Sheet, Vehicle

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


def _planned(vehicle: Vehicle, route: str, own: JourneyStart) -> Journey:
    return Journey(route=_route(route), party=vehicle, limit=own.limit, difficulty=own.difficulty or DIFFICULTY)


def estimate(ctx: Context, vehicle: str, route: str, own: JourneyStart) -> Estimate:
    character = characters.rolling(ctx, Character, None)
    parked = (
        garage.find(ctx, Sheet, vehicle).sheet.parked().but(driver=character.in_play(None) if character else Person())
    )
    journey, dice = _planned(parked, route, own), ctx.settings_of(DiceSetting).dice
    return Estimate(journey, chance(dice, parked.driving("constitution"), journey.difficulty))


def start(ctx: ActionContext, *, vehicle: str, route: str, driver: Member | None, options: GameOptions) -> None:
    borrowed = driven(ctx, vehicle, person(ctx, driver or ctx.member))
    travel.check_running(borrowed)
    carry_on(ctx, opened(ctx, _planned(borrowed, route, options.of(JourneyStart))), [Began(slot="journey")])


def _as_driver(ctx: ActionContext) -> tuple[Journey, Via]:
    journey = ctx.running(Journey)
    return journey, acting_for(ctx, journey, journey.party.driver.seat, "the driver")


def leg(ctx: ActionContext, *, roll: int | None, onward: bool, options: GameOptions) -> None:
    journey, via = _as_driver(ctx)
    allow_typed(ctx, roll, journey)
    journey, events = travel.leg(journey, ctx.settings_of(DiceSetting).dice, ctx.dice, roll)
    for _ in range(MAX_DAYS_AT_ONCE - 1 if onward else 0):
        if not journey.over:
            journey, more = travel.leg(journey, ctx.settings_of(DiceSetting).dice, ctx.dice)
            events += more
    carry_on(ctx, journey, events, via)


def rest(ctx: ActionContext, *, hours: Fraction | None) -> None:
    (journey, via), hours = _as_driver(ctx), hours or Fraction(REST_HOURS)
    if hours != REST_HOURS:
        as_gm(ctx, journey)
    carry_on(ctx, *travel.rest(journey, hours), via)


def change_driver(ctx: ActionContext, *, member: Member | None, options: GameOptions) -> None:
    journey, via = _as_driver(ctx)
    vehicle = journey.party.driven_by(person(ctx, member or ctx.member))
    if vehicle == journey.party:
        raise Refusal("They are already driving. Name the relief driver.")
    carry_on(
        ctx,
        journey.but(party=vehicle),
        [Seated(who=vehicle.driver.who, vehicle=vehicle.name, role="driver")],
        via,
    )


def reroute(ctx: ActionContext, *, route: str | None, options: GameOptions) -> None:
    journey, limit = as_gm(ctx, ctx.running(Journey)), options.of(Reroute).limit
    events: list[Event] = []
    if route:
        journey = journey.but(route=rerouted(journey.route, journey.km, _route(route)))
        events.append(Rerouted(typed=route[:100]))
    if limit is not None:
        journey = journey.but(limit=limit or None)
        events.append(LimitSet(kmh=limit or None))
    if not events:
        raise Refusal("Give the route ahead, or a speed limit.")
    carry_on(ctx, journey, events)


def swap(ctx: ActionContext, *, vehicle: str) -> None:
    journey = as_gm(ctx, ctx.running(Journey))
    borrowed = driven(ctx, vehicle, journey.party.driver, journey)
    carry_on(ctx, journey.but(party=borrowed), [Swapped(vehicle=borrowed.name)])


def delay(ctx: ActionContext, *, hours: Fraction, options: GameOptions) -> None:
    journey = as_gm(ctx, ctx.running(Journey))
    carry_on(ctx, journey.but(clock=journey.clock + hours), [Delayed(hours=hours)])
