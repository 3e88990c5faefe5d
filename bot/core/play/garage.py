"""The garage, beside the catalogue."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from bot.core.play import shelves
from bot.core.play.shelves import PAGE
from bot.core.play.table import Table
from bot.core.rules.base import Refusal, listed
from bot.core.rules.names import LABEL, is_named, tidy, unknown
from bot.core.rules.scene import TITLES, Sheet
from bot.core.rules.state import SHEETS
from bot.core.store.records import Kept

S = TypeVar("S", bound=Sheet)


class Found(NamedTuple, Generic[S]):
    sheet: S
    kept: Kept[S] | None = None
    """None for a vehicle from the catalogue."""


class Listing(NamedTuple):
    vehicles: list[Found[Sheet]]
    page: int
    pages: int


def find(table: Table, model: type[S], text: str) -> Found[S]:
    kept = shelves.look_up(table, model, text)
    if kept and (is_named(text, kept.record.name) or not any(is_named(text, name) for name in model.catalogue())):
        return Found(kept.record, kept)
    if sheet := model.from_catalogue(text):
        return Found(sheet)
    for other in SHEETS:
        if other is not model and (other.from_catalogue(text) or shelves.look_up(table, other, text)):
            name, theirs, ours = text.partition(LABEL)[0], TITLES[other.system], TITLES[model.system]
            raise Refusal(f"{name} is a {theirs} vehicle, and this game is {ours}. See /vehicle list.")
    if 0 < len(alike := [name for name, one in model.catalogue().items() if one.matches(text)]) <= 6:
        guesses = listed([*table.shelf(model).names(text, 3), *alike], "or")
        raise Refusal(f"Which vehicle is “{tidy(text)}”? Did you mean {guesses}?")
    raise unknown(text, [*table.shelf(model).names(), *model.catalogue()], "vehicle", "See /vehicle list.")


def listing(table: Table, model: type[Sheet], search: str, source: str, page: int) -> Listing:
    """A page of the garage followed by the catalogue."""
    shelf = table.shelf(model)
    stock = [Found(sheet) for sheet in model.catalogue().values() if source != "garage" and sheet.matches(search)]
    kept = 0 if source == "catalogue" else shelf.count(search)
    page, pages, start = shelves.paged(kept + len(stock), page)
    own = [Found(one.record, one) for one in shelf.page(search, start, PAGE)] if start < kept else []
    return Listing([*own, *stock[max(0, start - kept) :]][:PAGE], page, pages)


def add(table: Table, model: type[S], name: str, base: str, mods: str | None) -> Found[S]:
    """A new, undamaged vehicle like one in the catalogue or the garage."""
    sheet = find(table, model, base).sheet.as_new()
    mods = mods and " ".join([*getattr(sheet, "mods", ()), mods])
    return create(table, model, {"name": name, "mods": mods}, sheet)


def create(table: Table, model: type[S], options: Mapping[str, Any], like: S | None = None) -> Found[S]:
    kept = shelves.add(table, shelves.revised(model, like, options))
    return Found(kept.record, kept)
