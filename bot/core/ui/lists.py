"""Vehicles and characters, a page at a time."""

from collections.abc import Callable

from bot.core.play import garage, records
from bot.core.play.context import ActionContext, Context
from bot.core.rules.names import MAX_NAME, tidy
from bot.core.rules.scene import GameKey
from bot.core.ui.cards import Button, Card, Row, details, lines, paragraphs
from bot.core.ui.controls import Answers, Control, PortableControl
from bot.core.ui.game import shown
from bot.core.ui.text import bold, clip, escaped


def _pager(page: int, pages: int, to: Callable[[int], Control]) -> list[Row]:
    steps = (("Previous", page - 1), ("Next", page + 1))
    buttons = [Button(label, to(number)) for label, number in steps if 1 <= number <= pages]
    return [buttons] if buttons else []


def vehicles(ctx: Context, *, search: str, source: str, page: int, replaces: bool = False) -> Card:
    system, search = ctx.game, tidy(search)[:MAX_NAME]
    found, page, pages = garage.listing(ctx, system.sheet, search, source, page)
    entries = [
        lines(
            bold(one.sheet.name) + (" (garage)" if one.stored else ""),
            shown(system).cards.summary(garage.as_it_stands(ctx, one)),
        )
        for one in found
    ]
    empty = (
        f"No vehicle matches “{escaped(search)}”." if search else "The garage is empty. Fill it with `/vehicle add`."
    )
    text = paragraphs(f"**{system.title} vehicles** · page {page} of {pages}", lines(*entries) or empty)
    here = VehiclePage(system=system.key, page=page, source=source, search=search)
    return Card(text, _pager(page, pages, lambda to: here.but(page=to)), replaces=replaces)


def characters(ctx: ActionContext, *, search: str, page: int, replaces: bool = False) -> Card:
    store, search = ctx.readable(ctx.game.character), tidy(search)[:MAX_NAME]
    page, pages, start = records.paged(store.count(search), page)
    me = ctx.member.id
    entries = [
        lines(
            details(
                [
                    bold(stored.record.name),
                    ("yours" if stored.owner_id == me else ""),
                    ("in use" if stored.in_use else ""),
                ]
            ),
            clip(shown(ctx.game).cards.summary(stored.record), 90),
        )
        for stored in store.page(search, start, records.PAGE)
    ]
    empty = "None here. Nobody needs one, but `/character set` makes one."
    text = paragraphs(f"**Characters** · page {page} of {pages}", lines(*entries) or empty)
    return Card(text, _pager(page, pages, lambda to: CharacterPage(page=to, search=search)), replaces=replaces)


class VehiclePage(PortableControl):
    tag = "vehicles"
    system: GameKey
    page: int
    source: str = ""
    search: str = ""

    def press(self, ctx: Context, answers: Answers) -> Card:
        return vehicles(ctx.about(self.system), search=self.search, source=self.source, page=self.page, replaces=True)


class CharacterPage(Control):
    tag = "characters"

    page: int
    search: str = ""

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        return characters(ctx, search=self.search, page=self.page, replaces=True)
