"""Characters, and people in a scene."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from bot.core.rules.base import Seat, Value, Who
from bot.core.rules.fields import Whole, one_of
from bot.core.rules.names import pick
from bot.core.rules.scene import Record
from bot.games.foresight.rules.damage import PENALTY, PERSON, Damage, Status, TypedStatus
from bot.games.foresight.rules.rolls import Modifier, Task
from bot.games.foresight.rules.skill_lists import read_skills
from bot.games.foresight.rules.skills import DEFAULT_PCS, SKILLS, TYPICAL_BEF, Skill, check_count
from bot.games.foresight.rules.weapons import TypedWeapon

EXHAUSTED = -2
UNTRAINED = -2
GEAR_BONUS = 1
REPAIR = -2
CONDITION: Mapping[Status, int] = {"light": 1, "medium": 0, "heavy": -1, "Inc 4": -3, "Inc 5": -5}

Load = Literal["unladen", "laden", "burdened"]
Gear = Literal["datastick", "headset"]
Role = Literal["driver", "passenger", "gunner", "lookout"]
Willpower = Annotated[Whole, Field(ge=1, le=99)]


def _typed_skills(value: Any) -> Any:
    return read_skills(value) if isinstance(value, str) else value


def _typed_gear(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    names = {"datastick": "datastick", "headset": "headset", "sighting headset": "headset"}
    items = (item for item in re.split(r"[,;]| and ", value) if item.strip())
    return tuple(dict.fromkeys(pick(item, names, "gear", "Choose datastick, headset or both.") for item in items))


class Traits(Value):
    """R2 gives the defaults."""

    skills: Annotated[dict[str, Skill], BeforeValidator(_typed_skills)] = {}
    environment: Whole = Field(1, ge=0, le=3)
    gravity: Whole = Field(3, ge=0, le=3)
    temperature: Whole = Field(3, ge=0, le=3)
    willpower: Willpower = 10
    fatigue: Whole = Field(15, ge=1, le=999)
    load: Annotated[Load, one_of(Load, "load")] = "unladen"
    weapon: TypedWeapon | None = None
    gear: Annotated[tuple[Gear, ...], BeforeValidator(_typed_gear)] = ()

    def bef(self, skill: str) -> int:
        given, formula = self.skills.get(skill), SKILLS.get(skill)
        if given and given.bef is not None:
            return given.bef
        if given and given.formula:
            familiar = {"E": self.environment, "G": self.gravity, "T": self.temperature}
            return sum(familiar[part] if part in familiar else int(part) for part in given.formula.split("+"))
        if not formula:
            return TYPICAL_BEF
        known = formula.environment * self.environment + formula.gravity * self.gravity
        return formula.base + known + formula.temperature * self.temperature


class Character(Traits, Record):
    system = "foresight"

    wounds: TypedStatus = "unharmed"

    @classmethod
    def revised(cls, old: Self | None, typed: Mapping[str, Any]) -> Self:
        """Skills that are typed join those on the sheet."""
        if dropped := typed.get("remove_skill"):
            sheet = cls.revised(old, {key: one for key, one in typed.items() if key != "remove_skill"})
            gone = pick(dropped, {name: name for name in sheet.skills}, f"skill of {sheet.name}'s")
            return sheet.but(skills={name: one for name, one in sheet.skills.items() if name != gone})
        new = super().revised(old, typed)
        if not old or "skills" not in typed or not new.skills:
            return new
        skills = old.skills | {name: one.over(old.skills.get(name)) for name, one in new.skills.items()}
        check_count(len(skills))
        return new.but(skills=skills)

    def in_play(self, seat: Seat | None) -> "Person":
        traits = {field: getattr(self, field) for field in Traits.model_fields}
        return Person(name=self.name, seat=seat, wounds=Damage().at_least(PERSON, self.wounds), **traits)


class Person(Traits):
    id: int = 0
    name: str = ""
    seat: Seat | None = None
    """None for an NPC."""
    role: Role = "driver"
    driving_pcs: int | None = None
    """A PCS given for this scene, whichever driving skill the vehicle needs."""
    wounds: Damage = Damage()
    patched: Status | None = None
    """H1: the wounds that were last patched, for this chase."""
    fatigue_spent: Fraction = Fraction()
    jammed_until: int = 0
    """The last chase turn on which their weapon cannot fire."""
    hours_driven: Fraction = Fraction()
    hours_off: Fraction = Fraction()

    @property
    def who(self) -> Who:
        return Who(self.name, self.seat)

    @property
    def untrained(self) -> bool:
        return not self.skills and self.driving_pcs is None

    @property
    def able(self) -> bool:
        return not self.wounds.disabled

    @property
    def fatigue_left(self) -> Fraction:
        return self.fatigue - self.fatigue_spent

    def tired_by(self, points: Fraction | int) -> "Person":
        return self.but(fatigue_spent=min(Fraction(self.fatigue), self.fatigue_spent + points))

    def playing(self, character: Character) -> "Person":
        """The same person, given a character's traits. What the scene has done to them stays."""
        sheet = character.in_play(self.seat)
        traits = {field: getattr(sheet, field) for field in ("name", *Traits.model_fields)}
        wounds = max(self.wounds, sheet.wounds, key=lambda damage: damage.points)
        return self.but(**traits).but(weapon=sheet.weapon or self.weapon, wounds=wounds, driving_pcs=None).tired_by(0)

    def without_sheet(self) -> "Person":
        return self.but(**dict(Traits())).tired_by(0)

    def task(self, skill: str, pcs: int | None = None) -> Task:
        """A roll of one of their skills, with their standing modifiers."""
        if pcs is None and skill in self.skills:
            pcs = self.skills[skill].pcs
        standing = []
        if self.wounds.status in PENALTY:
            standing.append(Modifier("wounds", PENALTY[self.wounds.status]))
            if self.patched == self.wounds.status:
                standing.append(Modifier("patch", 1))
        if skill in ("Search", "Scan") and "datastick" in self.gear:
            standing.append(Modifier("datastick", GEAR_BONUS))
        if self.fatigue_spent >= self.fatigue:
            standing.append(Modifier("exhausted", EXHAUSTED))
        return Task(skill, pcs or DEFAULT_PCS, self.bef(skill), tuple(standing), assumed=pcs is None)

    def improvising(self, skill: str) -> Task:
        """R41: a skill that they name for themself is harder if it is not on their sheet."""
        task = self.task(skill)
        return task if skill in self.skills else task.at(Modifier("untrained", UNTRAINED))

    def repairing(self, status: Status) -> Task:
        """The book's roll for an obvious fault."""
        return self.task("Repair").at(Modifier("repair", REPAIR), Modifier("condition", CONDITION[status]))
