"""The book's skills, and a skill as people write it down."""

import re
import string
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from bot.core.rules.base import Refusal, Value, listed
from bot.core.rules.fields import Whole, data_table, number, read
from bot.core.rules.names import find, fold, name_key, near_miss, pick, tidy

DEFAULT_PCS = 15
TYPICAL_BEF = 5
"""For a skill that the book does not list."""
MAX_SKILLS = 60
MAX_SKILL_NAME = 40

GRADES = {"poor": 10, "fair": 15, "good": 20, "expert": 25}
USUAL_PCS = range(6, 41)


def _graded(value: Any) -> Any:
    return pick(value, GRADES, "skill", f"Give a PCS, or {listed(GRADES, 'or')}.") if str(value).isalpha() else value


Pcs = Annotated[Whole, BeforeValidator(_graded), Field(ge=1, le=99)]


def query(pcs: int) -> str | None:
    """About a figure that looks as if it came from another game."""
    if pcs in USUAL_PCS:
        return None
    if pcs > USUAL_PCS[0]:
        return f"Is PCS {pcs} meant? An expert has 25. A skill of {pcs}% is about PCS {round(pcs / TYPICAL_BEF)}."
    return f"Is PCS {pcs} meant? A poor skill is 10. A d20 bonus of +{pcs} is about PCS {GRADES['poor'] + pcs}."


class SkillFormula(Value):
    name: str
    base: int
    environment: bool
    gravity: bool
    temperature: bool

    def __str__(self) -> str:
        return "E+" * self.environment + "G+" * self.gravity + "T+" * self.temperature + str(self.base)


SKILLS = {skill.name: skill for skill in data_table("foresight/skills.csv", SkillFormula)}


class Skill(Value):
    pcs: Pcs
    bef: Whole | None = Field(None, ge=-10, le=20)

    def __str__(self) -> str:
        return str(self.pcs) if self.bef is None else f"{self.pcs} BEF {self.bef}"

    def over(self, old: "Skill | None") -> "Skill":
        """A BEF that was typed earlier stays, unless this gives one or says none."""
        return self.but(bef=old.bef) if old and "bef" not in self.model_fields_set else self


def skill_named(text: str, known: Collection[str] = ()) -> str:
    """One of the book's skills, one that is already known, or else a new one. A likely slip is asked about."""
    names = {name: name for name in (*SKILLS, *known)}
    if found := find(text, names):
        return found
    if fold(text).startswith(("driv", "pilot")):
        raise Refusal("Which driving skill? Choose Groundcraft, Watercraft, Aircraft, Personal Flyer or Riding.")
    if not 0 < len(text := tidy(text)) <= MAX_SKILL_NAME:
        raise Refusal(f"A skill's name needs 1 to {MAX_SKILL_NAME} characters.")
    if meant := near_miss(text, names):
        raise Refusal(f"There is no skill called “{text}”. Did you mean {meant}?")
    return string.capwords(text)


_SKILL_ROW = re.compile(
    r"(?:(?:level |lvl )?(?P<level>\d+) )??(?:pcs ?)?(?P<pcs>\d+)"
    r"(?:(?P<gap> ?[,(/]? ?(?:bef ?)?)(?<!\d)(?P<bef>[+-]?\d+|none|(?:[egt] ?\+ ?)+\d+)\)?)?"
)


HIGHEST_EF = 10


def read_skills(text: str) -> dict[str, Skill]:
    """`Groundcraft 20, Handguns 18 BEF 6`, or a sheet's row of level, PCS and BEF: `Groundcraft 6 16 E+4`."""
    pieces = [piece.strip() for piece in re.split(r"[,;](?! ?bef)", name_key(text)) if piece.strip()]
    check_count(len(pieces))
    return dict(map(_read_skill, pieces))


def check_count(skills: int) -> None:
    if skills > MAX_SKILLS:
        raise Refusal(f"A character can have {MAX_SKILLS} skills at most, and that makes {skills}.")


def _read_skill(text: str) -> tuple[str, Skill]:
    text = re.sub(rf"\b({'|'.join(GRADES)})$", lambda grade: str(GRADES[grade[1]]), text)
    figures = re.search(r"\b(?:level|lvl|pcs)|\d", text)
    row = _SKILL_ROW.fullmatch(text[figures.start() :]) if figures and figures.start() else None
    if not figures or not row:
        raise Refusal(f"“{text[:40]}” needs a skill and a PCS: Groundcraft 20, Scan 18 BEF 6.")
    name = skill_named(text[: figures.start()].rstrip(" :="))
    pcs, bef = row["pcs"], row["bef"]
    if not row["level"] and row["gap"] == " " and bef.isdecimal():
        pcs, bef = _two_bare_numbers(name, pcs, bef)
    if bef and bef[0] in "egt":
        if bef.replace(" ", "").upper() != (formula := str(SKILLS.get(name, TYPICAL_BEF))):
            raise Refusal(f"The book's BEF for {name} is {formula}. For another, give it as a number.")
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
