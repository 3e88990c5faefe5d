"""Who sits where on a journey."""

from typing import Literal

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions
from bot.core.play.permissions import acting_for, as_gm
from bot.core.rules.base import Refusal
from bot.core.rules.events import Seated
from bot.core.rules.scene import MAX_PEOPLE
from bot.games.foresight.play import crews
from bot.games.foresight.play.journeys import carry_on, own_vehicle
from bot.games.foresight.play.options import Driver
from bot.games.foresight.rules.journey import convoy
from bot.games.foresight.rules.journey.state import Journey, Party
from bot.games.foresight.rules.people import Person, Role


def known_or_new(ctx: ActionContext, journey: Journey, member: Member | None, npc: str | None = None) -> Person:
    return crews.aboard(ctx, journey.travellers, member, npc) or crews.person(ctx, member, npc).but(role="passenger")


def _vehicle_of(journey: Journey, person: Person) -> Party | None:
    return next((one for one in journey.group if any(aboard.id == person.id for aboard in one.crew)), None)


def has_a_place(journey: Journey, vehicle: Party, wheel: bool) -> bool:
    """Whoever starts a journey drives it unless they say otherwise, so the GM's wheel counts as free."""
    if wheel:
        return vehicle.wheel_is_free or vehicle.driver.seat == journey.gm
    return vehicle.free_places > 0 or (vehicle.specs.on_foot and len(vehicle.crew) < MAX_PEOPLE)


def choices(ctx: ActionContext, wheel: bool) -> list[Party]:
    journey = ctx.running(Journey)
    own = own_vehicle(ctx, journey)
    if own and wheel and own.driver.seat != ctx.my_seat and not journey.convoy:
        return [own]
    found = [one for one in journey.group if has_a_place(journey, one, wheel) and (wheel or one != own)]
    if not (found := [one for one in found if not (ctx.my_seat and one.driver.seat == ctx.my_seat)]):
        lack = "Every vehicle has its driver" if wheel else "No vehicle has a free place"
        already = f"You are already aboard {own.name}" if own else lack
        raise Refusal(f"{already}. The GM can seat you, with /travel gm seat.")
    return found


def join(ctx: ActionContext, name: str, wheel: bool) -> None:
    journey = ctx.running(Journey)
    vehicle, person = journey.named(name), known_or_new(ctx, journey, ctx.member)
    if journey.rival and journey.rival.carries(ctx.my_seat):
        raise Refusal(f"You are aboard {journey.rival.name}, on the other side.")
    aboard = vehicle.carries(ctx.my_seat)
    if aboard and (not wheel or vehicle.driver.id == person.id):
        raise Refusal(f"You are already aboard {vehicle.name}.")
    if not (aboard or has_a_place(journey, vehicle, wheel)):
        lack = "has its driver" if wheel else "has no free place"
        raise Refusal(f"{vehicle.name} {lack}. The GM can still seat you, with /travel gm seat.")
    if wheel and vehicle.wheel_is_free and person.untrained:
        person = person.but(driving_pcs=vehicle.driver.driving_pcs)
    carry_on(ctx, *convoy.seat(journey, vehicle.name, person.but(role="driver" if wheel else "passenger")))


def change_driver(ctx: ActionContext, *, member: Member | None, options: GameOptions) -> None:
    journey, own = ctx.running(Journey), options.of(Driver)
    person = known_or_new(ctx, journey, member or (None if own.npc else ctx.member), own.npc)
    take_wheel(ctx, person.but(driving_pcs=own.skill) if own.skill else person, own.vehicle)


def take_wheel(ctx: ActionContext, person: Person, name: str | None = None) -> None:
    """A driver or the GM can hand a wheel to anyone, and a passenger can take that of their own vehicle."""
    journey = ctx.running(Journey)
    aboard = _vehicle_of(journey, person)
    vehicle = journey.named(name) if name else aboard or own_vehicle(ctx, journey) or journey.held_up
    if not (vehicle == aboard and person.seat and person.seat == ctx.my_seat):
        acting_for(ctx, journey, vehicle.driver.seat, "the driver")
    if person == vehicle.driver:
        raise Refusal("They are already driving. Name the relief driver.")
    carry_on(ctx, *convoy.seat(journey, vehicle.name, person.but(role="driver")))


def relieve(ctx: ActionContext, person_id: int) -> None:
    take_wheel(ctx, next(one for one in ctx.running(Journey).travellers if one.id == person_id))


def seat(
    ctx: ActionContext, member: Member | None, npc: str | None, role: Role | Literal["navigator"], vehicle: str | None
) -> None:
    journey = as_gm(ctx, ctx.running(Journey))
    if not member and not npc:
        raise Refusal("Who takes that seat? Name a member or an NPC.")
    person = known_or_new(ctx, journey, member, npc)
    name = (journey.named(vehicle) if vehicle else _vehicle_of(journey, person) or journey.party).name
    stays = role == "navigator" and journey.named(name) == _vehicle_of(journey, person)
    seated_as = person.role if stays else "passenger" if role == "navigator" else role
    journey, events = convoy.seat(journey, name, person.but(role=seated_as))
    if role == "navigator" and isinstance(seated := events[0], Seated):
        journey, events = journey.but(navigator=person.id or journey.people), [seated.but(role=role)]
    carry_on(ctx, journey, events)
