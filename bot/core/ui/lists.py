"""Vehicles and characters, a page at a time."""

from bot.core.play import garage, loans, records
from bot.core.play.context import ActionContext
from bot.core.play.systems import system_of
from bot.core.rules.names import MAX_NAME, tidy
from bot.core.rules.scene import TITLES
from bot.core.ui.boards import summary
from bot.core.ui.cards import Button, Card, Row, details, lines, paragraphs, route
from bot.core.ui.presses import Press, pressed
from bot.core.ui.text import bold, clip, escaped


def _pager(page: int, pages: int, *id_: object) -> list[Row]:
    steps = (("Previous", page - 1), ("Next", page + 1))
    buttons = [Button(label, route(id_[0], to, *id_[1:])) for label, to in steps if 1 <= to <= pages]
    return [buttons] if buttons else []


def vehicles(ctx: ActionContext, search: str, source: str, page: int, replaces: bool = False) -> Card:
    system, search = system_of(ctx), tidy(search)[:MAX_NAME]
    found, page, pages = garage.listing(ctx, system.sheet, search, source, page)
    entries = [
        lines(f"{bold(sheet.name)} (garage)", summary(loans.as_it_stands(ctx, stored)))
        if stored
        else lines(bold(sheet.name), summary(sheet))
        for sheet, stored in found
    ]
    empty = (
        f"No vehicle matches “{escaped(search)}”." if search else "The garage is empty. Fill it with `/vehicle add`."
    )
    text = paragraphs(f"**{TITLES[system.key]} vehicles** · page {page} of {pages}", lines(*entries) or empty)
    return Card(text, _pager(page, pages, "vehicles", source, search), replaces=replaces)


def characters(ctx: ActionContext, search: str, page: int, replaces: bool = False) -> Card:
    store, search = ctx.readable(system_of(ctx).character), tidy(search)[:MAX_NAME]
    page, pages, start = records.paged(store.count(search), page)
    me = ctx.caller.member.id
    entries = [
        lines(
            details(
                [
                    bold(stored.record.name),
                    ("yours" if stored.owner_id == me else ""),
                    ("in use" if stored.in_use else ""),
                ]
            ),
            clip(summary(stored.record), 90),
        )
        for stored in store.page(search, start, records.PAGE)
    ]
    empty = "None here. Nobody needs one, but `/character set` makes one."
    text = paragraphs(f"**Characters** · page {page} of {pages}", lines(*entries) or empty)
    return Card(text, _pager(page, pages, "characters", search), replaces=replaces)


@pressed("vehicles")
def _vehicles(ctx: ActionContext, press: Press) -> Card:
    page, source, *search = press.args
    return vehicles(ctx, ":".join(search), source, int(page), replaces=True)


@pressed("characters")
def _characters(ctx: ActionContext, press: Press) -> Card:
    return characters(ctx, ":".join(press.args[1:]), int(press.args[0]), replaces=True)
