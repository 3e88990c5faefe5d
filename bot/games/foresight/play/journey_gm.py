"""The GM's commands for a ForeSight journey."""

from fractions import Fraction
from typing import NamedTuple

from bot.core.play import loans, stops
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions, one_vehicle
from bot.core.play.permissions import as_gm
from bot.core.rules.base import Refusal, listed
from bot.core.rules.names import is_named
from bot.core.rules.route import read_distance, read_route
from bot.games.foresight.play import crews
from bot.games.foresight.play.journeys import carry_on
from bot.games.foresight.play.options import Delay, Reroute, Swap
from bot.games.foresight.play.travellers import known_or_new
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.journey import convoy, gm, pursuit
from bot.games.foresight.rules.journey.events import CountrySet, DelaysFixed, SparesSet
from bot.games.foresight.rules.journey.state import Journey
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.terrain import read_terrain
from bot.games.foresight.rules.vehicle import Vehicle


def _as_gm(ctx: ActionContext) -> Journey:
    return as_gm(ctx, ctx.running(Journey))


def reroute(ctx: ActionContext, *, route: str | None, options: GameOptions) -> None:
    journey, own = _as_gm(ctx), options.of(Reroute)
    if route is None and not own.given():
        raise Refusal("Give the route ahead, or say whether the country is familiar or spares are to be had.")
    journey, events = gm.reroute(journey, read_route(route, read_terrain)) if route else (journey, [])
    if route:
        stops.mention(ctx, journey)
    if own.familiar is not None:
        journey = journey.but(navigator=None if own.familiar else (journey.guide or journey.party.driver).id)
        events.append(CountrySet(familiar=own.familiar))
    if own.spares is not None:
        journey = journey.but(spares=own.spares)
        events.append(SparesSet(spares=own.spares))
    carry_on(ctx, journey, events)


def add(ctx: ActionContext, vehicle: str, driver: Member | None, skill: int | None) -> None:
    journey = _as_gm(ctx)
    person = known_or_new(ctx, journey, driver).but(role="driver")
    carry_on(ctx, *convoy.add(journey, crews.crewed(ctx, vehicle, person, skill or person.driving_pcs, journey)))


def leave(ctx: ActionContext, vehicle: str) -> None:
    journey = _as_gm(ctx)
    carry_on(ctx, *convoy.leave(journey, journey.named(vehicle)))


def swap(ctx: ActionContext, *, vehicle: str, options: GameOptions) -> None:
    journey, name = _as_gm(ctx), options.of(Swap).instead_of
    if not name:
        one_of_several = [one.name for one in journey.group if one.halt] or [one.name for one in journey.group]
        if len(one_of_several) > 1:
            raise Refusal(f"In place of which? Set instead_of to {listed(one_of_several, 'or')}.")
        name = one_of_several[0]
    carry_on(ctx, *convoy.swap(journey, journey.named(name), loans.borrow(ctx, Sheet, Vehicle, vehicle, journey)))


def delay(ctx: ActionContext, *, hours: Fraction, options: GameOptions) -> None:
    """Resize the last leg's delay, add a new one, or fix the length of those to come."""
    journey, which = _as_gm(ctx), options.of(Delay).which
    if which == "future":
        carry_on(ctx, journey.but(delay_hours=hours or None), [DelaysFixed(hours=hours or None)])
    elif which == "last" or (not which and journey.last_delay is not None):
        carry_on(ctx, *gm.resize_delay(journey, hours, ctx.dice))
    else:
        carry_on(ctx, *gm.delay(journey, hours, ctx.dice))


def repair(ctx: ActionContext, hours: Fraction, leaving: Status = "unharmed", vehicle: str | None = None) -> None:
    journey = _as_gm(ctx)
    stopped = [one for one in journey.group if one.halt]
    meant = stopped or [one for one in journey.group if one.damage.status != "unharmed"] or list(journey.group)
    if not vehicle:
        one_vehicle(one.name for one in meant)
    chosen = journey.named(vehicle, rival_too=True) if vehicle else meant[0]
    carry_on(ctx, *gm.repair(journey, chosen, hours, leaving, ctx.dice))


def land(ctx: ActionContext, roll: int | None) -> None:
    carry_on(ctx, *gm.land(_as_gm(ctx), ctx.dice, roll))


class Rival(NamedTuple):
    """A quarry or a pursuer, as the GM typed it."""

    vehicle: str
    gap: str | None
    speed: Fraction | None
    hasty: bool
    driver: Member | None
    skill: int | None


def pursue(ctx: ActionContext, typed: Rival, hunts: bool) -> None:
    """Naming the rival that is already on the road changes its terms, and keeps its damage."""
    journey, (vehicle, gap, speed, hasty, driver, skill) = _as_gm(ctx), typed
    if crews.aboard(ctx, journey.travellers, driver, None) and driver and driver.id != ctx.member.id:
        raise Refusal("They are travelling with the party, and cannot drive for the other side too.")
    rival: Vehicle
    if journey.rival and is_named(vehicle, journey.rival.name):
        rival, distance = journey.rival, read_distance(gap) if gap else journey.gap
        at_the_wheel = crews.person(ctx, driver) if driver else rival.driver
        rival = rival.but(crew=(at_the_wheel.but(driving_pcs=skill or at_the_wheel.driving_pcs), *rival.crew[1:]))
    elif gap:
        rival, distance = crews.crewed(ctx, vehicle, crews.person(ctx, driver), skill, journey), read_distance(gap)
    else:
        raise Refusal(f"How far {'behind' if hunts else 'ahead'} is it? Give a distance, such as 40 km.")
    carry_on(ctx, *pursuit.pursue(journey, rival, pursuit.Terms(hunts, distance, speed, hasty)))
