"""ForeSight journeys, for travellers and their GM."""

from fractions import Fraction
from typing import Literal

from bot.core.play import characters, garage, loans
from bot.core.play.context import ActionContext, Member, Waiting
from bot.core.rules.base import Event, Refusal, Via
from bot.core.rules.events import Adjusted
from bot.core.rules.route import read_distance, read_route
from bot.games.foresight.play import crews
from bot.games.foresight.rules.catalogue import Sheet
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.journey import estimate as estimates
from bot.games.foresight.rules.journey import gm, moves, pursuit
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Party
from bot.games.foresight.rules.people import Character, Person, Role, Skill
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
    if isinstance(journey := ctx.state.journey, Journey) and journey.chasing:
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


def estimate(
    ctx: ActionContext,
    vehicle: str,
    route: str,
    skill: int | None = None,
    willpower: int | None = None,
    pace: str | None = None,
) -> estimates.Estimate:
    character = characters.current(ctx, Character, ctx.caller.member)
    driver = (character.in_play(None) if character else Person()).but(driving_pcs=skill)
    borrowed = garage.find(ctx, Sheet, vehicle).sheet.parked().but(crew=(driver,))
    return estimates.estimate(_begun(borrowed, route, willpower, pace)[0])


def start(
    ctx: ActionContext,
    vehicle: str,
    route: str,
    skill: int | None = None,
    willpower: int | None = None,
    navigator: Member | None = None,
    navigation: int | None = None,
    driver: Member | None = None,
    pace: str | None = None,
) -> None:
    borrowed = crews.crewed(ctx, vehicle, crews.person(ctx, driver or ctx.caller.member), skill)
    journey, events = _begun(borrowed, route, willpower, pace)
    journey = ctx.opened(journey)
    if navigator or navigation:
        guide = crews.aboard(ctx, journey.party.crew, navigator, None) if navigator else journey.party.driver
        guide = guide or crews.person(ctx, navigator).but(role="passenger")
        if navigation:
            guide = guide.but(skills={**guide.skills, "Navigation": Skill(pcs=navigation)})
        journey, _ = moves.seat(journey, guide)
        journey = journey.but(navigator=guide.id or journey.people)
    carry_on(ctx, journey, events)


def _as_driver(ctx: ActionContext) -> tuple[Journey, Via]:
    journey = ctx.running(Journey)
    return journey, ctx.acting_for(journey, journey.party.driver.seat, "the driver")


def leg(
    ctx: ActionContext,
    hasty: bool = False,
    roll: int | None = None,
    onward: bool = False,
    pace: str | None = None,
    mode: str | None = None,
) -> None:
    journey, via = _as_driver(ctx)
    ctx.allow_typed(roll, journey)
    party = _at_pace(journey.party, pace)
    if mode:
        party = party.but(mode=party.mode_named(mode))
    go = moves.onward if onward else moves.leg
    carry_on(ctx, *go(journey.but(party=party), hasty, ctx.dice, roll), via)


def set_pace(ctx: ActionContext, pace: str) -> None:
    journey, via = _as_driver(ctx)
    told: list[Event] = [Adjusted(subject=journey.party.name, setting="pace", value=pace)]
    carry_on(ctx, journey.but(party=_at_pace(journey.party, pace)), told, via)


def rest(ctx: ActionContext, hours: Fraction | None = None) -> None:
    journey, via = _as_driver(ctx)
    if hours not in (None, REST_HOURS) and not ctx.is_gm(journey):
        raise Refusal(f"A rest is {REST_HOURS} hours unless the GM says otherwise. Leave hours out.")
    carry_on(ctx, *moves.rest(journey, ctx.dice, hours or Fraction(REST_HOURS)), via)


def change_driver(
    ctx: ActionContext, member: Member | None = None, npc: str | None = None, skill: int | None = None
) -> None:
    journey = ctx.running(Journey)
    member = member or (None if npc else ctx.caller.member)
    person = crews.aboard(ctx, journey.party.crew, member, npc) or crews.person(ctx, member, npc)
    take_wheel(ctx, person.but(driving_pcs=skill) if skill else person)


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
    if role == "navigator":
        journey, events = journey.but(navigator=person.id or journey.people), [events[0].but(role=role)]
    carry_on(ctx, journey, events)


def _as_gm(ctx: ActionContext) -> Journey:
    return ctx.as_gm(ctx.running(Journey))


def reroute(ctx: ActionContext, route: str | None = None, familiar: bool | None = None) -> None:
    journey = _as_gm(ctx)
    if route is None and familiar is None:
        raise Refusal("Give the route ahead, or say whether the country is familiar.")
    journey, events = gm.reroute(journey, read_route(route, read_terrain)) if route else (journey, [])
    if familiar is not None:
        journey = journey.but(navigator=None if familiar else journey.navigator or journey.party.driver.id)
        events.append(Adjusted(subject="", setting="country", value="familiar" if familiar else "unfamiliar"))
    carry_on(ctx, journey, events)


def swap(ctx: ActionContext, vehicle: str) -> None:
    journey = _as_gm(ctx)
    carry_on(ctx, *gm.swap(journey, loans.borrow(ctx, Sheet, Vehicle, vehicle, journey)))


def delay(ctx: ActionContext, hours: Fraction, which: Literal["last", "new", "future"] | None = None) -> None:
    journey = _as_gm(ctx)
    if which == "future":
        told = Adjusted(subject="", setting="delays from now on", value=f"{float(hours):g} h" if hours else "a D5")
        return carry_on(ctx, journey.but(delay_hours=hours or None), [told])
    resizing = which == "last" or (not which and journey.last_delay is not None)
    return carry_on(ctx, *(gm.resize_delay if resizing else gm.delay)(journey, hours, ctx.dice))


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
