"""Characters, and people in a scene."""

import re
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from bot.rules.base import Modifier, Refusal, Seat, Value, Who
from bot.rules.fields import Whole, one_of, read, table
from bot.rules.foresight.damage import PENALTY, PERSON, Damage, TypedStatus
from bot.rules.foresight.rolls import Task
from bot.rules.foresight.weapons import TypedWeapon
from bot.rules.names import fold, pick
from bot.rules.scene import Record

DEFAULT_PCS = 15
EXHAUSTED = -2

Load = Literal["unladen", "laden", "burdened"]
Role = Literal["driver", "passenger", "gunner", "lookout"]
Pcs = Annotated[Whole, Field(ge=1, le=99)]
Willpower = Annotated[Whole, Field(ge=1, le=99)]


class SkillFormula(Value):
    name: str
    base: int
    environment: bool
    gravity: bool


SKILLS = {skill.name: skill for skill in table("foresight/skills.csv", SkillFormula)}


class Skill(Value):
    pcs: Pcs
    bef: Whole | None = Field(None, ge=-10, le=20)


def skill_named(text: str) -> str:
    if fold(text).startswith(("driv", "pilot")):
        raise Refusal("Which driving skill? Choose Groundcraft, Watercraft, Aircraft, Personal Flyer or Riding.")
    return pick(text, SKILLS, "skill").name


def read_skills(text: str) -> dict[str, Skill]:
    """`Groundcraft 20, Handguns 18 BEF 6`."""
    skills = {}
    for piece in filter(str.strip, re.split(r"[,;](?! ?bef)", fold(text))):
        match = re.fullmatch(r"(\D+?)[ :=]*(?:pcs ?)?(\d+)(?:[ ,(/]+(?:bef ?)?([+-]?\d+)\)?)?", piece.strip())
        if not match:
            raise Refusal(f"“{piece.strip()[:40]}” needs a skill and a PCS: Groundcraft 20, Scan 18 BEF 6.")
        skills[skill_named(match[1])] = read(Skill, {"pcs": match[2], "bef": match[3]})
    return skills


def _typed_skills(value: Any) -> Any:
    return read_skills(value) if isinstance(value, str) else value


class Traits(Value):
    """R2 gives the defaults."""

    skills: Annotated[dict[str, Skill], BeforeValidator(_typed_skills)] = {}
    environment: Whole = Field(1, ge=0, le=3)
    gravity: Whole = Field(3, ge=0, le=3)
    willpower: Willpower = 10
    fatigue: Whole = Field(15, ge=1, le=999)
    load: Annotated[Load, one_of(Load, "load")] = "unladen"
    weapon: TypedWeapon | None = None

    def bef(self, skill: str) -> int:
        given, formula = self.skills.get(skill), SKILLS[skill]
        if given and given.bef is not None:
            return given.bef
        return formula.base + formula.environment * self.environment + formula.gravity * self.gravity


class Character(Traits, Record):
    system = "foresight"

    wounds: TypedStatus = "unharmed"

    def merged_with(self, old: Self) -> Self:
        return self.but(skills=old.skills | self.skills) if self.skills else self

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
        return self.but(**traits | {"weapon": sheet.weapon or self.weapon}, wounds=wounds, driving_pcs=None).tired_by(0)

    def task(self, skill: str, pcs: int | None = None) -> Task:
        """A roll of one of their skills, with their standing modifiers."""
        if pcs is None and skill in self.skills:
            pcs = self.skills[skill].pcs
        standing = []
        if self.wounds.status in PENALTY:
            standing.append(Modifier(f"{self.wounds.status} wounds", PENALTY[self.wounds.status]))
        if self.fatigue_spent >= self.fatigue:
            standing.append(Modifier("exhausted", EXHAUSTED))
        return Task(skill, pcs or DEFAULT_PCS, self.bef(skill), tuple(standing), assumed=pcs is None)
