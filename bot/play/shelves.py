"""What the garage and the character list have in common."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from bot.play.options import given
from bot.play.table import Table
from bot.rules.base import Refusal
from bot.rules.names import find, fold, similar, unknown
from bot.store import records
from bot.store.records import Kept, R

PAGE = 15
MAX_RECORDS = 1000
"""Of each kind, in each system."""


def paged(total: int, wanted: int) -> tuple[int, int, int]:
    """The nearest page that exists, the number of pages, and how many records come before it."""
    pages = max(1, ceil(total / PAGE))
    page = min(wanted, pages)
    return page, pages, (page - 1) * PAGE


def look_up(table: Table, model: type[R], text: str) -> Kept[R] | None:
    return find(text, table.shelf(model).named_like(text))


def fetch(table: Table, model: type[R], text: str) -> Kept[R]:
    if not (kept := look_up(table, model, text)):
        what = "garage vehicle" if model.kind == "vehicle" else model.kind
        raise unknown(text, table.shelf(model).names(), what, f"See /{model.kind} list.")
    return kept


def suggest(table: Table, model: type[R], text: str, most: int) -> list[str]:
    shelf = table.shelf(model)
    return shelf.names(text, most) or similar(text, shelf.names(), 5)


def check_owner(table: Table, kept: Kept[R]) -> None:
    """Its owner, the GM of the scene that it is in, or Manage Server."""
    if kept.owner_id == table.caller.member.id or table.caller.manager:
        return
    here = kept.channel_id == table.caller.channel_id
    for scene in table.state.running if here else ():
        if table.is_gm(scene) and any(vehicle.garage_id == kept.id for vehicle in scene.vehicles):
            return
    gm = " the GM of a scene that it is in," if kept.record.kind == "vehicle" else ""
    raise Refusal(f"Only the owner of {kept.record.name},{gm} or someone with Manage Server can change it.")


def check_space(table: Table, model: type[R], adding: int) -> None:
    if table.shelf(model).count() + adding > MAX_RECORDS:
        raise Refusal(f"A server can keep {MAX_RECORDS:,} {model.kind}s at most. Remove some first.")


def _check_free(table: Table, record: R) -> None:
    if taken := table.shelf(type(record)).named(record.name):
        raise Refusal(f"There is already a {record.kind} called {taken.record.name}. Choose another name.")


def as_typed(model: type[R], options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that were filled in. The word none is a blank, which clears a field."""
    typed = given(options, model.model_fields, model.system)
    cleared = [name for name, value in typed.items() if name not in ("name", "armour") and fold(str(value)) == "none"]
    return typed | dict.fromkeys(cleared, "")


def revised(model: type[R], old: R | None, options: Mapping[str, Any]) -> R:
    return model.revised(old, as_typed(model, options))


def add(table: Table, record: R) -> Kept[R]:
    _check_free(table, record)
    check_space(table, type(record), 1)
    return table.shelf(type(record)).add(record, table.caller.member.id)


def change(table: Table, kept: Kept[R], record: R) -> Kept[R]:
    if fold(record.name) != fold(kept.record.name):
        _check_free(table, record)
    table.images.append(records.change(table.tx, kept.id, record, table.images[-1] if table.images else None))
    return Kept(kept.id, kept.owner_id, kept.in_use, kept.channel_id, record)


class InPlayElsewhere(Refusal):
    def __init__(self, kept: Kept[R]) -> None:
        super().__init__(f"{kept.record.name} is in play until its scene ends, in")
        self.channel_id = kept.channel_id


def removable(table: Table, kept: Kept[R] | None) -> Kept[R]:
    if not kept:
        raise Refusal("That has already been removed.")
    check_owner(table, kept)
    if kept.channel_id:
        raise InPlayElsewhere(kept)
    return kept


def remove(table: Table, model: type[R], record_id: int) -> R:
    kept = removable(table, table.shelf(model).get(record_id))
    records.remove(table.tx, kept.id)
    return kept.record
