"""Ranking short texts by the words that they share with a question, with SQLite's FTS5."""

import sqlite3
from collections.abc import Iterable, Sequence
from threading import Lock


class TextIndex:
    """It is in memory, and apart from the database. Words come already stemmed."""

    def __init__(self, texts: Iterable[Sequence[str]]) -> None:
        self._lock = Lock()
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        with self._connection as connection:
            connection.execute("CREATE VIRTUAL TABLE texts USING fts5(words, content='')")
            rows = ((place, " ".join(words)) for place, words in enumerate(texts))
            connection.executemany("INSERT INTO texts (rowid, words) VALUES (?, ?)", rows)

    def scores(self, words: Iterable[str]) -> dict[int, float]:
        """The BM25 score of each text that has any of the words, by its place."""
        query = " OR ".join(f'"{word}"' for word in words)
        with self._lock:
            return dict(self._connection.execute("SELECT rowid, -rank FROM texts(?)", (query,)))
