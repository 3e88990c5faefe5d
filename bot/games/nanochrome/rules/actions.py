"""Single actions: driving, shots, collisions and a rigger's transfer."""

from typing import Literal

from bot.core.rules.base import Event, Modifier, Refusal, Who
from bot.core.rules.dice import Dice, Expression, Thrown
from bot.games.nanochrome.rules.people import DiceChoice, Pilot, Roll, roll
from bot.games.nanochrome.rules.vehicles import ARMOURS, CALIBRES, SPEEDS, ArmourName, Calibre, Link, Machine

Direction = Literal["head-on", "side", "rear"]
DIRECTIONS: dict[Direction, int] = {"head-on": 1, "side": 0, "rear": -1}
ABOARD_DEFENCE = 4

Acted = tuple[Machine, list[Event]]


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


def wounded(machine: Machine, wounds: int) -> Acted:
    new = max(0, min(wounds, machine.capacity - machine.taken))
    link = machine.link and machine.link.but(fresh_wounds=wounds, excess=wounds - new)
    machine = machine.but(taken=machine.taken + new, link=link)
    return machine, [Wounded(vehicle=machine.name, wounds=wounds, taken=machine.taken, capacity=machine.capacity)]


def collide(machine: Machine, speed: int, direction: Direction) -> Acted:
    """N4, N6: armour does not help, and neither does a rigger's pool."""
    wounds = max(0, SPEEDS[speed].collision + DIRECTIONS[direction])
    event = Collided(vehicle=machine.name, speed=speed, direction=direction, wounds=wounds)
    machine, told = wounded(machine, wounds)
    return machine, [event, *told]


def defence(speed: int, protection: int | None = None) -> tuple[Modifier, ...]:
    """N5. With a protection bonus, the defence of someone aboard."""
    parts = [Modifier(SPEEDS[speed].name, SPEEDS[speed].defence)]
    if protection is not None:
        parts.append(Modifier("aboard", ABOARD_DEFENCE))
    return (*parts, Modifier("protection", protection)) if protection else tuple(parts)


def pierces(calibre: Calibre, armour: ArmourName) -> bool:
    return CALIBRES.index(calibre) >= CALIBRES.index(ARMOURS[armour].calibre)


def shoot(
    machine: Machine,
    shooter: Pilot,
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
    link = machine.link if machine.link and machine.link.pool and pierces(calibre, machine.armour) else None
    if damage is None and (aboard or link):
        takes = "Someone aboard takes" if aboard else "A rigger's pool takes"
        raise Refusal(f"{takes} the weapon's damage, so give its dice, such as 1d6+3.")
    parts = defence(speed, protection)
    shot = roll(choice, (shooter.bonus("dexterity"), *modifiers), sum(part.value for part in parts), dice, typed)
    event = ShotAt(who=shooter.who, vehicle=machine.name, aboard=aboard, defence=parts, roll=shot)
    if not shot.succeeded:
        return machine, [event]
    if damage and aboard:
        thrown, cover = damage.throw(dice), ARMOURS[machine.armour].dice
        absorbed = Expression((6,) * cover).throw(dice) if cover else None
        left = max(0, thrown.total - (absorbed.total if absorbed else 0))
        return machine, [event, OccupantHit(damage=thrown, armour=absorbed, left=left)]
    if not pierces(calibre, machine.armour):
        return machine, [event, Glanced(calibre=calibre, armour=machine.armour)]
    if damage and link:  # N6
        thrown = damage.throw(dice)
        link = link.but(pool=max(0, link.pool - max(0, thrown.total)), fresh_wounds=0)
        return machine.but(link=link), [
            event,
            PoolDrained(vehicle=machine.name, damage=thrown, pool=link.pool),
        ]
    machine, told = wounded(machine, 1)
    return machine, [event, *told]


def _transferred(machine: Machine, link: Link, how: Literal["aboard", "remote", "out", "wound"]) -> Acted:
    event = Transferred(
        vehicle=machine.name,
        rigger=link.rigger.name,
        how=how,
        pool=link.pool,
        out_of_service=machine.out_of_service,
    )
    return machine, [event]


def transfer_in(machine: Machine, link: Link) -> Acted:
    if machine.link:
        raise Refusal(f"A rigger is already in {machine.name}. They must transfer out first.")
    if machine.out_of_service:
        raise Refusal(f"{machine.name} is out of service. Repair it first.")
    return _transferred(machine.but(link=link), link, "aboard" if link.aboard else "remote")


def linked(machine: Machine) -> Link:
    if not machine.link:
        raise Refusal(f"No rigger has transferred into {machine.name}.")
    return machine.link


def transfer_out(machine: Machine) -> Acted:
    """N10: the extra wound leaves with the rigger, and the wounds taken stay."""
    return _transferred(machine.but(link=None, taken=min(machine.taken, machine.wounds)), linked(machine), "out")


def take_wound(machine: Machine) -> Acted:
    link = linked(machine)
    if not link.aboard:
        raise Refusal("Only a rigger who is aboard can take a wound for the vehicle.")
    if not link.fresh_wounds:
        raise Refusal(f"{machine.name} has no wound from its last blow for the rigger to take.")
    taken = machine.taken if link.excess else machine.taken - 1
    link = link.but(fresh_wounds=link.fresh_wounds - 1, excess=max(0, link.excess - 1))
    return _transferred(machine.but(taken=taken, link=link), link, "wound")
