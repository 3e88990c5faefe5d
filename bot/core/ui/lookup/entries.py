"""Look-up entries, and finding the one that a question means."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from math import log
from typing import Annotated

from rapidfuzz import fuzz, process

from bot.core.rules.base import Value
from bot.core.rules.fields import Semicolons
from bot.core.rules.names import LABEL, fold, squash
from bot.core.rules.scene import GameKey

_FILLER = re.compile(
    r"an?|and|are|at|be|by|can|do|does|for|from|happens?|i|if|in|is|its?|me|my|of|on|or|rules?|the|to|what|when|with"
)


class Entry(Value):
    id: str
    system: GameKey
    title: str
    text: str
    section: str = ""
    """The book's, or `bot`, or `house` for a house rule. Empty for a ruling."""
    asks: Annotated[tuple[str, ...], Semicolons] = ()
    see: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.id}: {self.title}" if self.is_ours else self.title

    @property
    def is_ours(self) -> bool:
        """A ruling or a house rule, which goes by its label."""
        return self.section in ("", "house")


def read_entries(system: GameKey, figures: Mapping[str, object]) -> dict[str, Entry]:
    """A game's entries from `data`, with the figures that they quote filled in."""
    written = tomllib.loads(files("data").joinpath(f"lookup/{system}.toml").read_text(encoding="utf-8"))
    return {
        id_: Entry(id=id_, system=system, **entry | {"text": entry["text"].format_map(figures)})
        for id_, entry in written.items()
    }


def _stems(text: str) -> Iterator[str]:
    for word in re.findall(r"[^\W_]+", fold(text)):
        if not _FILLER.fullmatch(word):
            stem = re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word)
            yield re.sub(r"(\D)\1$", r"\1", stem)


class Index:
    """Ranks entries by the words that they share with a question. Rare words and whole phrases count most."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._exact: dict[str, int] = {}
        self._phrases: dict[tuple[str, ...], list[int]] = defaultdict(list)
        self._weights: dict[str, dict[int, float]] = defaultdict(dict)
        for place, entry in enumerate(self.entries):
            for name in (entry.name, entry.title, *entry.asks, entry.id):
                self._exact.setdefault(squash(name), place)
            for phrase in {tuple(_stems(name)) for name in (entry.title, *entry.asks)}:
                self._phrases[phrase].append(place)
            # The book's rule comes before a ruling on it.
            heed = 1 if entry.section else 0.7
            for weight, text in ((1, entry.text), (4, " ".join(entry.asks)), (5, entry.title)):
                for stem in _stems(text):
                    self._weights[stem][place] = weight * heed
        self._words = list(self._weights)

    def _known(self, stem: str) -> str | None:
        if stem in self._weights or len(stem) < 3:
            return stem if stem in self._weights else None
        begun = min((word for word in self._words if word.startswith(stem)), key=len, default=None)
        near = None if begun else process.extractOne(stem, self._words, scorer=fuzz.ratio, score_cutoff=78)
        return near[0] if near else begun

    def search(self, question: str, most: int) -> list[Entry]:
        question = question.partition(LABEL)[0][:200]
        if not question.strip():
            return self.entries[:most]
        stems = [known for stem in list(_stems(question))[:12] if (known := self._known(stem))]
        scores: dict[int, float] = defaultdict(float)
        for stem in set(stems):
            rarity = log(1 + len(self.entries) / len(self._weights[stem]))
            for place, weight in self._weights[stem].items():
                scores[place] += weight * rarity
        for start in range(len(stems)):
            for end in range(start + 1, len(stems) + 1):
                for place in self._phrases.get(tuple(stems[start:end]), ()):
                    scores[place] += 8 * (end - start)
        if (exact := self._exact.get(squash(question))) is not None:
            scores[exact] += 1000
        return [self.entries[place] for place in sorted(scores, key=lambda place: (-scores[place], place))[:most]]
