"""Single actions: driving, shots, collisions and a rigger's transfer."""

from typing import Literal

from bot.core.rules.base import Event, Refusal, Who
from bot.core.rules.dice import Dice, Expression, Thrown
from bot.games.nanochrome.rules.people import DiceChoice, Modifier, Person, Roll, roll
from bot.games.nanochrome.rules.vehicles import ARMOURS, CALIBRES, SPEEDS, ArmourName, Calibre, Link, Vehicle

Direction = Literal["head-on", "side", "rear"]
DIRECTIONS: dict[Direction, int] = {"head-on": 1, "side": 0, "rear": -1}
ABOARD_DEFENCE = 4

Acted = tuple[Vehicle, list[Event]]


class Drove(Event):
    who: Who
    vehicle: str
    roll: Roll


class Collided(Event):
    vehicle: str
    speed: int
    direction: Direction
    wounds: int


class ShotAt(Event):
    who: Who
    vehicle: str
    aboard: bool
    speed: int
    defence: tuple[Modifier, ...]
    roll: Roll


class Glanced(Event):
    calibre: Calibre
    armour: ArmourName


class OccupantHit(Event):
    damage: Thrown
    armour: Thrown | None
    left: int


class PoolDrained(Event):
    vehicle: str
    damage: Thrown
    pool: int


class Wounded(Event):
    vehicle: str
    wounds: int
    taken: int
    capacity: int


class Transferred(Event):
    vehicle: str
    rigger: str
    how: Literal["aboard", "remote", "out", "wound"]
    pool: int
    out_of_service: bool


def wounded(vehicle: Vehicle, wounds: int) -> Acted:
    new = max(0, min(wounds, vehicle.capacity - vehicle.taken))
    link = vehicle.link and vehicle.link.but(fresh_wounds=wounds, excess=wounds - new)
    vehicle = vehicle.but(taken=vehicle.taken + new, link=link)
    return vehicle, [Wounded(vehicle=vehicle.name, wounds=wounds, taken=vehicle.taken, capacity=vehicle.capacity)]


def collide(vehicle: Vehicle, speed: int, direction: Direction) -> Acted:
    """N4, N6: armour does not help, and neither does a rigger's pool."""
    wounds = max(0, SPEEDS[speed].collision + DIRECTIONS[direction])
    event = Collided(vehicle=vehicle.name, speed=speed, direction=direction, wounds=wounds)
    vehicle, told = wounded(vehicle, wounds)
    return vehicle, [event, *told]


def defence(speed: int, protection: int | None = None) -> tuple[Modifier, ...]:
    """N5. With a protection bonus, the defence of someone aboard."""
    parts = [Modifier("speed", SPEEDS[speed].defence)]
    if protection is not None:
        parts.append(Modifier("aboard", ABOARD_DEFENCE))
    return (*parts, Modifier("protection", protection)) if protection else tuple(parts)


def pierces(calibre: Calibre, armour: ArmourName) -> bool:
    return CALIBRES.index(calibre) >= CALIBRES.index(ARMOURS[armour].calibre)


def shoot(
    vehicle: Vehicle,
    shooter: Person,
    *,
    calibre: Calibre,
    speed: int,
    protection: int | None,
    damage: Expression | None,
    modifiers: tuple[Modifier, ...] = (),
    choice: DiceChoice,
    dice: Dice,
    typed: int | None = None,
) -> Acted:
    aboard = protection is not None
    link = vehicle.link if vehicle.link and vehicle.link.pool and pierces(calibre, vehicle.armour) else None
    if damage is None and (aboard or link):
        takes = "Someone aboard takes" if aboard else "A rigger's pool takes"
        raise Refusal(f"{takes} the weapon's damage, so give its dice, such as 1d6+3.")
    parts = defence(speed, protection)
    shot = roll(choice, (shooter.bonus("dexterity"), *modifiers), sum(part.value for part in parts), dice, typed)
    event = ShotAt(who=shooter.who, vehicle=vehicle.name, aboard=aboard, speed=speed, defence=parts, roll=shot)
    if not shot.succeeded:
        return vehicle, [event]
    if damage and aboard:
        thrown, cover = damage.throw(dice), ARMOURS[vehicle.armour].dice
        absorbed = Expression((6,) * cover).throw(dice) if cover else None
        left = max(0, thrown.total - (absorbed.total if absorbed else 0))
        return vehicle, [event, OccupantHit(damage=thrown, armour=absorbed, left=left)]
    if not pierces(calibre, vehicle.armour):
        return vehicle, [event, Glanced(calibre=calibre, armour=vehicle.armour)]
    if damage and link:  # N6
        thrown = damage.throw(dice)
        link = link.but(pool=max(0, link.pool - max(0, thrown.total)), fresh_wounds=0)
        return vehicle.but(link=link), [
            event,
            PoolDrained(vehicle=vehicle.name, damage=thrown, pool=link.pool),
        ]
    vehicle, told = wounded(vehicle, 1)
    return vehicle, [event, *told]


def _transferred(vehicle: Vehicle, link: Link, how: Literal["aboard", "remote", "out", "wound"]) -> Acted:
    event = Transferred(
        vehicle=vehicle.name,
        rigger=link.rigger.name,
        how=how,
        pool=link.pool,
        out_of_service=vehicle.out_of_service,
    )
    return vehicle, [event]


def transfer_in(vehicle: Vehicle, link: Link) -> Acted:
    if vehicle.link:
        raise Refusal(f"A rigger is already in {vehicle.name}. They must transfer out first.")
    if vehicle.out_of_service:
        raise Refusal(f"{vehicle.name} is out of service. Repair it first.")
    return _transferred(vehicle.but(link=link), link, "aboard" if link.aboard else "remote")


def linked(vehicle: Vehicle) -> Link:
    """The link of the rigger who has transferred into it."""
    if not vehicle.link:
        raise Refusal(f"No rigger has transferred into {vehicle.name}.")
    return vehicle.link


def transfer_out(vehicle: Vehicle) -> Acted:
    """N10: the extra wound leaves with the rigger, and the wounds taken stay."""
    return _transferred(vehicle.but(link=None, taken=min(vehicle.taken, vehicle.wounds)), linked(vehicle), "out")


def take_wound(vehicle: Vehicle) -> Acted:
    link = linked(vehicle)
    if not link.aboard:
        raise Refusal("Only a rigger who is aboard can take a wound for the vehicle.")
    if not link.fresh_wounds:
        raise Refusal(f"{vehicle.name} has no wound from its last blow for the rigger to take.")
    taken = vehicle.taken if link.excess else vehicle.taken - 1
    link = link.but(fresh_wounds=link.fresh_wounds - 1, excess=max(0, link.excess - 1))
    return _transferred(vehicle.but(taken=taken, link=link), link, "wound")
