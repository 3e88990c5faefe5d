"""A look-up entry as a card, and the first-chase help."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.core.play.context import Context
from bot.core.play.game import GamePlay
from bot.core.play.options import NO_OPTIONS
from bot.core.rules.base import Refusal
from bot.core.rules.game import Games
from bot.core.rules.names import LABEL
from bot.core.ui.cards import Button, Card, Menu, Option, Row, lines, paragraphs
from bot.core.ui.controls import Answers, PortableControl
from bot.core.ui.game import Game, shown
from bot.core.ui.lookup.entries import Entry
from bot.core.ui.lookup.search import Index
from bot.core.ui.lookup.vehicles import vehicle_in
from bot.core.ui.text import bold, clip, escaped

OFFERED = 3
VEHICLE = "="
"""In a key, it marks a vehicle's name."""
NO_RULE = "A GM might pick a skill or a trait, say how hard it is, and call for a `/roll`. Or ask me in other words."


def help_card(ctx: Context) -> Card:
    game = shown(ctx.game)
    return Card(game.help, [game.first_steps] if game.first_steps else [])


@cache
def index(*games: Game) -> Index:
    return Index(entry for game in games for entry in game.entries().values())


def prepare(games: Games[GamePlay]) -> None:
    """Build each index ahead, since everyone would wait behind the first question."""
    for game in games:
        index(shown(game))
    index(*map(shown, games))


class Answer(NamedTuple):
    """An entry or a vehicle."""

    key: str
    label: str


class Answered(NamedTuple):
    answers: list[Answer]
    sure: bool
    fits: bool


def _of_entry(entry: Entry) -> Answer:
    return Answer(f"{entry.system}:{entry.id}", entry.name)


def answers(ctx: Context, question: str, most: int = OFFERED, unfinished: bool = False) -> Answered:
    """Best first. Where no game has been chosen, it searches them all."""
    games = [shown(game) for game in ctx.games_in_reach]
    entries, sure, fits = index(*games).search(question, most, unfinished)
    found = [*map(_of_entry, entries)]
    for game in games:
        if named := vehicle_in(ctx, game.sheet, question):
            vehicle = Answer(f"{game.key}:{VEHICLE}{named.name}", f"Figures: {named.name}")
            if named.asks_for_figures:
                return Answered([vehicle, *found][:most], sure=True, fits=True)
            return Answered([*found[: most - 1], vehicle], sure, fits)
    return Answered(found, sure, fits)


def _label(ctx: Context, answer: Answer) -> str:
    game = ctx.games[answer.key.partition(":")[0]]
    return answer.label if len(ctx.games_in_reach) == 1 else f"{answer.label}{LABEL}{game.title}"


def topics(ctx: Context, text: str) -> list[Option]:
    return [Option(_label(ctx, one), one.key) for one in answers(ctx, text, 10, unfinished=True).answers]


def _source(game: Game, entry: Entry) -> str:
    sources = {
        "": f"Redline's own ruling, not a rule of {game.title}",
        "bot": "How Redline works",
        "house": f"Redline's house rule, not a rule of {game.title}",
        "none": "Redline's suggestion",
    }
    return sources.get(entry.section, f"{game.title}, {entry.section}")


def _by_key(ctx: Context, key: str, runners_up: Sequence[Answer] = ()) -> Card | None:
    """A private card, with a menu of what is related to it."""
    system, _, id_ = key.partition(":")
    game = next((shown(game) for game in ctx.games if game.key == system), None)
    if game and id_.startswith(VEHICLE):
        sheet = game.cards.vehicle_card(ctx.about(game.key), name=id_.removeprefix(VEHICLE), options=NO_OPTIONS)
        return replace(sheet, public=False)
    if not game or not (entry := game.entries().get(id_)):
        return None
    silent = f"{game.title}'s vehicle rules have **no rule** for this." if entry.section == "none" else None
    linked = dict([*runners_up, *(_of_entry(game.entries()[id_]) for id_ in entry.see)])
    related = [Option(label, key) for key, label in linked.items()]
    text = paragraphs(lines(bold(entry.name), silent, entry.text), f"*{_source(game, entry)}*")
    return Card(text, [Menu("Related entries", Related(), related)])


def _shareable(card: Card, key: str) -> Card:
    return replace(card, rows=[*card.rows, [Button("Share", Share(key=key))]])


def _buttons(ctx: Context, others: Sequence[Answer]) -> list[Row]:
    return [[Button(_label(ctx, one), Related(key=one.key))] for one in others]


def look_up(ctx: Context, *, topic: str) -> Card:
    if card := _by_key(ctx, topic):
        return _shareable(card, topic)
    found, sure, fits = answers(ctx, topic)
    if not fits:
        text = lines(
            f"I have **no rule** for “{escaped(clip(topic, 100))}”.", NO_RULE, "The nearest:" if found else None
        )
        return Card(text, _buttons(ctx, found))
    best, *others = found
    card = _by_key(ctx, best.key, others if sure else ())
    assert card
    if sure:
        return _shareable(card, best.key)
    text = paragraphs("-# My best guess. If it is not what you meant, try the buttons.", card.text)
    return _shareable(replace(card, text=text, rows=[*_buttons(ctx, others), *card.rows]), best.key)


def _still_there(ctx: Context, key: str) -> Card:
    if not (card := _by_key(ctx, key)):
        raise Refusal("That entry has moved. Look it up again with /rules.")
    return card


class Related(PortableControl):
    tag = "rules"
    key: str = ""

    def press(self, ctx: Context, answers: Answers) -> Card:
        key = self.key or answers.picked
        return replace(_shareable(_still_there(ctx, key), key), replaces=True)


class Share(PortableControl):
    tag = "share"
    key: str

    def press(self, ctx: Context, answers: Answers) -> Card:
        return replace(_still_there(ctx, self.key), public=True)
