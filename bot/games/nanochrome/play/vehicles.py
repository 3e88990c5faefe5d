"""Single actions, which are most of this game."""

from typing import Literal, NamedTuple

from bot.core.play import characters, garage, loans, shelves, single
from bot.core.play.garage import Found
from bot.core.play.single import Done, Target
from bot.core.play.table import Table
from bot.core.rules.base import Modifier, Refusal
from bot.core.rules.dice import expression
from bot.games.nanochrome.play.pilots import pilot
from bot.games.nanochrome.rules import actions, people
from bot.games.nanochrome.rules.actions import Direction, Drove
from bot.games.nanochrome.rules.chase import Race
from bot.games.nanochrome.rules.people import DIFFICULTY, Character, Roll, Trait
from bot.games.nanochrome.rules.vehicles import Calibre, Link, Machine, Model, read_speed

Transfer = Literal["in", "remote", "out", "wound"]


class Shown(NamedTuple):
    found: Found[Model]
    machine: Machine


class Checked(NamedTuple):
    name: str
    roll: Roll


def _target(table: Table, name: str) -> Target[Machine]:
    return single.target(table, Model, Machine, name)


def _extra(modifier: int) -> tuple[Modifier, ...]:
    return (Modifier("modifier", modifier),) if modifier else ()


def show(table: Table, name: str) -> Shown:
    found = garage.find(table, Model, name)
    return Shown(found, (loans.as_it_stands(table, found.kept) if found.kept else found.sheet).parked())


def check(
    table: Table,
    trait: Trait | None = None,
    difficulty: int = DIFFICULTY,
    character: str | None = None,
    modifier: int = 0,
) -> Checked:
    roller = pilot(table, table.caller.member, seated=False)
    if character:
        roller = characters.named_or_mine(table, Character, character).record.in_play(None)
    modifiers = (roller.bonus(trait), *_extra(modifier))
    return Checked(roller.name, people.roll(table.rules.dice, modifiers, difficulty, table.dice))


def drive(
    table: Table,
    name: str,
    difficulty: int,
    trait: Trait | None,
    wired: bool | None,
    modifier: int,
    roll: int | None,
) -> Done:
    """In a scene the vehicle's own driver rolls. Outside one, the caller does."""
    machine, _, scene = _target(table, name)
    table.allow_typed(roll, scene)
    if scene:
        via = table.acting_for(scene, machine.driver.seat, f"the driver of {machine.name}")
    else:
        via, machine = "", machine.but(driver=pilot(table, table.caller.member, seated=False))
    modifiers = machine.driving(trait) if wired is None else machine.pilot.driving(trait, wired)
    made = people.roll(table.rules.dice, (*modifiers, *_extra(modifier)), difficulty, table.dice, roll)
    return Done(machine, [Drove(who=machine.pilot.who, vehicle=machine.name, roll=made, via=via)], scene)


def shoot(
    table: Table,
    name: str,
    calibre: Calibre,
    speed: str | None,
    aboard: bool,
    protection: int | None,
    damage: str | None,
    modifier: int,
    roll: int | None,
) -> Done:
    aimed = _target(table, name)
    machine, aboard = aimed.vehicle, aboard or protection is not None
    if aimed.scene or not aboard:
        single.check_change(table, aimed, aimed.scene.seats if aimed.scene else ())
    table.allow_typed(roll, aimed.scene)
    if aboard and protection is None:
        protection = machine.driver.protection
    top = aimed.scene.speed(machine) if isinstance(aimed.scene, Race) else machine.speed_class
    moving = 0 if machine.out_of_service else top
    shot = actions.shoot(
        machine,
        pilot(table, table.caller.member, seated=bool(aimed.scene)),
        calibre=calibre,
        speed=read_speed(speed) if speed else moving,
        protection=protection,
        damage=expression(damage) if damage else None,
        modifiers=_extra(modifier),
        choice=table.rules.dice,
        dice=table.dice,
        typed=roll,
    )
    return single.record(table, aimed, *shot)


def _own(table: Table, name: str) -> Target[Machine]:
    aimed = _target(table, name)
    single.check_change(table, aimed, [aimed.vehicle.driver.seat])
    return aimed


def collide(table: Table, name: str, speed: str, direction: Direction) -> Done:
    aimed = _own(table, name)
    return single.record(table, aimed, *actions.collide(aimed.vehicle, read_speed(speed), direction))


def transfer(table: Table, name: str, how: Transfer, character: str | None = None) -> Done:
    aimed = _own(table, name)
    machine, shelf = aimed.vehicle, table.shelf(Character)
    if how == "out":
        return single.record(table, aimed, *actions.transfer_out(machine))
    if how == "wound":
        acted = actions.take_wound(machine)
        if kept := shelf.get(actions.linked(machine).character_id):
            if not (aimed.scene and table.is_gm(aimed.scene)):
                shelves.check_owner(table, kept)
            shelves.change(table, kept, kept.record.but(wounds=kept.record.wounds + 1))
        return single.record(table, aimed, *acted)

    kept = shelves.fetch(table, Character, character) if character else shelf.in_use(table.caller.member.id)
    if kept and not (aimed.scene and table.is_gm(aimed.scene)):
        shelves.check_owner(table, kept)
    if kept and not kept.record.rigger:
        raise Refusal(f"{kept.record.name} is not a rigger. If they should be, say so with /character set rigger.")
    rigger = kept.record.in_play(None) if kept else people.Pilot()
    link = Link(rigger=rigger, character_id=kept and kept.id, aboard=how == "in", pool=rigger.hit_points)
    return single.record(table, aimed, *actions.transfer_in(machine, link))
