"""Characters, and people in a scene."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from bot.core.rules.base import Refusal, Seat, Value, Who
from bot.core.rules.fields import Whole, data_table, number, one_of, read
from bot.core.rules.names import fold, pick
from bot.core.rules.scene import Record
from bot.games.foresight.rules.damage import PENALTY, PERSON, Damage, TypedStatus
from bot.games.foresight.rules.rolls import Modifier, Task
from bot.games.foresight.rules.weapons import TypedWeapon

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

    def __str__(self) -> str:
        return "E+" * self.environment + "G+" * self.gravity + str(self.base)


SKILLS = {skill.name: skill for skill in data_table("foresight/skills.csv", SkillFormula)}


class Skill(Value):
    pcs: Pcs
    bef: Whole | None = Field(None, ge=-10, le=20)

    def __str__(self) -> str:
        return str(self.pcs) if self.bef is None else f"{self.pcs} BEF {self.bef}"

    def over(self, old: "Skill | None") -> "Skill":
        """A BEF that was typed earlier stays, unless this gives one or says none."""
        return self.but(bef=old.bef) if old and "bef" not in self.model_fields_set else self


def skill_named(text: str) -> str:
    if fold(text).startswith(("driv", "pilot")):
        raise Refusal("Which driving skill? Choose Groundcraft, Watercraft, Aircraft, Personal Flyer or Riding.")
    return pick(text, SKILLS, "skill").name


_SKILL_ROW = re.compile(
    r"(?:(?:level |lvl )?(?P<level>\d+) )??(?:pcs ?)?(?P<pcs>\d+)"
    r"(?:(?P<gap> ?[,(/]? ?(?:bef ?)?)(?<!\d)(?P<bef>[+-]?\d+|none|(?:[eg] ?\+ ?)+\d+)\)?)?"
)
HIGHEST_EF = 10


def read_skills(text: str) -> dict[str, Skill]:
    """`Groundcraft 20, Handguns 18 BEF 6`, or a sheet's row of level, PCS and BEF: `Groundcraft 6 16 E+4`."""
    pieces = (piece.strip() for piece in re.split(r"[,;](?! ?bef)", fold(text)))
    return dict(_read_skill(piece) for piece in pieces if piece)


def _read_skill(text: str) -> tuple[str, Skill]:
    figures = re.search(r"\b(?:level|lvl|pcs)|\d", text)
    row = _SKILL_ROW.fullmatch(text[figures.start() :]) if figures and figures.start() else None
    if not figures or not row:
        raise Refusal(f"“{text[:40]}” needs a skill and a PCS: Groundcraft 20, Scan 18 BEF 6.")
    name = skill_named(text[: figures.start()].rstrip(" :="))
    pcs, bef = row["pcs"], row["bef"]
    if not row["level"] and row["gap"] == " " and bef.isdecimal():
        pcs, bef = _two_bare_numbers(name, pcs, bef)
    if bef and bef[0] in "eg":
        if bef.replace(" ", "").upper() != str(SKILLS[name]):
            raise Refusal(f"The book's BEF for {name} is {SKILLS[name]}. For another, give it as a number.")
        bef = "none"
    if bef == "none":
        return name, read(Skill, {"pcs": pcs}).but(bef=None)
    return name, read(Skill, {"pcs": pcs, "bef": bef})


def _two_bare_numbers(name: str, first: str, second: str) -> tuple[str, str | None]:
    """The PCS and BEF. A sheet's row has a level and then a PCS, but people also type a PCS and then a BEF."""
    if number(first) < number(second) > HIGHEST_EF:
        return second, None
    if number(first) > HIGHEST_EF >= number(second):
        return first, second
    raise Refusal(f"Is the PCS for {name} {first[:4]} or {second[:4]}? Write it like {name} 16, or {name} 16 BEF 6.")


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

    @classmethod
    def revised(cls, old: Self | None, typed: Mapping[str, Any]) -> Self:
        """Skills that are typed join those on the sheet."""
        new = super().revised(old, typed)
        if not old or "skills" not in typed or not new.skills:
            return new
        return new.but(skills=old.skills | {name: one.over(old.skills.get(name)) for name, one in new.skills.items()})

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
        if self.fatigue_spent >= self.fatigue:
            standing.append(Modifier("exhausted", EXHAUSTED))
        return Task(skill, pcs or DEFAULT_PCS, self.bef(skill), tuple(standing), assumed=pcs is None)
