"""Single actions, which need no chase."""

from typing import NamedTuple

from bot.core.play import characters, garage, vehicle_actions
from bot.core.play.context import ActionContext, Context
from bot.core.play.garage import Found
from bot.core.play.permissions import acting_for, allow_typed, is_gm
from bot.core.play.vehicle_actions import Done, Target
from bot.core.rules.base import Refusal
from bot.core.rules.dice import expression
from bot.core.rules.scene import Scene
from bot.games.nanochrome.play import crews
from bot.games.nanochrome.play.options import SingleCheck
from bot.games.nanochrome.rules import actions, people
from bot.games.nanochrome.rules.actions import Direction, Drove
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.people import DIFFICULTY, Character, DiceSetting, Modifier, Person, Roll, Trait
from bot.games.nanochrome.rules.vehicles import Sheet, Vehicle, read_speed
from bot.games.nanochrome.rules.weapons import Calibre, Weapon


class Shown(NamedTuple):
    found: Found[Sheet]
    vehicle: Vehicle


class Checked(NamedTuple):
    name: str
    roll: Roll


def _target(ctx: ActionContext, name: str) -> Target[Vehicle]:
    aimed = vehicle_actions.target(ctx, Sheet, Vehicle, name)
    return aimed if aimed.scene else aimed._replace(vehicle=crews.with_current_rigger(ctx, aimed.vehicle))


def _extra(modifier: int) -> tuple[Modifier, ...]:
    return (Modifier("extra", modifier),) if modifier else ()


def show(ctx: Context, name: str) -> Shown:
    found = garage.find(ctx, Sheet, name)
    parked = garage.as_it_stands(ctx, found).parked()
    return Shown(found, crews.with_current_rigger(ctx, parked) if isinstance(ctx, ActionContext) else parked)


def check(ctx: Context, character: str | None, modifier: int, own: SingleCheck) -> Checked:
    sheet = characters.rolling(ctx, Character, character)
    roller = sheet.in_play(None) if sheet else people.Person()
    modifiers, dice = (roller.bonus(own.trait), *_extra(modifier)), ctx.settings_of(DiceSetting).dice
    return Checked(roller.name, people.roll(dice, modifiers, own.difficulty or DIFFICULTY, ctx.dice))


def _roller(ctx: ActionContext, character: str | None) -> Person:
    sheet = characters.rolling(ctx, Character, character)
    return sheet.in_play(None) if sheet else Person()


def _check_outside_rounds(ctx: ActionContext, scene: Scene | None) -> None:
    if isinstance(scene, Chase) and scene.in_rounds and not is_gm(ctx, scene):
        raise Refusal("This chase is being played in rounds, with one action each. Press My move.")


def drive(
    ctx: ActionContext,
    name: str,
    difficulty: int,
    trait: Trait | None,
    wired: bool | None,
    modifier: int,
    roll: int | None,
    character: str | None = None,
) -> Done:
    """A rigger who is in it rolls, or in a scene its driver. Otherwise it is the caller, or whoever they name."""
    vehicle, _, scene = _target(ctx, name)
    allow_typed(ctx, roll, scene)
    _check_outside_rounds(ctx, scene)
    via = acting_for(ctx, scene, vehicle.driver.seat, f"the driver of {vehicle.name}") if scene else ""
    rolling = vehicle
    if character or not (scene or vehicle.link):
        rolling = vehicle.but(driver=_roller(ctx, character), link=None)
    modifiers = rolling.driving(trait) if wired is None else rolling.driver.driving(trait, wired)
    made = people.roll(ctx.settings_of(DiceSetting).dice, (*modifiers, *_extra(modifier)), difficulty, ctx.dice, roll)
    return Done(vehicle, [Drove(who=rolling.driver.who, vehicle=vehicle.name, roll=made, via=via)], scene)


def shoot(
    ctx: ActionContext,
    name: str,
    calibre: Calibre | None,
    speed: str | None,
    aboard: bool,
    protection: int | None,
    damage: str | None,
    modifier: int,
    roll: int | None,
    character: str | None = None,
) -> Done:
    aimed = _target(ctx, name)
    vehicle, scene, aboard = aimed.vehicle, aimed.scene, aboard or protection is not None
    if scene or not aboard:
        vehicle_actions.check_change(ctx, aimed, scene.seats if scene else ())
    allow_typed(ctx, roll, scene)
    _check_outside_rounds(ctx, scene)
    if aboard and not vehicle.occupants:
        raise Refusal(f"Nobody is aboard {vehicle.name}.")
    victim = vehicle.occupants[0] if aboard and protection is None else None
    shooter, weapon = _shooter(ctx, scene, character)
    if not (calibre := calibre or (weapon.calibre if weapon else None)):
        raise Refusal("With what? Give a calibre, or keep a weapon on your sheet with /character set.")
    dice = damage or (weapon.damage if weapon and weapon.calibre == calibre else None)
    top = scene.speed(scene.named(vehicle.name)) if isinstance(scene, Chase) else vehicle.speed_class
    shot = actions.Shot(
        shooter,
        calibre,
        expression(dice) if dice else None,
        read_speed(speed) if speed else 0 if vehicle.out_of_service else top,
        victim.protection if victim else protection,
        victim if scene else None,
        _extra(modifier),
    )
    fired = actions.shoot(vehicle, shot, ctx.settings_of(DiceSetting).dice, ctx.dice, roll)
    return vehicle_actions.record(ctx, aimed, *fired)


def _shooter(ctx: ActionContext, scene: Scene | None, character: str | None) -> tuple[Person, Weapon | None]:
    """As they are in the scene, if they are in it."""
    for vehicle in scene.vehicles if scene else ():
        if isinstance(vehicle, Vehicle) and (
            one := crews.aboard(ctx, vehicle, None if character else ctx.member, character)
        ):
            return one, vehicle.weapon_of(one)
    shooter = _roller(ctx, character)
    return shooter.but(seat=None if character or not scene else ctx.my_seat), shooter.weapon


def collide(ctx: ActionContext, name: str, speed: str, direction: Direction) -> Done:
    aimed = _target(ctx, name)
    vehicle_actions.check_change(ctx, aimed, [aimed.vehicle.driver.seat])
    _check_outside_rounds(ctx, aimed.scene)
    return vehicle_actions.record(ctx, aimed, *actions.collide(aimed.vehicle, read_speed(speed), direction))
