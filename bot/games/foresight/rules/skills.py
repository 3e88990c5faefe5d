"""The book's skills, and one on a character's sheet."""

import re
import string
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import BeforeValidator, Field
from rapidfuzz.distance import OSA

from bot.core.rules.base import Refusal, Value, listed
from bot.core.rules.fields import Whole, data_table
from bot.core.rules.names import find, fold, near_miss, pick, squash, tidy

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
_EVERYDAY = {"pistol": "Handguns", "pistols": "Handguns", "rifle": "Longarms", "rifles": "Longarms"}


class Skill(Value):
    pcs: Pcs
    bef: Whole | None = Field(None, ge=-10, le=20)
    formula: str = Field("", max_length=12)
    """Such as E+4, for a skill that the book does not list."""

    def __str__(self) -> str:
        bef = self.formula if self.bef is None else str(self.bef)
        return f"{self.pcs} BEF {bef}" if bef else str(self.pcs)

    def over(self, old: "Skill | None") -> "Skill":
        """A BEF that was typed earlier stays, unless this gives one or says none."""
        return self.but(bef=old.bef, formula=old.formula) if old and "bef" not in self.model_fields_set else self


def skill_named(text: str, known: Collection[str] = ()) -> str:
    """One of the book's skills, one that is already known, or else a new one. A likely slip is asked about."""
    names = {name: name for name in (*SKILLS, *known)}
    if found := find(text, names) or find(text.partition("(")[0], {name: name for name in SKILLS} | _EVERYDAY):
        return found
    if re.fullmatch(r"(?:driv|pilot)\w*", fold(text)):
        raise Refusal("Which driving skill? Choose Groundcraft, Watercraft, Aircraft, Personal Flyer or Riding.")
    if not 0 < len(text := tidy(text)) <= MAX_SKILL_NAME:
        raise Refusal(f"A skill's name needs 1 to {MAX_SKILL_NAME} characters.")
    if (meant := near_miss(text, names)) and OSA.distance(squash(text), squash(meant)) == 1:
        raise Refusal(f"There is no skill called “{text}”. Did you mean {meant}?")
    return string.capwords(text)


def check_count(skills: int) -> None:
    if skills > MAX_SKILLS:
        raise Refusal(f"A character can have {MAX_SKILLS} skills at most, and that makes {skills}.")
