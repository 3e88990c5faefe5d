"""Finding the entry that a question means."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.core.rules.names import LABEL, squash
from bot.core.store.text_index import TextIndex
from bot.core.ui.lookup.entries import Entry
from bot.core.ui.lookup.words import telling, term, terms, word_pairs

MOST_WORDS = 16
TEXT_WEIGHT = 0.1
PAIR_WEIGHT = 0.6
PHRASE_WEIGHT = 0.8
"""Beside all of an entry's phrases together: its own text, its pairs of words, and its few nearest phrases."""
NEAREST_PHRASES = 3
PHRASES_READ = 60
CLEAR_LEAD = 1.3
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
        self._phrases: list[tuple[int, tuple[str, ...]]] = []
        asked, written, spellings = [], [], set()
        for place, entry in enumerate(self.entries):
            for name in (entry.name, entry.title, entry.id):
                self._named.setdefault(squash(name), entry)
            phrases = dict.fromkeys(tuple(sorted({*terms(phrase)})) for phrase in (entry.title, *entry.asks))
            self._phrases += [(place, phrase) for phrase in phrases if phrase]
            asked.append([word for phrase in phrases for word in phrase])
            written.append(terms(entry.text))
            spellings.update(telling(" ".join((entry.title, *entry.asks))))
        self._spellings = sorted(spellings)
        self._asked_terms = {word for words in asked for word in words}
        self._known = self._asked_terms.union(*written)
        self._asked, self._written = TextIndex(asked), TextIndex(written)
        self._by_pair = TextIndex(
            [pair for phrase in (entry.title, *entry.asks) for pair in word_pairs(phrase)] for entry in self.entries
        )
        self._entry_terms = [tuple({*words}) for words in asked]
        self._by_phrase = TextIndex(phrase for _, phrase in self._phrases)

    def search(self, question: str, most: int, unfinished: bool = False) -> Found:
        """With `unfinished`, the last word may be still being typed."""
        question = question.partition(LABEL)[0][:200]
        if not question.strip():
            return Found(self.entries[:most])
        typed = telling(question)[:MOST_WORDS]
        read = [self._read(word, unfinished and word is typed[-1]) for word in typed]
        known = {word for word in read if word}
        scores = self._scores(known, word_pairs(question)[:MOST_WORDS]) if known else {}
        best = sorted(scores, key=lambda place: (-scores[place], place))[: most + 1]
        entries = [self.entries[place] for place in best]
        if named := self._named.get(squash(question)):
            return Found([named, *(one for one in entries if one is not named)][:most], sure=True, fits=True)
        strange = sum(word not in self._asked_terms for word in read)
        fits = bool(best) and strange * 2 <= len(read)
        if not fits:
            return Found(entries[:most])
        leads = len(best) == 1 or scores[best[0]] >= CLEAR_LEAD * scores[best[1]]
        covers = len(known.intersection(self._entry_terms[best[0]])) * 3 >= len(set(typed)) * 2
        return Found(entries[:most], sure=leads and covers, fits=True)

    def _read(self, word: str, unfinished: bool) -> str | None:
        """The term for a word or, if no entry has that, for the word that it begins or misspells."""
        if term(word) in self._known:
            return term(word)
        if unfinished and (begun := [one for one in self._spellings if one.startswith(word)]):
            return term(min(begun, key=len))
        slips = 0 if len(word) < 5 else 1 if len(word) < 9 else 2
        near = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        return term(near[0]) if near and near[0][0] == word[0] else None

    def _scores(self, words: set[str], pairs: list[str]) -> dict[int, float]:
        scores = defaultdict(float, self._asked.best(words))
        for place, score in self._written.best(words):
            scores[place] += TEXT_WEIGHT * score
        for place, score in self._by_pair.best(pairs) if pairs else ():
            scores[place] += PAIR_WEIGHT * score
        by_phrase = defaultdict(list)
        for row, score in self._by_phrase.best(words, PHRASES_READ):
            place, phrase = self._phrases[row]
            by_phrase[place].append(score * len(words.intersection(phrase)) / len(phrase))
        for place, found in by_phrase.items():
            scores[place] += PHRASE_WEIGHT * sum(sorted(found)[-NEAREST_PHRASES:]) / NEAREST_PHRASES
        return scores
