"""Single actions, which are most of this game."""

from typing import Literal, NamedTuple

from bot.core.play import characters, garage, records, vehicle_actions
from bot.core.play.context import ActionContext, Context
from bot.core.play.garage import Found
from bot.core.play.permissions import acting_for, allow_typed, is_gm
from bot.core.play.vehicle_actions import Done, Target
from bot.core.rules.base import Refusal
from bot.core.rules.dice import expression
from bot.games.nanochrome.play.crews import person
from bot.games.nanochrome.play.options import SingleCheck
from bot.games.nanochrome.rules import actions, people
from bot.games.nanochrome.rules.actions import Direction, Drove
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.people import DIFFICULTY, Character, DiceSetting, Modifier, Roll, Trait
from bot.games.nanochrome.rules.vehicles import Calibre, Link, Sheet, Vehicle, read_speed

Transfer = Literal["in", "remote", "out", "wound"]


class Shown(NamedTuple):
    found: Found[Sheet]
    vehicle: Vehicle


class Checked(NamedTuple):
    name: str
    roll: Roll


def _target(ctx: ActionContext, name: str) -> Target[Vehicle]:
    return vehicle_actions.target(ctx, Sheet, Vehicle, name)


def _extra(modifier: int) -> tuple[Modifier, ...]:
    return (Modifier("extra", modifier),) if modifier else ()


def show(ctx: Context, name: str) -> Shown:
    found = garage.find(ctx, Sheet, name)
    return Shown(found, garage.as_it_stands(ctx, found).parked())


def check(ctx: Context, character: str | None, modifier: int, own: SingleCheck) -> Checked:
    sheet = characters.rolling(ctx, Character, character)
    roller = sheet.in_play(None) if sheet else people.Person()
    modifiers, dice = (roller.bonus(own.trait), *_extra(modifier)), ctx.settings_of(DiceSetting).dice
    return Checked(roller.name, people.roll(dice, modifiers, own.difficulty or DIFFICULTY, ctx.dice))


def drive(
    ctx: ActionContext,
    name: str,
    difficulty: int,
    trait: Trait | None,
    wired: bool | None,
    modifier: int,
    roll: int | None,
) -> Done:
    """In a scene the vehicle's own driver rolls. Outside one, the caller does."""
    vehicle, _, scene = _target(ctx, name)
    allow_typed(ctx, roll, scene)
    if scene:
        via = acting_for(ctx, scene, vehicle.driver.seat, f"the driver of {vehicle.name}")
    else:
        via, vehicle = "", vehicle.but(driver=person(ctx, ctx.member, seated=False))
    modifiers = vehicle.driving(trait) if wired is None else vehicle.at_controls.driving(trait, wired)
    made = people.roll(ctx.settings_of(DiceSetting).dice, (*modifiers, *_extra(modifier)), difficulty, ctx.dice, roll)
    return Done(vehicle, [Drove(who=vehicle.at_controls.who, vehicle=vehicle.name, roll=made, via=via)], scene)


def shoot(
    ctx: ActionContext,
    name: str,
    calibre: Calibre,
    speed: str | None,
    aboard: bool,
    protection: int | None,
    damage: str | None,
    modifier: int,
    roll: int | None,
) -> Done:
    aimed = _target(ctx, name)
    vehicle, aboard = aimed.vehicle, aboard or protection is not None
    if aimed.scene or not aboard:
        vehicle_actions.check_change(ctx, aimed, aimed.scene.seats if aimed.scene else ())
    allow_typed(ctx, roll, aimed.scene)
    if aboard and protection is None:
        protection = vehicle.driver.protection
    top = aimed.scene.speed(vehicle) if isinstance(aimed.scene, Chase) else vehicle.speed_class
    moving = 0 if vehicle.out_of_service else top
    shot = actions.shoot(
        vehicle,
        person(ctx, ctx.member, seated=bool(aimed.scene)),
        calibre=calibre,
        speed=read_speed(speed) if speed else moving,
        protection=protection,
        damage=expression(damage) if damage else None,
        modifiers=_extra(modifier),
        choice=ctx.settings_of(DiceSetting).dice,
        dice=ctx.dice,
        typed=roll,
    )
    return vehicle_actions.record(ctx, aimed, *shot)


def _own(ctx: ActionContext, name: str) -> Target[Vehicle]:
    aimed = _target(ctx, name)
    vehicle_actions.check_change(ctx, aimed, [aimed.vehicle.driver.seat])
    return aimed


def collide(ctx: ActionContext, name: str, speed: str, direction: Direction) -> Done:
    aimed = _own(ctx, name)
    return vehicle_actions.record(ctx, aimed, *actions.collide(aimed.vehicle, read_speed(speed), direction))


def transfer(ctx: ActionContext, name: str, how: Transfer, character: str | None = None) -> Done:
    aimed = _own(ctx, name)
    vehicle, store = aimed.vehicle, ctx.records(Character)
    if how == "out":
        return vehicle_actions.record(ctx, aimed, *actions.transfer_out(vehicle))
    if how == "wound":
        acted = actions.take_wound(vehicle)
        if stored := store.get(actions.linked(vehicle).character_id):
            if not (aimed.scene and is_gm(ctx, aimed.scene)):
                records.check_owner(ctx, stored)
            records.change(ctx, stored, stored.record.but(wounds=stored.record.wounds + 1))
        return vehicle_actions.record(ctx, aimed, *acted)

    stored = records.fetch(ctx, Character, character) if character else store.in_use(ctx.member.id)
    if stored and not (aimed.scene and is_gm(ctx, aimed.scene)):
        records.check_owner(ctx, stored)
    if stored and not stored.record.rigger:
        raise Refusal(f"{stored.record.name} is not a rigger. If they should be, say so with /character set rigger.")
    rigger = stored.record.in_play(None) if stored else people.Person()
    link = Link(rigger=rigger, character_id=stored.id if stored else None, aboard=how == "in", pool=rigger.hit_points)
    return vehicle_actions.record(ctx, aimed, *actions.transfer_in(vehicle, link))
