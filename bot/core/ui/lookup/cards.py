"""A look-up entry as a card, and the first-chase help."""

from dataclasses import replace
from functools import cache

from bot.core.play.context import ActionContext, Context
from bot.core.rules.base import Refusal
from bot.core.rules.names import LABEL
from bot.core.ui.cards import Button, Card, Menu, Option, Row, paragraphs
from bot.core.ui.controls import Answers, PortableControl
from bot.core.ui.game import Game, shown
from bot.core.ui.lookup.entries import Entry, Index


def help_card(ctx: Context) -> Card:
    game = shown(ctx.game)
    return Card(game.help, [game.first_steps] if game.first_steps else [])


@cache
def index(*games: Game) -> Index:
    return Index(entry for game in games for entry in game.entries().values())


def _search(ctx: Context, question: str, most: int) -> list[Entry]:
    """A direct message has no game of its own, so it searches them all."""
    games = [ctx.game] if isinstance(ctx, ActionContext) else ctx.games
    return index(*map(shown, games)).search(question, most)


def _key(entry: Entry) -> str:
    return f"{entry.system}:{entry.id}"


def _by_key(ctx: Context, key: str) -> Entry | None:
    system, _, id_ = key.partition(":")
    return next((shown(game).entries().get(id_) for game in ctx.games if game.key == system), None)


def topics(ctx: Context, text: str) -> list[Option]:
    def label(entry: Entry) -> str:
        return entry.name if isinstance(ctx, ActionContext) else f"{entry.name}{LABEL}{ctx.games[entry.system].title}"

    return [Option(label(entry), _key(entry)) for entry in _search(ctx, text, 10)]


def _card(ctx: Context, entry: Entry, others: list[Entry], public: bool = False) -> Card:
    game = shown(ctx.games[entry.system])
    sources = {"": f"Redline's own ruling, not a rule of {game.title}", "bot": "How Redline works"}
    sources["house"] = f"Redline's house rule, not a rule of {game.title}"
    source = sources.get(entry.section, f"{game.title}, {entry.section}")
    related = {one.id: one for one in (*(game.entries()[id_] for id_ in entry.see), *others)}
    options = [Option(one.name, _key(one)) for one in related.values() if one != entry]
    rows: list[Row] = [Menu("Related entries", Related(), options)] if options else []
    if not public:
        rows.append([Button("Share", Share(key=_key(entry)))])
    return Card(paragraphs(f"**{entry.name}**\n{entry.text}", f"*{source}*"), rows, public=public)


def look_up(ctx: Context, *, topic: str) -> Card:
    if entry := _by_key(ctx, topic):
        return _card(ctx, entry, [])
    if not (found := _search(ctx, topic, 4)):
        raise Refusal(f"Nothing in the rules matches “{topic[:60]}”. Try a word such as crash, speed or damage.")
    return _card(ctx, found[0], found[1:])


class Related(PortableControl):
    tag = "rules"

    def press(self, ctx: Context, answers: Answers) -> Card:
        return replace(look_up(ctx, topic=answers.picked), replaces=True)


class Share(PortableControl):
    tag = "share"

    key: str

    def press(self, ctx: Context, answers: Answers) -> Card:
        if not (entry := _by_key(ctx, self.key)):
            raise Refusal("That entry has moved. Look it up again with /rules.")
        return _card(ctx, entry, [], public=True)
