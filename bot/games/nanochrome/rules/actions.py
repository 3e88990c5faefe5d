"""Single actions: driving, shots, collisions and a rigger's transfer."""

from typing import Literal, NamedTuple, TypeVar

from bot.core.rules.base import Event, Refusal, Who
from bot.core.rules.dice import Dice, Expression, Thrown
from bot.games.nanochrome.rules.people import DiceChoice, Modifier, Person, Roll, roll
from bot.games.nanochrome.rules.vehicles import ARMOURS, SPEEDS, ArmourName, Vehicle
from bot.games.nanochrome.rules.weapons import CALIBRES, Calibre

Direction = Literal["head-on", "side", "rear"]
DIRECTIONS: dict[Direction, int] = {"head-on": 1, "side": 0, "rear": -1}
ABOARD_DEFENCE = 4
EVADING = 2  # H5
V = TypeVar("V", bound=Vehicle)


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
    weapon: str = ""
    victim: Who | None = None
    source: str = ""
    """The vehicle that it came from."""
    say: str = ""


class Glanced(Event):
    calibre: Calibre
    armour: ArmourName


class OccupantHit(Event):
    damage: Thrown
    armour: Thrown | None
    left: int
    hit_points: int | None = None
    """What they then have, if the scene knows who they are."""


class PoolDrained(Event):
    vehicle: str
    damage: Thrown
    pool: int


class Wounded(Event):
    vehicle: str
    wounds: int
    taken: int
    capacity: int
    wreck: bool = False
    """It was out of service already."""


def wounded(vehicle: V, wounds: int) -> tuple[V, list[Event]]:
    if vehicle.out_of_service:
        taken, most = vehicle.taken, vehicle.capacity
        return vehicle, [Wounded(vehicle=vehicle.name, wounds=0, taken=taken, capacity=most, wreck=True)]
    new = max(0, min(wounds, vehicle.capacity - vehicle.taken))
    link = vehicle.link and vehicle.link.but(fresh_wounds=wounds, excess=wounds - new)
    vehicle = vehicle.but(taken=vehicle.taken + new, link=link)
    return vehicle, [Wounded(vehicle=vehicle.name, wounds=wounds, taken=vehicle.taken, capacity=vehicle.capacity)]


def collide(vehicle: V, speed: int, direction: Direction) -> tuple[V, list[Event]]:
    """N4, N6: armour does not help, and neither does a rigger's pool."""
    wounds = max(0, SPEEDS[speed].collision + DIRECTIONS[direction])
    event = Collided(vehicle=vehicle.name, speed=speed, direction=direction, wounds=wounds)
    vehicle, told = wounded(vehicle, wounds)
    return vehicle, [event, *told]


def defence(speed: int, protection: int | None = None, evading: bool = False) -> tuple[Modifier, ...]:
    """N5. With a protection bonus, the defence of someone aboard."""
    parts = [Modifier("speed", SPEEDS[speed].defence)]
    if evading:
        parts.append(Modifier("evading", EVADING))
    if protection is not None:
        parts.append(Modifier("aboard", ABOARD_DEFENCE))
    return (*parts, Modifier("protection", protection)) if protection else tuple(parts)


def total(parts: tuple[Modifier, ...]) -> int:
    return sum(part.value for part in parts)


def pierces(calibre: Calibre, armour: ArmourName) -> bool:
    return CALIBRES.index(calibre) >= CALIBRES.index(ARMOURS[armour].calibre)


class Shot(NamedTuple):
    shooter: Person
    calibre: Calibre
    damage: Expression | None
    speed: int
    """The target's."""
    protection: int | None = None
    """Given for a shot at someone aboard."""
    victim: Person | None = None
    modifiers: tuple[Modifier, ...] = ()
    evading: bool = False

    @property
    def defence(self) -> tuple[Modifier, ...]:
        return defence(self.speed, self.protection, self.evading)

    @property
    def bonuses(self) -> tuple[Modifier, ...]:
        return (self.shooter.bonus("dexterity"), *self.modifiers)


def shoot(vehicle: V, shot: Shot, choice: DiceChoice, dice: Dice, typed: int | None = None) -> tuple[V, list[Event]]:
    aboard, wounds = shot.protection is not None, pierces(shot.calibre, vehicle.armour)
    link = vehicle.link if vehicle.link and vehicle.link.pool and wounds and not vehicle.out_of_service else None
    if shot.damage is None and (aboard or link):
        takes = "Someone aboard takes" if aboard else "A rigger's pool takes"
        raise Refusal(f"{takes} the weapon's damage, so give its dice, such as 1d6+3.")
    made = roll(choice, shot.bonuses, total(shot.defence), dice, typed)
    event = ShotAt(
        who=shot.shooter.who,
        vehicle=vehicle.name,
        aboard=aboard,
        speed=shot.speed,
        defence=shot.defence,
        roll=made,
        victim=shot.victim.who if shot.victim else None,
    )
    if not made.succeeded:
        return vehicle, [event]
    if shot.damage and aboard:
        vehicle, told = _hit_aboard(vehicle, shot.victim, shot.damage.throw(dice), dice)
    elif not wounds:
        told = [Glanced(calibre=shot.calibre, armour=vehicle.armour)]
    elif shot.damage and link:  # N6
        thrown = shot.damage.throw(dice)
        link = link.but(pool=max(0, link.pool - max(0, thrown.total)), fresh_wounds=0)
        vehicle, told = vehicle.but(link=link), [PoolDrained(vehicle=vehicle.name, damage=thrown, pool=link.pool)]
    else:
        vehicle, told = wounded(vehicle, 1)
    return vehicle, [event, *told]


def _hit_aboard(vehicle: V, victim: Person | None, thrown: Thrown, dice: Dice) -> tuple[V, list[Event]]:
    cover = ARMOURS[vehicle.armour].dice
    absorbed = Expression((6,) * cover).throw(dice) if cover else None
    event = OccupantHit(damage=thrown, armour=absorbed, left=max(0, thrown.total - (absorbed.total if absorbed else 0)))
    if not victim:
        return vehicle, [event]
    victim = victim.but(lost=victim.lost + event.left)
    return vehicle.with_person(victim), [event.but(hit_points=victim.left)]
