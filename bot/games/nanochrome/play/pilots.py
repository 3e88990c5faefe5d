"""Members at the wheel."""

from bot.core.play import characters, loans
from bot.core.play.table import Member, Table
from bot.core.rules.scene import Scene
from bot.games.nanochrome.rules.people import Character, Pilot
from bot.games.nanochrome.rules.vehicles import Machine, Model


def pilot(table: Table, member: Member | None, seated: bool = True) -> Pilot:
    """A copy of the member's current character. Without one, the defaults apply."""
    if not member:
        return Pilot()
    character, seat = characters.current(table, Character, member), table.seat(member) if seated else None
    return character.in_play(seat) if character else Pilot(seat=seat)


def driven(
    table: Table, vehicle: str, driver: Pilot, beside: Scene | None = None, loaded: bool | None = None
) -> Machine:
    machine = loans.borrow(table, Model, Machine, vehicle, beside).driven_by(driver)
    return machine if loaded is None else machine.but(loaded=loaded)
