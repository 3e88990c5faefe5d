"""Questions about a vehicle, a hit on one, and a single check."""

from decimal import Decimal
from typing import NamedTuple

from bot.core.play import characters, garage, loans, single
from bot.core.play.garage import Found
from bot.core.play.table import Table
from bot.core.rules.base import Modifier, Refusal
from bot.games.foresight.rules.catalogue import Design
from bot.games.foresight.rules.craft import Craft
from bot.games.foresight.rules.hits import hit
from bot.games.foresight.rules.people import DEFAULT_PCS, Character, Person, skill_named
from bot.games.foresight.rules.rolls import Check, Task
from bot.games.foresight.rules.terrain import read_terrain
from bot.games.foresight.rules.vehicles import modified, read_modifications
from bot.games.foresight.rules.weapons import HitKind


class Shown(NamedTuple):
    found: Found[Design]
    craft: Craft
    terrain: str | None
    tl: Decimal | None
    gravity: Decimal | None


class Checked(NamedTuple):
    name: str
    check: Check


def show(
    table: Table,
    name: str,
    terrain: str | None = None,
    mods: str | None = None,
    tl: float | None = None,
    gravity: float | None = None,
) -> Shown:
    found = garage.find(table, Design, name)
    craft = (loans.as_it_stands(table, found.kept) if found.kept else found.sheet).parked()
    if added := read_modifications(mods or ""):
        craft = craft.but(name=" ".join([*added, craft.name]), vehicle=modified(craft.vehicle, added))
    exact = [None if figure is None else Decimal(str(figure)) for figure in (tl, gravity)]
    return Shown(found, craft, read_terrain(terrain) if terrain else None, *exact)


def damage(table: Table, name: str, dc: int, kind: HitKind, qr: int | None, aboard: int | None) -> single.Done:
    aimed = single.target(table, Design, Craft, name)
    single.check_change(table, aimed)
    craft = aimed.vehicle
    if not aimed.scene:
        craft = craft.but(
            crew=(
                craft.driver,
                *(Person(id=n, role="passenger", name=f"Passenger {n}") for n in range(1, aboard or 1)),
            )
        )
    return single.record(table, aimed._replace(vehicle=craft), *hit(craft, dc, kind, qr, table.dice))


def check(
    table: Table,
    pcs: int | None = None,
    ef: int | None = None,
    skill: str | None = None,
    character: str | None = None,
    modifier: int = 0,
) -> Checked:
    """From a PCS and an EF, or from a character's skill with its standing modifiers."""
    if skill:
        mine = characters.current(table, Character, table.caller.member)
        sheet = characters.named_or_mine(table, Character, character).record if character else mine
        person = _as_they_are_now(table, sheet, own=sheet == mine)
        task = person.task(skill_named(skill), pcs)
        task = task if ef is None else task._replace(bef=ef)
    elif ef is None or character:
        raise Refusal("Give a PCS and an EF, or name a skill.")
    else:
        person, task = Person(), Task("", pcs or DEFAULT_PCS, ef, assumed=pcs is None)
    return Checked(person.name, (task.at(Modifier("modifier", modifier)) if modifier else task).roll(table.dice))


def _as_they_are_now(table: Table, sheet: Character | None, own: bool) -> Person:
    """A character, with any wounds and tiredness from a scene in this channel."""
    person = sheet.in_play(None) if sheet else Person()
    crafts = (one for scene in table.state.running for one in scene.vehicles if isinstance(one, Craft))
    for aboard in (one for craft in crafts for one in craft.crew):
        played_by_caller = own and aboard.seat is not None and aboard.seat == table.my_seat
        if (aboard.name and aboard.name == person.name) or (played_by_caller and not aboard.name):
            return person.but(wounds=aboard.wounds, fatigue_spent=aboard.fatigue_spent)
    return person
