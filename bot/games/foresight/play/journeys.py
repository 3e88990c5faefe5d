"""ForeSight journeys, for travellers and their GM."""

from fractions import Fraction
from typing import Literal

from bot.core.play import characters, garage, loans
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext, Context
from bot.core.play.options import GameOptions
from bot.core.play.permissions import acting_for, allow_typed, as_gm, is_gm, opened
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Refusal, Via
from bot.core.rules.events import Seated
from bot.core.rules.route import read_distance, read_route
from bot.games.foresight.play import crews
from bot.games.foresight.play.options import Delay, Driver, JourneyStart, Leg, Reroute
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.journey import estimate as estimates
from bot.games.foresight.rules.journey import gm, moves, pursuit
from bot.games.foresight.rules.journey.events import CountrySet, DelaysFixed, PaceChosen
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Party
from bot.games.foresight.rules.people import Character, Person, Role
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.skills import Skill
from bot.games.foresight.rules.terrain import read_terrain
from bot.games.foresight.rules.vehicle import Vehicle


def waiting(ctx: ActionContext, journey: Journey) -> Waiting:
    if journey.need == "chase":
        return Waiting()
    drivers_call = journey.need in ("leg", "rest", "landing", "contact")
    return Waiting(frozenset([journey.player(journey.party.driver.seat) if drivers_call else journey.gm]))


def carry_on(ctx: ActionContext, journey: Journey, events: list[Event], via: Via = "") -> None:
    if journey.over and journey.chasing:
        raise Refusal("This journey's chase is still on. End that first, with /chase gm end.")
    journey, events = moves.arrive_if_there(journey, events)
    ctx.play(journey.but(moves=journey.moves + 1), events, via)


def after_chase(ctx: ActionContext, chase: Chase) -> None:
    if isinstance(journey := ctx.channel.state.journey, Journey) and journey.chasing:
        carry_on(ctx, *pursuit.after_chase(journey, chase))


def _at_pace(party: Party, pace: str | None) -> Party:
    if pace and not party.specs.on_foot:
        raise Refusal("A pace is for someone on foot or swimming. In a vehicle, choose hasty instead.")
    return party.but(pace=pace) if pace else party


def _begun(vehicle: Vehicle, route: str, willpower: int | None, pace: str | None) -> moves.Moved:
    if willpower:
        vehicle = vehicle.with_person(vehicle.driver.but(willpower=willpower))
    journey, events = moves.begin(vehicle, read_route(route, read_terrain))
    return journey.but(party=_at_pace(journey.party, pace)), events


def estimate(ctx: Context, vehicle: str, route: str, own: JourneyStart) -> estimates.Estimate:
    character = characters.rolling(ctx, Character, None)
    driver = (character.in_play(None) if character else Person()).but(driving_pcs=own.skill)
    parked = garage.find(ctx, Sheet, vehicle).sheet.parked().but(crew=(driver,))
    return estimates.estimate(_begun(parked, route, own.willpower, own.pace)[0])


def start(ctx: ActionContext, *, vehicle: str, route: str, driver: Member | None, options: GameOptions) -> None:
    own = options.of(JourneyStart)
    borrowed = crews.crewed(ctx, vehicle, crews.person(ctx, driver or ctx.member), own.skill)
    journey, events = _begun(borrowed, route, own.willpower, own.pace)
    journey = opened(ctx, journey)
    if own.navigator or own.navigation:
        journey = _with_navigator(ctx, journey, own.navigator, own.navigation)
    carry_on(ctx, journey, events)


def _with_navigator(ctx: ActionContext, journey: Journey, member: Member | None, pcs: int | None) -> Journey:
    guide = crews.aboard(ctx, journey.party.crew, member, None) if member else journey.party.driver
    guide = guide or crews.person(ctx, member).but(role="passenger")
    if pcs:
        guide = guide.but(skills={**guide.skills, "Navigation": Skill(pcs=pcs)})
    journey, _ = moves.seat(journey, guide)
    return journey.but(navigator=guide.id or journey.people)


def _as_driver(ctx: ActionContext) -> tuple[Journey, Via]:
    journey = ctx.running(Journey)
    return journey, acting_for(ctx, journey, journey.party.driver.seat, "the driver")


def leg(ctx: ActionContext, *, roll: int | None, onward: bool, options: GameOptions) -> None:
    (journey, via), own = _as_driver(ctx), options.of(Leg)
    allow_typed(ctx, roll, journey)
    party = _at_pace(journey.party, own.pace)
    if own.mode:
        party = party.but(mode=party.mode_named(own.mode))
    go = moves.onward if onward else moves.leg
    carry_on(ctx, *go(journey.but(party=party), bool(own.hasty), ctx.dice, roll), via)


