"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import AfterValidator
from rapidfuzz import fuzz, process

from bot.core.rules.base import Refusal, listed

T = TypeVar("T")

MAX_NAME = 60
MAX_NARRATION = 500
LABEL = " · "
"""Parts a name from its detail in an autocomplete label."""

_LOOKALIKES = str.maketrans("‘’ʼ´“”−–—‐‑", "''''\"\"-----")
_ACCENTS = re.compile(r"(?<=[a-zα-ω])[\u0300-\u036f]+")
EMOJI = re.compile(r"<a?:(\w{2,32}):\d{15,20}>")
"""A server's own, as Discord sends it."""


def without_emoji(text: str) -> str:
    """For where they cannot be drawn. Text that has nothing else keeps their names."""
    if "<" not in text:
        return text
    return re.sub(f" ?{EMOJI.pattern}", "", text).strip() or EMOJI.sub(r":\1:", text)


@lru_cache(maxsize=1024)
def tidy(text: str) -> str:
    """One line, single-spaced, without control characters."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f\u200b\ufeff]", " ", unicodedata.normalize("NFC", text)).split())


@lru_cache(maxsize=4096)
def name_key(text: str) -> str:
    """The form in which two spellings are one name. It ignores case and the style of quotes, and no letter's mark."""
    return unicodedata.normalize("NFKC", tidy(text).translate(_LOOKALIKES).casefold())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Blind also to a server's emoji, and to accents on Latin and Greek letters, which people often leave off."""
    letters = unicodedata.normalize("NFD", name_key(without_emoji(text)))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", letters))


@lru_cache(maxsize=4096)
def squash(text: str) -> str:
    """Blind also to spacing and punctuation, except between digits: Mk 1.1 is not Mk 11."""
    marked = "".join(one if unicodedata.category(one)[0] in "LMN" else "." for one in fold(text))
    return re.sub(r"(?<!\d)\.|\.(?!\d)", "", re.sub(r"\.+", ".", marked)) or fold(text)


def is_named(text: str, name: str) -> bool:
    """Whether the text is that very name, or its autocomplete label."""
    typed = {name_key(text), name_key(text.rpartition(LABEL)[0])}
    return name_key(name) in typed or name_key(without_emoji(name)) in typed


def near_miss(text: str, names: Iterable[str], likeness: int = 85) -> str | None:
    """The name that the text is probably a slip for. Guard 2 is no slip for Guard 1."""
    typed = squash(text)
    squashed = {name: squash(name) for name in names}
    for _, _, name in process.extract(typed, squashed, scorer=fuzz.ratio, score_cutoff=likeness):
        if re.findall(r"\d", squashed[name]) == re.findall(r"\d", typed):
            return name
    return None


def find(text: str, options: Mapping[str, T]) -> T | None:
    """The option that the text names, never a guess."""
    if text in options:
        return options[text]
    for typed in (text, text.rpartition(LABEL)[0]) if LABEL in text else (text,):
        for form in (name_key, fold, squash):
            wanted = form(typed)
            matches = [name for name in options if form(name) == wanted]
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
        why = ", since a server's emoji counts as its code" if EMOJI.search(text) else ""
        raise Refusal(f"A name needs 1 to {MAX_NAME} characters, and that has {len(text)}{why}.")
    return text


Name = Annotated[str, AfterValidator(_name)]
Narration = Annotated[str, AfterValidator(narration)]
