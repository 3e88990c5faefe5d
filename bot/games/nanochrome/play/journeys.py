"""NanoChrome journeys."""

from collections.abc import Collection
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from bot.core.play import characters, garage, stops
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext, Context
from bot.core.play.options import GameOptions
from bot.core.play.permissions import acting_for, allow_typed, as_gm, opened
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Refusal, Seat, Via
from bot.core.rules.events import Began, Seated, Swapped
from bot.core.rules.route import rerouted
from bot.core.rules.trip import calls_a_halt, read_start
from bot.games.nanochrome.play import crews
from bot.games.nanochrome.play.crews import driven, person
from bot.games.nanochrome.play.options import Driver, JourneyStart, Leg, Reroute
from bot.games.nanochrome.rules import journey as travel
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.events import Delayed, LimitSet, Rerouted
from bot.games.nanochrome.rules.journey import REST_HOURS, SHORT_LEG, Journey, read_way
from bot.games.nanochrome.rules.people import DIFFICULTY, Character, DiceSetting, Person, chance
from bot.games.nanochrome.rules.vehicles import Sheet, Vehicle

MAX_DAYS_AT_ONCE = 20


class Estimate(NamedTuple):
    journey: Journey
    stamina: Fraction
    """The chance of making each Constitution roll."""


def waiting(ctx: ActionContext, journey: Journey) -> Waiting:
    """A repair is the GM's to make."""
    if _chase_for(ctx, journey, unsettled=True):
        return Waiting()
    broken = journey.party.out_of_service or not journey.party.driver.able
    return Waiting(
        frozenset([journey.gm if broken else journey.player(journey.party.driver.seat)]), turn=int(journey.km)
    )


def _chase_for(ctx: ActionContext, journey: Journey, unsettled: bool = False) -> Chase | None:
    """The chase that has this journey's vehicle."""
    chase = ctx.channel.state.chase
    if not isinstance(chase, Chase) or chase.over or (unsettled and chase.settled):
        return None
    return chase if any(one.from_journey and one.name == journey.party.name for one in chase.entrants) else None


def carry_on(ctx: ActionContext, journey: Journey, events: list[Event], via: Via = "") -> None:
    """Going on closes a chase that has its verdict."""
    old = ctx.channel.earlier(journey)
    if old and not journey.over and (chase := _chase_for(ctx, old)):
        if not chase.settled:
            raise Refusal("The chase is on. The journey goes on once it has its verdict.")
        ctx.play(chase.but(over=True), [])
    ids = count(max(one.id for one in journey.party.crew) + 1)
    party = journey.party.with_crew(lambda one: one if one.id else one.but(id=next(ids)))
    ctx.play(journey.but(party=party, moves=journey.moves + 1), events, via)
    stops.call_the_gm(ctx, journey, events)


def _planned(vehicle: Vehicle, route: str, own: JourneyStart) -> Journey:
    journey = Journey(route=read_way(route), party=vehicle, limit=own.limit, difficulty=own.difficulty or DIFFICULTY)
    return journey.but(starts=read_start(own.start))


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
    choice, ahead = ctx.settings_of(DiceSetting).dice, stops.load(ctx, journey)
    journey, events = travel.leg(journey, choice, ctx.dice, roll, options.of(Leg).hours, ahead)
    for _ in range(MAX_DAYS_AT_ONCE - 1 if onward else 0):
        if not (journey.over or calls_a_halt(events)):
            journey, more = travel.leg(journey, choice, ctx.dice, stops=ahead)
            events += more
    carry_on(ctx, journey, events, via)


def stand_in(ctx: ActionContext, seats: Collection[Seat]) -> None:
    """The autopilot drives a short day, and rests first if that would call for a roll. A stop is the GM's."""
    journey = ctx.running(Journey)
    choice, ahead = ctx.settings_of(DiceSetting).dice, stops.load(ctx, journey)
    if journey.party.out_of_service or not journey.party.driver.able or journey.at_a_stop(ahead):
        return
    tired = journey.party.driver.hours_driven + SHORT_LEG >= travel.SHIFT_HOURS
    journey, rested = travel.rest(journey) if tired else (journey, [])
    journey, driven = travel.leg(journey, choice, ctx.dice, most=Fraction(SHORT_LEG), stops=ahead)
    carry_on(ctx, journey, [*rested, *driven], "autopilot")


def rest(ctx: ActionContext, *, hours: Fraction | None) -> None:
    (journey, via), hours = _as_driver(ctx), hours or Fraction(REST_HOURS)
    if hours != REST_HOURS:
        as_gm(ctx, journey)
    carry_on(ctx, *travel.rest(journey, hours), via)


def change_driver(ctx: ActionContext, *, member: Member | None, options: GameOptions) -> None:
    """The driver or the GM can hand the wheel to anyone, and a passenger can take it."""
    journey, npc = ctx.running(Journey), options.of(Driver).npc
    party, member = journey.party, member or (None if npc else ctx.member)
    known = crews.aboard(ctx, party, member, npc)
    takes_it = (known and known.seat and known.seat == ctx.my_seat) or (member == ctx.member and party.wheel_is_free)
    via = "" if takes_it else _as_driver(ctx)[1]
    if known == party.driver:
        raise Refusal("They are already driving. Name the relief driver.")
    if party.link:
        raise Refusal(f"A rigger has transferred into {party.name}. Take them out first, with /vehicle transfer.")
    party = party.driven_by(known or person(ctx, member, npc))
    carry_on(ctx, journey.but(party=party), [Seated(who=party.driver.who, vehicle=party.name, role="driver")], via)


def reroute(ctx: ActionContext, *, route: str | None, options: GameOptions) -> None:
    journey, limit = as_gm(ctx, ctx.running(Journey)), options.of(Reroute).limit
    events: list[Event] = []
    if route:
        journey = journey.but(route=rerouted(journey.route, journey.km, read_way(route)))
        events.append(Rerouted(typed=route[:100]))
        stops.mention(ctx, journey)
    if limit is not None:
        journey = journey.but(limit=limit or None)
        events.append(LimitSet(kmh=limit or None))
    if not events:
        raise Refusal("Give the route ahead, or a speed limit.")
    carry_on(ctx, journey, events)


def swap(ctx: ActionContext, *, vehicle: str, options: GameOptions) -> None:
    journey = as_gm(ctx, ctx.running(Journey))
    borrowed = driven(ctx, vehicle, journey.party.driver, journey)
    for rider in journey.party.riders:
        borrowed = borrowed if rider.seat and borrowed.carries(rider.seat) else borrowed.carrying(rider)
    carry_on(ctx, journey.but(party=borrowed), [Swapped(vehicle=borrowed.name)])


def delay(ctx: ActionContext, *, hours: Fraction, options: GameOptions) -> None:
    journey = as_gm(ctx, ctx.running(Journey))
    carry_on(ctx, journey.but(clock=journey.clock + hours), [Delayed(hours=hours)])