def set_pace(ctx: ActionContext, pace: str) -> None:
    journey, via = _as_driver(ctx)
    told: list[Event] = [PaceChosen(vehicle=journey.party.name, pace=pace)]
    carry_on(ctx, journey.but(party=_at_pace(journey.party, pace)), told, via)


def rest(ctx: ActionContext, *, hours: Fraction | None) -> None:
    journey, via = _as_driver(ctx)
    if hours not in (None, REST_HOURS) and not is_gm(ctx, journey):
        raise Refusal(f"A rest is {REST_HOURS} hours unless the GM says otherwise. Leave hours out.")
    carry_on(ctx, *moves.rest(journey, ctx.dice, hours or Fraction(REST_HOURS)), via)


def change_driver(ctx: ActionContext, *, member: Member | None, options: GameOptions) -> None:
    journey, own = ctx.running(Journey), options.of(Driver)
    member = member or (None if own.npc else ctx.member)
    person = crews.aboard(ctx, journey.party.crew, member, own.npc) or crews.person(ctx, member, own.npc)
    take_wheel(ctx, person.but(driving_pcs=own.skill) if own.skill else person)


def take_wheel(ctx: ActionContext, person: Person) -> None:
    """The driver or the GM can hand the wheel to anyone, and a passenger can take it."""
    journey = ctx.running(Journey)
    if not (person.id and person.seat and person.seat == ctx.my_seat):
        _as_driver(ctx)
    if person == journey.party.driver:
        raise Refusal("They are already driving. Name the relief driver.")
    carry_on(ctx, *moves.seat(journey, person.but(role="driver")))


def seat(ctx: ActionContext, member: Member | None, npc: str | None, role: Role | Literal["navigator"]) -> None:
    journey = _as_gm(ctx)
    if not member and not npc:
        raise Refusal("Who takes that seat? Name a member or an NPC.")
    person = crews.aboard(ctx, journey.party.crew, member, npc) or crews.person(ctx, member, npc).but(role="passenger")
    journey, events = moves.seat(journey, person if role == "navigator" else person.but(role=role))
    if role == "navigator" and isinstance(seated := events[0], Seated):
        journey, events = journey.but(navigator=person.id or journey.people), [seated.but(role=role)]
    carry_on(ctx, journey, events)


def _as_gm(ctx: ActionContext) -> Journey:
    return as_gm(ctx, ctx.running(Journey))


def reroute(ctx: ActionContext, *, route: str | None, options: GameOptions) -> None:
    journey, familiar = _as_gm(ctx), options.of(Reroute).familiar
    if route is None and familiar is None:
        raise Refusal("Give the route ahead, or say whether the country is familiar.")
    journey, events = gm.reroute(journey, read_route(route, read_terrain)) if route else (journey, [])
    if familiar is not None:
        journey = journey.but(navigator=None if familiar else journey.navigator or journey.party.driver.id)
        events.append(CountrySet(familiar=familiar))
    carry_on(ctx, journey, events)


def swap(ctx: ActionContext, *, vehicle: str) -> None:
    journey = _as_gm(ctx)
    carry_on(ctx, *gm.swap(journey, loans.borrow(ctx, Sheet, Vehicle, vehicle, journey)))


def delay(ctx: ActionContext, *, hours: Fraction, options: GameOptions) -> None:
    """Resize the last leg's delay, add a new one, or fix the length of those to come."""
    journey, which = _as_gm(ctx), options.of(Delay).which
    if which == "future":
        carry_on(ctx, journey.but(delay_hours=hours or None), [DelaysFixed(hours=hours or None)])
    elif which == "last" or (not which and journey.last_delay is not None):
        carry_on(ctx, *gm.resize_delay(journey, hours, ctx.dice))
    else:
        carry_on(ctx, *gm.delay(journey, hours, ctx.dice))


def repair(ctx: ActionContext, hours: Fraction, leaving: Status = "unharmed") -> None:
    carry_on(ctx, *gm.repair(_as_gm(ctx), hours, leaving, ctx.dice))


def land(ctx: ActionContext, roll: int | None) -> None:
    carry_on(ctx, *gm.land(_as_gm(ctx), ctx.dice, roll))


def pursue(
    ctx: ActionContext,
    vehicle: str,
    lead: str,
    speed: Fraction | None,
    hasty: bool,
    driver: Member | None,
    skill: int | None,
) -> None:
    journey = _as_gm(ctx)
    borrowed = crews.crewed(ctx, vehicle, crews.person(ctx, driver), skill, journey)
    carry_on(ctx, *pursuit.pursue(journey, borrowed, read_distance(lead), speed, hasty))


def let_go(ctx: ActionContext) -> None:
    journey, via = _as_driver(ctx)
    carry_on(ctx, *pursuit.let_go(journey), via)
