"""Turning members, characters and plain names into people in a scene."""

from bot.core.play import characters, loans
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.rules.names import fold
from bot.core.rules.scene import Scene
from bot.core.store.record_store import StoredRecord
from bot.games.nanochrome.rules import riggers
from bot.games.nanochrome.rules.people import Character, Person
from bot.games.nanochrome.rules.vehicles import Sheet, Vehicle


def person(ctx: ActionContext, member: Member | None, npc: str | None = None) -> Person:
    """A copy of the member's current character or of the named NPC. Without one, the defaults apply."""
    character, seat = characters.to_seat(ctx, Character, member, npc), ctx.channel.seat(member) if member else None
    return character.in_play(seat) if character else Person(seat=seat)


def aboard(ctx: ActionContext, vehicle: Vehicle, member: Member | None, npc: str | None = None) -> Person | None:
    if member:
        return next((one for one in vehicle.crew if one.seat and one.seat == ctx.channel.seat_of(member)), None)
    return next((one for one in vehicle.crew if npc and fold(one.name) == fold(npc)), None)


def played_by_owner(ctx: ActionContext, stored: StoredRecord[Character]) -> Person:
    """A character that is in use is its owner's to play. Until they act here, their seat goes by its name."""
    if not stored.in_use:
        return stored.record.in_play(None)
    owner = Member(stored.owner_id, stored.record.name)
    return stored.record.in_play(ctx.channel.seat_of(owner) or ctx.channel.seat(owner))


def with_current_rigger(ctx: ActionContext, vehicle: Vehicle) -> Vehicle:
    """In the garage, a rigger is as their sheet now says."""
    stored = ctx.records(Character).get(vehicle.link.character_id) if vehicle.link else None
    return riggers.updated(vehicle, stored.record.in_play(None)) if stored else vehicle


def seated(ctx: ActionContext, vehicle: Vehicle, driver: Person) -> Vehicle:
    """A rigger who has transferred in drives, so whoever else was named rides along."""
    if not vehicle.link:
        return vehicle.driven_by(driver)
    stored = ctx.records(Character).get(vehicle.link.character_id)
    rigger = played_by_owner(ctx, stored) if stored else vehicle.link.rigger.but(seat=driver.seat)
    vehicle = riggers.updated(vehicle, rigger).driven_by(rigger)
    if driver.seat in (None, rigger.seat):
        return vehicle
    ctx.output.asides.append(f"{rigger.name or 'A rigger'} has transferred into {vehicle.name}, and so drives it.")
    return vehicle if vehicle.unmanned else vehicle.carrying(driver)


def driven(ctx: ActionContext, vehicle: str, driver: Person, beside: Scene | None = None) -> Vehicle:
    """Borrow a vehicle, and seat its driver."""
    return seated(ctx, loans.borrow(ctx, Sheet, Vehicle, vehicle, beside), driver)
