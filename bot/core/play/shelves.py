"""What the garage and the character list have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Any, Generic, NamedTuple

from bot.core.play.options import given
from bot.core.play.table import Table
from bot.core.rules.base import Refusal
from bot.core.rules.names import MAX_NAME, find, fold, is_named, name_key, similar, tidy, unknown
from bot.core.store import records
from bot.core.store.records import Kept, R

PAGE = 15
MAX_RECORDS = 1000
"""Of each kind, in each system."""


def paged(total: int, wanted: int) -> tuple[int, int, int]:
    """The nearest page that exists, the number of pages, and how many records come before it."""
    pages = max(1, ceil(total / PAGE))
    page = min(wanted, pages)
    return page, pages, (page - 1) * PAGE


def look_up(table: Table, model: type[R], text: str) -> Kept[R] | None:
    return find(text, table.readable(model).named_like(text))


def fetch(table: Table, model: type[R], text: str) -> Kept[R]:
    check_not_private(table, model, text)
    if not (kept := look_up(table, model, text)):
        what = "garage vehicle" if model.kind == "vehicle" else model.kind
        raise unknown(text, table.readable(model).names(), what, f"See /{model.kind} list.")
    return kept


def check_not_private(table: Table, model: type[R], name: str) -> None:
    readable = table.readable(model)
    if readable.reader and not readable.named(name) and table.shelf(model).named(name):
        raise Refusal(f"{tidy(name)} is someone else's character, and private while it is not in use.")


def check_named(text: str, kept: Kept[R]) -> Kept[R]:
    """A loose match is good enough to look at, but never picks what is overwritten."""
    if not is_named(text, kept.record.name):
        typed = tidy(text)[:MAX_NAME]
        raise Refusal(f"Nothing is called exactly “{typed}”. Did you mean {kept.record.name}? Pick it from the list.")
    return kept


def suggest(table: Table, model: type[R], text: str, most: int) -> list[str]:
    shelf = table.readable(model)
    return shelf.names(text, most) or similar(text, shelf.names(), 5)


def may_change(table: Table, kept: Kept[R]) -> bool:
    return kept.owner_id == table.caller.member.id or table.caller.manager


def check_owner(table: Table, kept: Kept[R]) -> None:
    if not may_change(table, kept):
        raise Refusal(f"Only the owner of {kept.record.name}, or someone with Manage Server, can change it.")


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
    if name_key(record.name) != name_key(kept.record.name):
        _check_free(table, record)
    table.images.append(records.change(table.tx, kept.id, record, table.images[-1] if table.images else None))
    return replace(kept, revision=table.images[-1], record=record)


class InPlayElsewhere(Refusal):
    def __init__(self, kept: Kept[R]) -> None:
        super().__init__(f"{kept.record.name} is in play until its scene ends, or its owner uses /vehicle recall, in")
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
    table.notify(kept, "removed")
    return kept.record


class Changed(NamedTuple, Generic[R]):
    old: R | None
    kept: Kept[R]


def undo(table: Table, model: type[R], record_id: int, images: Sequence[int]) -> Changed[R]:
    shelf = table.shelf(model)
    if not (kept := shelf.get(record_id)):
        raise Refusal("That has been removed.")
    check_owner(table, kept)
    if not records.restore(table.tx, images) or not (restored := shelf.get(record_id)):
        raise Refusal(f"That was already undone, or {kept.record.name} has changed since, or its old name is taken.")
    table.notify(restored, "changed")
    return Changed(kept.record, restored)


def undo_last(table: Table, kept: Kept[R]) -> Changed[R]:
    check_owner(table, kept)
    if not (images := records.last_change(table.tx, kept.id)):
        raise Refusal(f"{kept.record.name} has no change to take back.")
    return undo(table, type(kept.record), kept.id, images)
