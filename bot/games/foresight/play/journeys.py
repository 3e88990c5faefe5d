"""ForeSight journeys: setting out, and what the travellers do on the way."""

import re
from collections.abc import Collection
from fractions import Fraction

from bot.core.play import characters, garage, stops
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext, Context
from bot.core.play.options import GameOptions
from bot.core.play.permissions import acting_for, allow_typed, as_gm, is_gm, opened
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Refusal, Seat, Via
from bot.core.rules.route import read_route
from bot.core.rules.trip import read_start
from bot.games.foresight.play import crews
from bot.games.foresight.play.options import JourneyStart, Leg
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.journey import convoy, encounter, moves, pursuit, repairs
from bot.games.foresight.rules.journey import estimate as estimates
from bot.games.foresight.rules.journey.events import PaceChosen
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Party
from bot.games.foresight.rules.people import Character, Person
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.skills import Skill
from bot.games.foresight.rules.terrain import read_terrain
from bot.games.foresight.rules.vehicle import Vehicle


def drivers(journey: Journey) -> frozenset[Seat]:
    """Any of them can press on for everyone. With none, it is for the GM."""
    return frozenset([one.driver.seat for one in journey.group if one.driver.seat] or [journey.gm])


def waiting(ctx: ActionContext, journey: Journey) -> Waiting:
    need, turn = journey.need, journey.tally.legs + journey.tally.rests
    if need == "chase":
        return Waiting(turn=turn)
    mendable = need == "repair" and not repairs.why_not(journey, journey.held_up)
    drivers_call = mendable or need in ("leg", "rest", "landing", "contact")
    return Waiting(drivers(journey) if drivers_call else frozenset([journey.gm]), turn=turn)


def carry_on(ctx: ActionContext, journey: Journey, events: list[Event], via: Via = "") -> None:
    if journey.over and journey.chasing:
        raise Refusal("This journey's chase is still on. End that first, with /chase gm end.")
    journey, events = moves.arrive_if_there(journey, events)
    ctx.play(journey.but(moves=journey.moves + 1), events, via)
    stops.call_the_gm(ctx, journey, events)


def after_chase(ctx: ActionContext, chase: Chase) -> None:
    if isinstance(journey := ctx.channel.state.journey, Journey) and journey.chasing:
        carry_on(ctx, *encounter.after_chase(journey, chase))


def _at_pace(journey: Journey, pace: str | None) -> Journey:
    if pace and not any(one.specs.on_foot for one in journey.group):
        raise Refusal("A pace is for someone on foot or swimming. In a vehicle, choose hasty instead.")
    return journey.with_group([one.but(pace=pace or one.pace) for one in journey.group])


def _begun(first: Vehicle, route: str, own: JourneyStart) -> moves.Moved:
    if own.willpower:
        first = first.with_person(first.driver.but(willpower=own.willpower))
    journey, events = moves.begin(first, read_route(route, read_terrain))
    return journey.but(starts=read_start(own.start)), events


def _others(own: JourneyStart) -> list[str]:
    return [name.strip() for name in re.split("[,;]", own.convoy or "") if name.strip()]


def estimate(ctx: Context, vehicle: str, route: str, own: JourneyStart) -> estimates.Estimate:
    """Every vehicle is given a driver like the caller."""
    character = characters.rolling(ctx, Character, None)
    driver = (character.in_play(None) if character else Person()).but(driving_pcs=own.skill)
    driver = driver.but(willpower=own.willpower or driver.willpower)
    first, *others = (garage.find(ctx, Sheet, name).sheet.parked() for name in (vehicle, *_others(own)))
    journey, _ = _begun(first.but(crew=(driver,)), route, own)
    for one in others:
        journey, _ = convoy.add(journey, one.but(crew=(driver,)))
    return estimates.estimate(_at_pace(journey, own.pace))


def start(ctx: ActionContext, *, vehicle: str, route: str, driver: Member | None, options: GameOptions) -> None:
    own = options.of(JourneyStart)
    borrowed = crews.crewed(ctx, vehicle, crews.person(ctx, driver or ctx.member), own.skill)
    journey, events = _begun(borrowed, route, own)
    journey = opened(ctx, journey)
    for name in _others(own):
        journey, _ = convoy.add(journey, crews.crewed(ctx, name, Person(), own.skill, journey))
    if own.navigator or own.navigation:
        journey = _with_navigator(ctx, journey, own.navigator, own.navigation)
    carry_on(ctx, _at_pace(journey, own.pace), events)


def _with_navigator(ctx: ActionContext, journey: Journey, member: Member | None, pcs: int | None) -> Journey:
    guide = crews.aboard(ctx, journey.party.crew, member, None) if member else journey.party.driver
    guide = guide or crews.person(ctx, member).but(role="passenger")
    if pcs:
        guide = guide.but(skills={**guide.skills, "Navigation": Skill(pcs=pcs)})
    journey, _ = convoy.seat(journey, journey.party.name, guide)
    return journey.but(navigator=guide.id or journey.people)


