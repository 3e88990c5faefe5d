"""A rigger transfers into a vehicle, leaves it, or takes a wound in its place."""

from typing import Literal, TypeVar

from bot.core.rules.base import Event, Refusal
from bot.games.nanochrome.rules.people import Person
from bot.games.nanochrome.rules.vehicles import Link, Vehicle

V = TypeVar("V", bound=Vehicle)
How = Literal["aboard", "remote", "out", "wound"]


class Transferred(Event):
    vehicle: str
    rigger: str
    how: How
    pool: int
    out_of_service: bool
    taken: int = 0
    capacity: int = 0
    own_wounds: int | None = None
    """On the rigger's sheet, after they take one."""


def _told(vehicle: V, link: Link, how: How) -> tuple[V, Transferred]:
    return vehicle, Transferred(
        vehicle=vehicle.name,
        rigger=link.rigger.name,
        how=how,
        pool=link.pool,
        out_of_service=vehicle.out_of_service,
        taken=vehicle.taken,
        capacity=vehicle.capacity,
    )


def rigged(vehicle: V, rigger: Person, aboard: bool = True, character_id: int | None = None) -> V:
    """The link goes home with a garage vehicle, so it holds nothing of this scene."""
    sheet = rigger.but(id=0, seat=None, lost=0, initiative=None)
    pool = max(0, rigger.hit_points - vehicle.drained)
    link = Link(rigger=sheet, character_id=character_id, aboard=aboard and not vehicle.unmanned, pool=pool)
    return vehicle.driven_by(rigger).but(link=link, drained=0)


def updated(vehicle: V, rigger: Person) -> V:
    """With its rigger's figures as they now are. What the pool has lost stays lost."""
    link = linked(vehicle)
    pool = max(0, link.pool + rigger.hit_points - link.rigger.hit_points)
    return vehicle.but(driver=rigger, link=link.but(rigger=rigger.but(seat=None), pool=pool))


def handed_over(vehicle: V) -> V:
    """Ready for another rigger to take the place of the one who is in it."""
    link = linked(vehicle)
    return vehicle.but(link=None, drained=link.rigger.hit_points - link.pool)


def transfer_in(
    vehicle: V, rigger: Person, aboard: bool, character_id: int | None, open_to_all: bool = False
) -> tuple[V, Transferred]:
    if vehicle.link and (vehicle.link.character_id or not open_to_all):
        raise Refusal(f"A rigger is already in {vehicle.name}. They must transfer out first.")
    if vehicle.out_of_service:
        raise Refusal(f"{vehicle.name} is out of service. Repair it first.")
    vehicle = handed_over(vehicle) if vehicle.link else vehicle
    link = linked(vehicle := rigged(vehicle, rigger, aboard, character_id))
    return _told(vehicle, link, "aboard" if link.aboard else "remote")


def linked(vehicle: Vehicle) -> Link:
    """The link of the rigger who has transferred into it."""
    if not vehicle.link:
        raise Refusal(f"No rigger has transferred into {vehicle.name}.")
    return vehicle.link


def transfer_out(vehicle: V) -> tuple[V, Transferred]:
    """N10: the extra wound leaves with the rigger, and the wounds taken stay. One who was not aboard is gone."""
    link = linked(vehicle)
    left = handed_over(vehicle)
    if not (link.aboard or vehicle.unmanned):
        driver, *riders = vehicle.riders or [Person()]
        left = left.but(driver=driver, riders=tuple(riders))
    return _told(left.but(taken=min(left.taken, left.capacity)), link, "out")


def may_take_wound(vehicle: Vehicle) -> bool:
    return bool(vehicle.link and vehicle.link.aboard and vehicle.link.fresh_wounds)


def take_wound(vehicle: V) -> tuple[V, Transferred]:
    link = linked(vehicle)
    if not link.aboard:
        raise Refusal("Only a rigger who is aboard can take a wound for the vehicle.")
    if not link.fresh_wounds:
        raise Refusal(f"{vehicle.name} has no wound from its last blow for the rigger to take.")
    taken = vehicle.taken if link.excess else vehicle.taken - 1
    link = link.but(fresh_wounds=link.fresh_wounds - 1, excess=max(0, link.excess - 1))
    return _told(vehicle.but(taken=taken, link=link), link, "wound")
