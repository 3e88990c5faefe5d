"""Vehicles and characters, a page at a time."""

from bot.core.play import garage, loans, shelves
from bot.core.play.systems import system_of
from bot.core.play.table import Table
from bot.core.rules.names import MAX_NAME, tidy
from bot.core.rules.scene import TITLES
from bot.core.ui.boards import summary
from bot.core.ui.cards import Button, Card, Row, details, lines, paragraphs, route
from bot.core.ui.presses import Press, pressed
from bot.core.ui.text import bold, clip, plain


def _pager(page: int, pages: int, *id_: object) -> list[Row]:
    steps = (("Previous", page - 1), ("Next", page + 1))
    buttons = [Button(label, route(id_[0], to, *id_[1:])) for label, to in steps if 1 <= to <= pages]
    return [buttons] if buttons else []


def vehicles(table: Table, search: str, source: str, page: int, replaces: bool = False) -> Card:
    system, search = system_of(table), tidy(search)[:MAX_NAME]
    found, page, pages = garage.listing(table, system.sheet, search, source, page)
    entries = [
        lines(f"{bold(sheet.name)} (garage)", summary(loans.as_it_stands(table, kept)))
        if kept
        else lines(bold(sheet.name), summary(sheet))
        for sheet, kept in found
    ]
    empty = f"No vehicle matches “{plain(search)}”." if search else "The garage is empty. Fill it with `/vehicle add`."
    text = paragraphs(f"**{TITLES[system.key]} vehicles** · page {page} of {pages}", lines(*entries) or empty)
    return Card(text, _pager(page, pages, "vehicles", source, search), replaces=replaces)


def characters(table: Table, search: str, page: int, replaces: bool = False) -> Card:
    shelf, search = table.readable(system_of(table).character), tidy(search)[:MAX_NAME]
    page, pages, start = shelves.paged(shelf.count(search), page)
    me = table.caller.member.id
    entries = [
        lines(
            details(
                [bold(kept.record.name), ("yours" if kept.owner_id == me else ""), ("in use" if kept.in_use else "")]
            ),
            clip(summary(kept.record), 90),
        )
        for kept in shelf.page(search, start, shelves.PAGE)
    ]
    empty = "None here. Nobody needs one, but `/character set` makes one."
    text = paragraphs(f"**Characters** · page {page} of {pages}", lines(*entries) or empty)
    return Card(text, _pager(page, pages, "characters", search), replaces=replaces)


@pressed("vehicles")
def _vehicles(table: Table, press: Press) -> Card:
    page, source, *search = press.args
    return vehicles(table, ":".join(search), source, int(page), replaces=True)


@pressed("characters")
def _characters(table: Table, press: Press) -> Card:
    return characters(table, ":".join(press.args[1:]), int(press.args[0]), replaces=True)
