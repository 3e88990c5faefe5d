"""Turning members, characters and plain names into people in a scene."""

from collections.abc import Sequence

from bot.core.play import characters, loans
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.rules.fields import read
from bot.core.rules.names import fold
from bot.core.rules.scene import Scene
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.people import Character, Person
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.vehicle import Vehicle


def person(ctx: ActionContext, member: Member | None, npc: str | None = None) -> Person:
    """A copy of the member's current character or of the named NPC. Without one, the defaults apply."""
    character, seat = characters.to_seat(ctx, Character, member, npc), ctx.channel.seat(member) if member else None
    return character.in_play(seat) if character else Person(seat=seat)


def aboard(ctx: ActionContext, crew: Sequence[Person], member: Member | None, npc: str | None) -> Person | None:
    """Whoever in the crew is meant. A member who joined with no character takes up the one that they now have."""
    if not member:
        return next((one for one in crew if npc and fold(one.name) == fold(npc)), None)
    known = next((one for one in crew if one.seat and one.seat == ctx.channel.seat_of(member)), None)
    if (known and known.name) or not (character := characters.current(ctx, Character, member)):
        return known
    if known:
        return known.playing(character)
    # The GM may have been playing them as an NPC.
    stand_in = next((one for one in crew if one.seat is None and one.name == character.name), None)
    return stand_in.but(seat=ctx.channel.seat(member)) if stand_in else None


def crewed(ctx: ActionContext, vehicle: str, driver: Person, skill: int | None, beside: Scene | None = None) -> Vehicle:
    borrowed = loans.borrow(ctx, Sheet, Vehicle, vehicle, beside)
    if borrowed.specs.on_foot and borrowed.damage.points > driver.wounds.points:
        driver = driver.but(wounds=borrowed.damage)
    return borrowed.but(crew=(driver.but(driving_pcs=skill),))


def working_copy(ctx: ActionContext, chase: Chase) -> Run:
    """For a change that may bring in new people or vehicles, which must not reuse the ids of any that were undone."""
    return Run(chase.but(first_free_id=ctx.channel.notes(chase).next_id), ctx.dice)


def called(vehicle: Vehicle, name: str | None) -> Vehicle:
    """A name for this chase, for something with no garage entry."""
    if not name:
        return vehicle
    if vehicle.garage_id:
        raise Refusal(f"{vehicle.name} has its name from the garage. Leave the new name out.")
    return vehicle.but(name=read(Character, {"name": name}).name)
