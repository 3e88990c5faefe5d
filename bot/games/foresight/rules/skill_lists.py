"""Skills as people type them, or paste them from a sheet."""

import re
from collections.abc import Iterator

from bot.core.rules.base import Refusal
from bot.core.rules.fields import number, read
from bot.core.rules.names import name_key
from bot.games.foresight.rules.skills import GRADES, SKILLS, Skill, check_count, skill_named

HIGHEST_EF = 10
_FORMULA = r"(?:[egt] ?\+ ?)+\d+"
_SKILL_ROW = re.compile(
    r"(?:(?:level |lvl )?(?P<level>\d+) )??(?:pcs ?)?(?P<pcs>\d+)"
    rf"(?:(?P<gap> ?[,(/]? ?(?:bef ?)?)(?<!\d)(?P<bef>[+-]?\d+|none|{_FORMULA})\)?)?"
)
_HEADINGS = re.compile(r"^(?:(?:skills?|name|level|lvl|pcs|bef)\b[ :]*)+(?=[^\d\s]|$)")
# Discord turns the line breaks in an option into spaces, so a name that follows a figure begins a new skill.
_BREAK = re.compile(rf"[,;](?! ?bef| ?\d|[^()]*\))|(?<=\d) (?:and |& )?(?!(?:bef|pcs|none)\b|{_FORMULA})(?=[^\W\d])")
_DECORATION = re.compile(r"[|*•·`]|[.…_=:-]{2,}|^ ?(?:-|\d+[.)]) | - ")


def read_skills(text: str) -> dict[str, Skill]:
    """`Groundcraft 20, Handguns 18 BEF 6`, or a sheet's rows of level, PCS and BEF: `Groundcraft 6 16 E+4`."""
    rows = (_HEADINGS.sub("", name_key(_DECORATION.sub(" ", name_key(line)))) for line in _lines(text))
    pieces = [piece.strip(" .") for row in rows for piece in _BREAK.split(row) if piece.strip(" .")]
    if text.strip() and not pieces:
        raise Refusal("That needs a skill and a PCS: Groundcraft 20, Scan 18 BEF 6.")
    check_count(len(pieces))
    skills: dict[str, Skill] = {}
    for name, skill in map(_read_skill, pieces):
        if skills.setdefault(name, skill) != skill:
            raise Refusal(f"{name} is there twice, at {skills[name]} and at {skill}. Keep one.")
    return skills


def _lines(text: str) -> Iterator[str]:
    """Under headings that have a PCS, a table's columns can be in any order, and others are passed over."""
    headings: list[str] = []
    # A table that is copied on a phone has each cell on a line of its own.
    for line in re.sub(r"\s*\n\s*(?=(?:\d+|[EGT]\+\S+)\s*$)", " ", text, flags=re.MULTILINE).splitlines():
        cells = [name_key(cell).strip("* ") for cell in re.split(r"[\t|,;]| {2,}", line.strip(" |"))]
        if "pcs" in cells[1:]:
            headings = cells
        elif headings and len(cells) >= len(headings) - 1 and len(cells) > headings.index("pcs"):
            row = dict(zip(headings, cells, strict=False))
            if re.search(r"\w", row["pcs"]):
                yield f"{cells[0]} pcs {row['pcs']}" + (f" bef {row['bef']}" if row.get("bef", "").strip("-") else "")
        elif not (line.rstrip().endswith(":") or (line.isupper() and not re.search(r"\d", line) and line != text)):
            yield line


def _read_skill(text: str) -> tuple[str, Skill]:
    text = re.sub(rf"(?<!very )\b({'|'.join(GRADES)})$", lambda grade: str(GRADES[grade[1]]), text)
    text = re.sub(r"\((\d+)\)$", r"\1", text) if len(re.findall(r"\d+", text)) == 1 else text
    figures = re.search(r"\b(?:level|lvl|pcs)|\d", text)
    row = _SKILL_ROW.fullmatch(text[figures.start() :]) if figures and figures.start() else None
    if not figures or not row:
        raise Refusal(f"“{text[:40]}” needs a skill and a PCS: Groundcraft 20, Scan 18 BEF 6.")
    name = skill_named(text[: figures.start()].rstrip(" :=,;"))
    pcs, bef = row["pcs"], row["bef"]
    unlabelled = bef and bef.isdecimal() and not row["level"] and "bef" not in row["gap"]
    if unlabelled and (row["gap"] == " " or int(bef[:4]) > HIGHEST_EF):
        pcs, bef = _two_bare_numbers(name, pcs, bef)
    if bef and bef[0] in "egt":
        formula = bef.replace(" ", "").upper()
        if name not in SKILLS:
            return name, read(Skill, {"pcs": pcs, "formula": formula}).but(bef=None)
        if formula != str(SKILLS[name]):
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
