"""A look-up entry as a card, and the first-chase help."""

from dataclasses import replace
from typing import cast

from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.rules.names import LABEL
from bot.core.rules.scene import TITLES, SystemKey
from bot.core.ui.cards import Button, Card, Menu, Option, Row, paragraphs, route
from bot.core.ui.lookup.entries import Entry, entries, index
from bot.core.ui.presses import Press, pressed

HELP: dict[SystemKey, str] = {
    "foresight": """**Your first chase** (ForeSight)
1 · The GM types `/chase start`, naming two vehicles and their drivers. One with no driver drives itself.
2 · **Bid.** The lower the bid, the harder everyone's rolls. The last bidder says who moves first.
3 · **Maneuver.** Each button shows its chance of success and of crashing, from your skill (PCS), acceleration (Pur), \
handling (Man) and lowest safe bid (Red). For a stunt of your own, press **Trick**.
4 · The quarry escapes at Range 7, and is caught if it crashes or surrenders.

**Not all online at once?** Press **Orders** and **Seal**, and the bot plays your turn as you said. \
Next turn, press **Same again**.

`/chase status` · where things stand
`/chase gm undo` · take back an action
`/travel estimate`, `/travel start` · a journey
`/vehicle list` · what there is to drive
`/character set` · your skills, if you like
`/rules` · ask a question
`/redline todo` · what is waiting for you""",
    "nanochrome": """**Your first chase** (NanoChrome)
1 · The GM types `/chase start`, naming two vehicles and their drivers.
2 · The verdict comes at once: the faster wins, or in tight streets the smaller.
3 · On a tie, each driver presses **Roll** when next online.
4 · Play what happens on the way with `/vehicle drive`, `shoot` and `collide`. The GM can then press **Verdict again**.

`/vehicle list` · what there is to drive
`/vehicle transfer` · for riggers
`/travel estimate`, `/travel start` · a journey
`/character set` · your traits, if you like
`/rules` · ask a question
`/redline todo` · what is waiting for you""",
}


def help_card(ctx: ActionContext) -> Card:
    return Card(HELP[ctx.system])


def _search(ctx: ActionContext, question: str, most: int) -> list[Entry]:
    """A direct message has no system of its own, so it searches both."""
    return index((ctx.system,) if ctx.caller.guild_id else tuple(TITLES)).search(question, most)


def topics(ctx: ActionContext, text: str) -> list[Option]:
    suffix = "" if ctx.caller.guild_id else LABEL
    return [
        Option(f"{one.name}{suffix and suffix + TITLES[one.system]}", route(one.system, one.id))
        for one in _search(ctx, text, 10)
    ]


def _card(entry: Entry, others: list[Entry], public: bool = False) -> Card:
    title = TITLES[entry.system]
    sources = {"": f"Redline's own ruling, not a rule of {title}", "bot": "How Redline works"}
    source = sources.get(entry.section, f"{title}, {entry.section}")
    related = {one.id: one for one in (*(entries(entry.system)[id_] for id_ in entry.see), *others)}
    options = [Option(one.name, route(one.system, one.id)) for one in related.values() if one != entry]
    rows: list[Row] = [Menu("Related entries", "rules", options)]
    if not public:
        rows.append([Button("Share", route("share", entry.system, entry.id))])
    return Card(paragraphs(f"**{entry.name}**\n{entry.text}", f"*{source}*"), rows, public=public)


def _by_key(key: str) -> Entry | None:
    system, _, id_ = key.partition(":")
    return entries(cast(SystemKey, system)).get(id_) if system in TITLES else None


def look_up(ctx: ActionContext, topic: str) -> Card:
    if entry := _by_key(topic):
        return _card(entry, [])
    if not (found := _search(ctx, topic, 4)):
        raise Refusal(f"Nothing in the rules matches “{topic[:60]}”. Try a word such as crash, speed or damage.")
    return _card(found[0], found[1:])


@pressed("rules")
def _related(ctx: ActionContext, press: Press) -> Card:
    return replace(look_up(ctx, press.args[0]), replaces=True)


@pressed("share")
def _share(ctx: ActionContext, press: Press) -> Card:
    if not (entry := _by_key(route(*press.args))):
        raise Refusal("That entry has moved. Look it up again with /rules.")
    return _card(entry, [], public=True)
