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

    def best(self, words: Iterable[str], most: int = -1) -> list[tuple[int, float]]:
        """The place and BM25 score of the texts that have any of the words."""
        query = " OR ".join(f'"{word}"' for word in words)
        with self._lock:
            statement = "SELECT rowid, -rank FROM texts(?) ORDER BY rank LIMIT ?"
            return self._connection.execute(statement, (query, most)).fetchall()
