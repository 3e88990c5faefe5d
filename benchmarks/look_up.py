"""How often `/rules` puts a right answer first. Give `--misses` and a set's name to see where it does not."""

import csv
import sys
from pathlib import Path

from bot.core.play.callers import NOBODY
from bot.core.play.context import Context
from bot.core.ui.lookup import cards
from bot.games import GAMES

QUESTIONS = Path(__file__).with_name("questions")
NOTHING, VEHICLE = "-", "="
"""Labels for a question that no entry answers, and for one that a vehicle's figures do."""


def ask(game, question):
    """The answers as labels, in the order that a player meets them, and whether the first is given as sure."""
    found, sure, fits = cards.answers(Context(GAMES, None, NOBODY, game), question)
    ids = [one.key.partition(":")[2] for one in found]
    labels = [VEHICLE if id_.startswith(cards.VEHICLE) else id_ for id_ in ids]
    return (labels if fits else [NOTHING, *labels])[:3], sure


def results(name):
    with (QUESTIONS / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            game, question, right = row["game"], row["question"], set(row["right"].split())
            if NOTHING in right:  # These entries say "no rule" too.
                right |= {id_ for id_, entry in GAMES[game].entries().items() if entry.section == "none"}
            yield game, question, right, *ask(game, question)


def shares(rows):
    """Right first, right among three, and wrong but given as sure."""
    first = sum(given[0] in right for _, _, right, given, _ in rows)
    three = sum(bool(right & set(given)) for _, _, right, given, _ in rows)
    misled = sum(sure and given[0] not in right for _, _, right, given, sure in rows)
    return first / len(rows), three / len(rows), misled / len(rows)


if __name__ == "__main__" and sys.argv[1:2] == ["--misses"]:
    for game, question, right, given, sure in results(sys.argv[2]):
        if given[0] not in right:
            print(f"{game[0]} | {question} | {min(right, key=len)} | {' '.join(given)}{' | sure' * sure}")
elif __name__ == "__main__":
    print("| Set | Game | Questions | Right first | In the first three | Wrong, but sure |\n|---|---|---|---|---|---|")
    for path in sorted(QUESTIONS.glob("*.csv")):
        for game in GAMES:
            rows = [row for row in results(path.stem) if row[0] == game.key]
            print(f"| {path.stem} | {game.title} | {len(rows)} | {' | '.join(f'{one:.0%}' for one in shares(rows))} |")
