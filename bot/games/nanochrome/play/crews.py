"""Members at the wheel."""

from bot.core.play import characters, loans
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.rules.scene import Scene
from bot.games.nanochrome.rules.people import Character, Person
from bot.games.nanochrome.rules.vehicles import Sheet, Vehicle


def person(ctx: ActionContext, member: Member | None, seated: bool = True) -> Person:
    """A copy of the member's current character. Without one, the defaults apply."""
    if not member:
        return Person()
    character, seat = characters.current(ctx, Character, member), ctx.channel.seat(member) if seated else None
    return character.in_play(seat) if character else Person(seat=seat)


def driven(
    ctx: ActionContext, vehicle: str, driver: Person, beside: Scene | None = None, loaded: bool | None = None
) -> Vehicle:
    """Borrow a vehicle, and seat its driver."""
    borrowed = loans.borrow(ctx, Sheet, Vehicle, vehicle, beside).driven_by(driver)
    return borrowed if loaded is None else borrowed.but(loaded=loaded)