def own_vehicle(ctx: ActionContext, journey: Journey) -> Party | None:
    return next((one for one in journey.group if one.carries(ctx.my_seat)), None)


def as_driver(ctx: ActionContext) -> tuple[Journey, Via]:
    journey = ctx.running(Journey)
    seats = [one.driver.seat for one in journey.group if one.driver.seat]
    seat = ctx.my_seat if ctx.my_seat in seats else next(iter(seats), None)
    return journey, acting_for(ctx, journey, seat, "a driver" if journey.convoy else "the driver")


def _drives_the_rival(ctx: ActionContext) -> bool:
    journey = ctx.running(Journey)
    at_its_wheel = journey.rival and ctx.my_seat and journey.rival.driver.seat == ctx.my_seat
    return bool(at_its_wheel) and not (is_gm(ctx, journey) or own_vehicle(ctx, journey))


def leg(ctx: ActionContext, *, roll: int | None, onward: bool, options: GameOptions) -> None:
    own = options.of(Leg)
    allow_typed(ctx, roll, ctx.running(Journey))
    if _drives_the_rival(ctx):
        return carry_on(ctx, *pursuit.rivals_leg(ctx.running(Journey), bool(own.hasty), ctx.dice, roll))
    journey, via = as_driver(ctx)
    journey = _at_pace(journey, own.pace)
    vehicle = own_vehicle(ctx, journey) or journey.party
    if own.mode:
        journey = journey.put(vehicle.but(mode=vehicle.mode_named(own.mode)))
    if onward and journey.need == "rest":
        _check_may_rest(ctx, journey)
    go, typed = moves.onward if onward else moves.leg, {} if roll is None else {vehicle.name: roll}
    return carry_on(ctx, *go(journey, bool(own.hasty), ctx.dice, typed, stops.load(ctx, journey)), via)


def stand_in(ctx: ActionContext, seats: Collection[Seat]) -> None:
    """The autopilot rests if it must, and travels one leg without haste. Anything else waits for the GM."""
    journey = ctx.running(Journey)
    if journey.at_a_stop(stops.load(ctx, journey)):
        return
    told: list[Event] = []
    if journey.need == "rest" and not moves.why_no_rest(journey):
        journey, told = moves.rest(journey, ctx.dice)
    if journey.need in ("leg", "landing"):
        journey, driven = moves.leg(journey, False, ctx.dice, stops=stops.load(ctx, journey))
        told += driven
    if told:
        carry_on(ctx, journey, told, "autopilot")


def set_pace(ctx: ActionContext, pace: str) -> None:
    journey, via = as_driver(ctx)
    carry_on(ctx, _at_pace(journey, pace), [PaceChosen(vehicle=journey.party.name, pace=pace)], via)


def _check_may_rest(ctx: ActionContext, journey: Journey) -> None:
    if (why := moves.why_no_rest(journey)) and not is_gm(ctx, journey):
        raise Refusal(f"{why}. Change pilots, or the GM can find it a place to land by calling the rest.")


def rest(ctx: ActionContext, *, hours: Fraction | None) -> None:
    if hours not in (None, REST_HOURS) and not is_gm(ctx, ctx.running(Journey)):
        raise Refusal(f"A rest is {REST_HOURS} hours unless the GM says otherwise. Leave hours out.")
    if _drives_the_rival(ctx):
        return carry_on(ctx, *pursuit.rivals_rest(ctx.running(Journey)))
    journey, via = as_driver(ctx)
    _check_may_rest(ctx, journey)
    return carry_on(ctx, *moves.rest(journey, ctx.dice, hours or Fraction(REST_HOURS)), via)


def repair_job(ctx: ActionContext, vehicle: str | None) -> repairs.Job:
    journey = ctx.running(Journey)
    first = next((job.vehicle for job in repairs.jobs(journey)), journey.held_up)
    chosen = journey.named(vehicle) if vehicle else first
    if why := repairs.why_not(journey, chosen, is_gm(ctx, journey)):
        raise Refusal(why)
    return repairs.job(journey, chosen)


def repair(ctx: ActionContext, vehicle: str | None, roll: int | None = None) -> None:
    """Anyone in the party can call for it."""
    journey, job = ctx.running(Journey), repair_job(ctx, vehicle)
    via = "" if own_vehicle(ctx, journey) else acting_for(ctx, journey, job.mechanic.seat, "someone in the party")
    allow_typed(ctx, roll, journey)
    carry_on(ctx, *repairs.attempt(journey, job, ctx.dice, roll), via)


def let_go(ctx: ActionContext) -> None:
    """Only the GM calls off a pursuer."""
    journey, via = as_driver(ctx)
    carry_on(ctx, *pursuit.let_go(as_gm(ctx, journey) if journey.pursuer else journey), "" if journey.pursuer else via)
