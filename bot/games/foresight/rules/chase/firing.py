"""Step 4: those with a weapon fire it, pursuers first."""

from dataclasses import dataclass
from typing import NamedTuple, get_args

from bot.core.rules.base import Refusal
from bot.core.rules.names import narration
from bot.games.foresight.rules.chase.decision import Answer, Decision
from bot.games.foresight.rules.chase.events import FireHeld, Shot
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.hits import Aimed, hit
from bot.games.foresight.rules.people import GEAR_BONUS, Person
from bot.games.foresight.rules.rolls import Modifier, Task
from bot.games.foresight.rules.scales import LOST
from bot.games.foresight.rules.weapons import Weapon

SPECIFIC_SHOT = -2


class Aim(NamedTuple):
    weapon: Weapon
    task: Task
    dc: int


def loaded(chase: Chase, entrant: Entrant) -> list[tuple[Person, Weapon]]:
    """Those aboard whose weapon has not fired this turn and is not jammed."""
    return [
        (person, weapon)
        for person, weapon in entrant.armed()
        if person.id not in chase.fired and person.jammed_until < chase.turn
    ]


def in_reach(chase: Chase, entrant: Entrant, weapon: Weapon) -> dict[int, int]:
    """The metres to each opponent that the weapon can reach, nearest first."""
    metres = chase.scale.metres
    pairs = sorted((pair for pair in chase.contacts(entrant) if pair.range < LOST), key=lambda p: p.range)
    return {p.opponent(entrant): metres[p.range] for p in pairs if weapon.reach(metres[p.range])}


def aims(chase: Chase, entrant: Entrant, person: Person, at: Aimed | None = None) -> dict[int, Aim]:
    """R33: the shot that a person has at each target, nearest first. R42: a runner has no part to aim at."""
    weapon = entrant.weapon_of(person)
    assert weapon
    shots = {}
    for target, metres in in_reach(chase, entrant, weapon).items():
        reach = weapon.reach(metres)
        assert reach
        modifiers = [Modifier("pm", weapon.pm), Modifier("siz", chase[target].current_mode.siz), *reach.modifiers]
        if at and not chase[target].specs.on_foot:
            modifiers.append(Modifier("specific", SPECIFIC_SHOT))
        if "headset" in person.gear:
            modifiers.append(Modifier("headset", GEAR_BONUS))
        if entrant.aim:
            modifiers.append(Modifier("gm", entrant.aim))
        shots[target] = Aim(weapon, person.task(weapon.skill).at(*modifiers), reach.dc)
    return shots


def asked(chase: Chase) -> list[Decision]:
    """Who may fire now: the pursuers, and the quarry once they have."""
    for side in ("pursuers", "quarry"):
        if ready := [
            Decision("fire", entrant, person)
            for entrant in chase.running(side)
            for person, weapon in loaded(chase, entrant)
            if in_reach(chase, entrant, weapon)
        ]:
            return ready
    return []


def legal(chase: Chase, decision: Decision) -> list["Fire"]:
    person = decision.person
    targets = aims(chase, decision.entrant, person)
    parts: tuple[Aimed, ...] = get_args(Aimed)
    specific = [Fire(person.id, one, at=at) for one in targets if not chase[one].specs.on_foot for at in parts]
    return [*(Fire(person.id, target) for target in targets), Fire(person.id, None), *specific]


@dataclass(frozen=True)
class Fire(Answer):
    answers = "fire"

    target: int | None
    """None holds fire."""
    say: str = ""
    roll: int | None = None
    at: Aimed | None = None
    out_of_reach: bool = False
    """Fire is held only because the intended target cannot be reached."""

    def play(self, run: Run) -> None:
        entrant, person = run.chase.aboard(self.by)
        run.chase = run.chase.but(fired=(*run.chase.fired, person.id))
        if self.target is None:
            # Anyone with an action to come is told of then.
            if person.id == entrant.driver.id or not run.chase.switches.crew_actions:
                run.tell(FireHeld(who=person.who, vehicle=entrant.name, out_of_reach=self.out_of_reach))
        elif aim := aims(run.chase, entrant, person, self.at).get(self.target):
            run.chase = run.chase.but(acted=(*run.chase.acted, person.id))
            self._shoot(run, self.target, aim)
        else:
            raise Refusal(f"{run[self.target].name} is not an opponent within this weapon's reach.")

    def _shoot(self, run: Run, target: int, aim: Aim) -> None:
        (entrant, person), weapon = run.chase.aboard(self.by), aim.weapon
        say, typed, at = narration(self.say), self.roll, None if run[target].specs.on_foot else self.at
        for _ in range(weapon.shots):
            check = aim.task.roll(run.dice, typed)
            jammed = weapon.jams_on(check.die)
            run.tell(
                Shot(
                    who=person.who,
                    vehicle=entrant.name,
                    weapon=weapon.name,
                    target=run[target].name,
                    say=say,
                    check=check,
                    jammed=jammed,
                    at=at,
                )
            )
            if jammed:
                run.put(entrant.with_person(person.but(jammed_until=run.chase.turn + 1)))
                return
            for qr in (check.qr, None)[: weapon.hits] if check.succeeded else ():
                run.put(*hit(run[target], aim.dc, weapon.kind, qr, run.dice, at))
            say, typed = "", None
