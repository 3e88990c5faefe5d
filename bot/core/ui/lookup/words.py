"""A question's words, as the index knows them."""

import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from Stemmer import Stemmer

from bot.core.rules.fields import data_file
from bot.core.rules.names import fold


class Vocabulary(NamedTuple):
    filler: frozenset[str]
    figures: frozenset[str]
    alike: dict[str, str]


@cache
def vocabulary() -> Vocabulary:
    written = data_file("lookup/words.toml")
    groups = [[*map(_stem, line.split())] for line in written["alike"].splitlines()]
    return Vocabulary(
        frozenset(written["filler"].split()),
        frozenset(written["figures"].split()),
        {stem: group[0] for group in groups for stem in group},
    )


def _stem(word: str) -> str:
    # A stemmer is cheap to make, and cannot be shared between threads.
    return str(Stemmer("english", 0).stemWord(word))


def split(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def telling(text: str) -> list[str]:
    """Its words, without the filler."""
    return [word for word in split(text) if word not in vocabulary().filler]


@lru_cache(maxsize=8192)
def term(word: str) -> str:
    stem = _stem(word)
    return vocabulary().alike.get(stem, stem)


def terms(text: str) -> list[str]:
    return [*map(term, telling(text))]


def word_pairs(text: str) -> list[str]:
    """Each two neighbouring words as one, filler and all: "how long" says more than "long" does."""
    return [f"{first}0{second}" for first, second in pairwise(map(term, split(text)))]
