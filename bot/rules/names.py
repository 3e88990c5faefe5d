"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import AfterValidator
from rapidfuzz import fuzz, process

from bot.rules.base import Refusal, listed

T = TypeVar("T")

MAX_NAME = 60
MAX_NARRATION = 500
LABEL = " · "
"""Parts a name from its detail in an autocomplete label."""

_LOOKALIKES = str.maketrans("‘’ʼ´“”−–—‐‑", "''''\"\"-----")


@lru_cache(maxsize=1024)
def tidy(text: str) -> str:
    """One line, single-spaced, without control characters."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f\u200b\ufeff]", " ", unicodedata.normalize("NFC", text)).split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    letters = unicodedata.normalize("NFKD", tidy(text).translate(_LOOKALIKES).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=4096)
def squash(text: str) -> str:
    """Folded, and blind to spacing and punctuation too."""
    return re.sub(r"[\W_]", "", fold(text)) or fold(text)


def find(text: str, options: Mapping[str, T]) -> T | None:
    """The option that the text names, never a guess."""
    if text in options:
        return options[text]
    for typed in (text, text.rpartition(LABEL)[0]):
        for form in (fold, squash):
            matches = [name for name in options if form(name) == form(typed)]
            if len(matches) == 1:
                return options[matches[0]]
    return None


def similar(text: str, names: Iterable[str], most: int) -> list[str]:
    """Names that contain the text or, failing those, names that it may misspell."""
    typed = fold(text)
    folded = {name: fold(name) for name in names}
    if containing := [name for name, form in folded.items() if typed in form]:
        return sorted(containing, key=lambda name: not folded[name].startswith(typed))[:most]
    near = process.extract(typed, folded, scorer=fuzz.WRatio, limit=most, score_cutoff=70)
    return [name for _, _, name in near]


def unknown(text: str, names: Iterable[str], what: str, hint: str = "") -> Refusal:
    names = list(names)
    if guesses := similar(text, names, 4):
        hint = f"Did you mean {listed(guesses, 'or')}?"
    elif not hint and 0 < len(names) <= 20:
        hint = f"Choose {listed(names, 'or')}."
    return Refusal(f"There is no {what} called “{tidy(text)[:MAX_NAME]}”. {hint}".strip())


def pick(text: str, options: Mapping[str, T], what: str, hint: str = "") -> T:
    found = find(text, options)
    if found is None:
        raise unknown(text, options, what, hint)
    return found


def unique(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it is taken: Rover, Rover 2."""
    used = {fold(other) for other in taken}
    numbered = (f"{name[: MAX_NAME - 3]} {number}" for number in range(2, len(used) + 2))
    return next(option for option in (name, *numbered) if fold(option) not in used)


def narration(text: str | None) -> str:
    text = tidy(text or "")
    if len(text) > MAX_NARRATION:
        raise Refusal(f"Narration can be {MAX_NARRATION} characters at most, and that is {len(text)}.")
    return text


def _name(text: str) -> str:
    text = tidy(text)
    if not 0 < len(text) <= MAX_NAME:
        raise Refusal(f"A name needs 1 to {MAX_NAME} characters, and that has {len(text)}.")
    return text


Name = Annotated[str, AfterValidator(_name)]
Narration = Annotated[str, AfterValidator(narration)]
