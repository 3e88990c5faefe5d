"""Questions about a vehicle, a hit on one, and a single check."""

from decimal import Decimal
from typing import NamedTuple

from bot.core.play import characters, garage, vehicle_actions
from bot.core.play.context import ActionContext, Context
from bot.core.play.garage import Found
from bot.core.rules.base import Refusal
from bot.games.foresight.play.options import Show, SingleCheck
from bot.games.foresight.rules.hits import hit
from bot.games.foresight.rules.people import Character, Person
from bot.games.foresight.rules.rolls import Check, Modifier, Task
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.skills import DEFAULT_PCS, skill_named
from bot.games.foresight.rules.specs import modified, read_modifications
from bot.games.foresight.rules.terrain import read_terrain
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import HitKind


class Shown(NamedTuple):
    found: Found[Sheet]
    vehicle: Vehicle
    terrain: str | None
    tl: Decimal | None
    gravity: Decimal | None


class Checked(NamedTuple):
    name: str
    check: Check


def show(ctx: Context, name: str, own: Show) -> Shown:
    found = garage.find(ctx, Sheet, name)
    vehicle = garage.as_it_stands(ctx, found).parked()
    if added := read_modifications(own.mods or ""):
        vehicle = vehicle.but(name=" ".join([*added, vehicle.name]), specs=modified(vehicle.specs, added))
    tl, gravity = (None if figure is None else Decimal(str(figure)) for figure in (own.tl, own.gravity))
    return Shown(found, vehicle, read_terrain(own.terrain) if own.terrain else None, tl, gravity)


def damage(
    ctx: ActionContext, name: str, dc: int, kind: HitKind, qr: int | None, aboard: int | None
) -> vehicle_actions.Done:
    aimed = vehicle_actions.target(ctx, Sheet, Vehicle, name)
    vehicle_actions.check_change(ctx, aimed)
    vehicle = aimed.vehicle
    if not aimed.scene:
        vehicle = vehicle.but(
            crew=(
                vehicle.driver,
                *(Person(id=n, role="passenger", name=f"Passenger {n}") for n in range(1, aboard or 1)),
            )
        )
    return vehicle_actions.record(ctx, aimed._replace(vehicle=vehicle), *hit(vehicle, dc, kind, qr, ctx.dice))


def check(ctx: Context, character: str | None, modifier: int, own: SingleCheck) -> Checked:
    """From a PCS and an EF, or from a character's skill with its standing modifiers."""
    if own.skill:
        sheet = characters.rolling(ctx, Character, character)
        person = sheet.in_play(None) if sheet else Person()
        if isinstance(ctx, ActionContext):
            person = _as_they_are_now(ctx, person, own=sheet == characters.rolling(ctx, Character, None))
        task = person.task(skill_named(own.skill, person.skills), own.pcs)
        task = task if own.ef is None else task._replace(bef=own.ef)
    elif own.ef is None or character:
        raise Refusal("Give a PCS and an EF, or name a skill.")
    else:
        person, task = Person(), Task("", own.pcs or DEFAULT_PCS, own.ef, assumed=own.pcs is None)
    return Checked(person.name, (task.at(Modifier("extra", modifier)) if modifier else task).roll(ctx.dice))


def _as_they_are_now(ctx: ActionContext, person: Person, own: bool) -> Person:
    """With any wounds and tiredness from a scene in this channel."""
    vehicles = (one for scene in ctx.channel.state.running for one in scene.vehicles if isinstance(one, Vehicle))
    for aboard in (one for vehicle in vehicles for one in vehicle.crew):
        played_by_caller = own and aboard.seat is not None and aboard.seat == ctx.my_seat
        if (aboard.name and aboard.name == person.name) or (played_by_caller and not aboard.name):
            return person.but(wounds=aboard.wounds, fatigue_spent=aboard.fatigue_spent)
    return person
