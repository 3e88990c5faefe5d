"""Finding the entry that a question means."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.core.rules.names import LABEL, squash
from bot.core.store.text_index import TextIndex
from bot.core.ui.lookup.entries import Entry
from bot.core.ui.lookup.words import telling, term, terms

MOST_WORDS = 16
TEXT_WEIGHT = 0.3
PHRASE_WEIGHT = 1.0
"""For an entry's own text, and for its best phrase, beside all of its phrases together."""
RULING_WEIGHT = 0.9
"""The book's rule comes before a ruling on it."""
CLEAR_LEAD = 1.2
"""How far the best entry must outscore the next, to be given as the answer."""


class Found(NamedTuple):
    entries: list[Entry]
    """Best first."""
    sure: bool = False
    fits: bool = False
    """Whether the question is about anything that the entries know."""


class Index:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._named: dict[str, Entry] = {}
        self._phrases: list[tuple[int, frozenset[str]]] = []
        asked, written, spellings = [], [], set()
        for place, entry in enumerate(self.entries):
            for name in (entry.name, entry.title, entry.id):
                self._named.setdefault(squash(name), entry)
            phrases = dict.fromkeys(frozenset(terms(phrase)) for phrase in (entry.title, *entry.asks))
            self._phrases += [(place, phrase) for phrase in phrases if phrase]
            asked.append([word for phrase in phrases for word in phrase])
            written.append(terms(entry.text))
            spellings.update(telling(" ".join((entry.title, *entry.asks))))
        self._spellings = sorted(spellings)
        self._asked_terms = {word for words in asked for word in words}
        self._known = self._asked_terms.union(*written)
        self._asked, self._written = TextIndex(asked), TextIndex(written)
        self._by_phrase = TextIndex(sorted(phrase) for _, phrase in self._phrases)

    def search(self, question: str, most: int, unfinished: bool = False) -> Found:
        """With `unfinished`, the last word may be still being typed."""
        question = question.partition(LABEL)[0][:200]
        if not question.strip():
            return Found(self.entries[:most])
        typed = telling(question)[:MOST_WORDS]
        read = [self._read(word, unfinished and word is typed[-1]) for word in typed]
        known = {word for word in read if word}
        scores = self._scores(known) if known else {}
        best = sorted(scores, key=lambda place: (-scores[place], place))[: most + 1]
        entries = [self.entries[place] for place in best]
        if named := self._named.get(squash(question)):
            return Found([named, *(one for one in entries if one is not named)][:most], sure=True, fits=True)
        strange = sum(word not in self._asked_terms for word in read)
        fits = bool(best) and strange * 2 <= len(read)
        leads = len(best) == 1 or (bool(best) and scores[best[0]] >= CLEAR_LEAD * scores[best[1]])
        return Found(entries[:most], sure=fits and leads and strange * 2 < len(read), fits=fits)

    def _read(self, word: str, unfinished: bool) -> str | None:
        """The term for a word or, if no entry has that, for the word that it begins or misspells."""
        if term(word) in self._known:
            return term(word)
        if unfinished and (begun := [one for one in self._spellings if one.startswith(word)]):
            return term(min(begun, key=len))
        slips = 0 if len(word) < 5 else 1 if len(word) < 9 else 2
        near = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        return term(near[0]) if near and near[0][0] == word[0] else None

    def _scores(self, words: set[str]) -> dict[int, float]:
        scores = defaultdict(float, self._asked.scores(words))
        for place, score in self._written.scores(words).items():
            scores[place] += TEXT_WEIGHT * score
        best_phrases: dict[int, float] = defaultdict(float)
        for row, score in self._by_phrase.scores(words).items():
            place, phrase = self._phrases[row]
            share = len(phrase & words) / len(phrase)
            best_phrases[place] = max(best_phrases[place], score * share)
        for place, score in best_phrases.items():
            scores[place] += PHRASE_WEIGHT * score
        return {place: score * (1 if self.entries[place].section else RULING_WEIGHT) for place, score in scores.items()}
