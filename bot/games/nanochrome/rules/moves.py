"""H5: what each person can do with a round, and the roll that it takes."""

from fractions import Fraction
from typing import Literal, NamedTuple

from bot.core.rules.dice import expression
from bot.core.rules.scene import other
from bot.games.nanochrome.rules.actions import Shot, defence, pierces, total
from bot.games.nanochrome.rules.chase import Chase, Entrant
from bot.games.nanochrome.rules.people import DIFFICULTY, DiceChoice, Modifier, Person, chance

Deed = Literal["shoot", "ram", "evade", "avoid", "guide", "stunt", "sit-tight"]
ON_THE_MOVE = Modifier("moving", -3)


class Terms(NamedTuple):
    """A stunt's, unless the GM says otherwise."""

    difficulty: int = 15
    gain: int = 1


class Move(NamedTuple):
    deed: Deed
    target: int | None = None
    victim: int | None = None
    """Someone aboard the target."""
    say: str = ""
    terms: Terms = Terms()


class Task(NamedTuple):
    modifiers: tuple[Modifier, ...]
    target: int

    def chance(self, choice: DiceChoice) -> Fraction:
        return chance(choice, self.modifiers, self.target)


def drives(entrant: Entrant, person: Person) -> bool:
    return person.id == entrant.driver.id


def manoeuvre(chase: Chase, entrant: Entrant) -> Move | None:
    """A rigger's, beside their action. Nobody is asked, since one of the two is always the better."""
    return Move("avoid" if chase.obstacle else "evade") if entrant.link else None


def must_avoid(chase: Chase, entrant: Entrant, person: Person) -> bool:
    """Whether doing anything else is a collision."""
    return bool(chase.obstacle) and drives(entrant, person) and not entrant.link


def why_not(chase: Chase, entrant: Entrant, person: Person, move: Move) -> str | None:
    if move.deed in ("ram", "evade", "avoid") and not drives(entrant, person):
        return "only the driver can"
    if move.deed == "guide" and drives(entrant, person):
        return "a driver cannot guide themself"
    if move.deed == "avoid" and not chase.obstacle:
        return "there is no obstacle this round"
    if (free := manoeuvre(chase, entrant)) and free.deed == move.deed:
        return "a rigger's manoeuvre does that already"
    if move.deed == "stunt" and (entrant.stunt is not None or entrant.escort):
        return "an escort is not in the race" if entrant.escort else f"{entrant.name} has had its stunt"
    if move.deed == "shoot" and not entrant.weapon_of(person):
        return "you have no weapon. The GM can give you one with /chase gm seat"
    return _why_no_target(chase, entrant, move) if move.deed in ("shoot", "ram") else None


def _why_no_target(chase: Chase, entrant: Entrant, move: Move) -> str | None:
    target = next((one for one in chase.running(other(entrant.side)) if one.id == move.target), None)
    if not target:
        return "the target is not an opponent that is still running"
    if move.victim and not any(one.id == move.victim and one.able for one in target.occupants):
        return f"they are down, or not aboard {target.name}"
    return None


def shots(chase: Chase, entrant: Entrant, person: Person) -> list[Move]:
    """Those that could do harm, the most telling first: the vehicle nearest to stopping, and then people."""
    if not (weapon := entrant.weapon_of(person)):
        return []
    targets = sorted(chase.running(other(entrant.side)), key=lambda one: (one.escort, one.capacity - one.taken))
    vehicles = [Move("shoot", one.id) for one in targets if pierces(weapon.calibre, one.armour)]
    people = [Move("shoot", one.id, victim.id) for one in targets for victim in one.occupants if victim.able]
    return sorted(vehicles + people, key=lambda move: chase[move.target or 0].escort)


def legal(chase: Chase, entrant: Entrant, person: Person) -> list[Move]:
    rams = (Move("ram", one.id) for one in chase.running(other(entrant.side)))
    plain: tuple[Deed, ...] = ("guide", "stunt", "sit-tight")
    moves = (Move("avoid"), *shots(chase, entrant, person), Move("evade"), *rams, *map(Move, plain))
    return [move for move in moves if not why_not(chase, entrant, person, move)]


def shot(chase: Chase, entrant: Entrant, person: Person, move: Move) -> Shot:
    target, weapon = chase[move.target or 0], entrant.weapon_of(person)
    assert weapon
    victim = chase.aboard(move.victim)[1] if move.victim else None
    return Shot(
        person,
        weapon.calibre,
        expression(weapon.damage),
        chase.speed(target),
        victim.protection if victim else None,
        victim,
        (ON_THE_MOVE, *(entrant.guidance if drives(entrant, person) else ())),
        target.evading,
    )


def task(chase: Chase, entrant: Entrant, person: Person, move: Move) -> Task | None:
    """None for sitting tight."""
    driving = (*entrant.driving(), *entrant.guidance)
    match move.deed:
        case "shoot":
            aimed = shot(chase, entrant, person, move)
            return Task(aimed.bonuses, total(aimed.defence))
        case "ram":
            target = chase[move.target or 0]
            return Task((*driving, ON_THE_MOVE), total(defence(chase.speed(target), evading=target.evading)))
        case "evade":
            return Task(driving, DIFFICULTY)
        case "avoid":
            return Task(driving, chase.obstacle or DIFFICULTY)
        case "guide":
            return Task((person.bonus("intelligence"),), DIFFICULTY)
        case "stunt":
            return Task(driving if drives(entrant, person) else (person.bonus(),), move.terms.difficulty)
        case "sit-tight":
            return None
