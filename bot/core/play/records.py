"""What the garage, the character list and prepared scenes have in common."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any, Generic, NamedTuple

from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions
from bot.core.rules.base import Refusal
from bot.core.rules.names import MAX_NAME, find, fold, is_named, name_key, similar, tidy, unknown
from bot.core.store import record_store
from bot.core.store.record_store import R, StoredRecord

PAGE = 15


def paged(total: int, wanted: int) -> tuple[int, int, int]:
    """The nearest page that exists, the number of pages, and how many records come before it."""
    pages = max(1, ceil(total / PAGE))
    page = min(wanted, pages)
    return page, pages, (page - 1) * PAGE


def look_up(ctx: ActionContext, model: type[R], text: str) -> StoredRecord[R] | None:
    return find(text, ctx.readable(model).named_like(text))


def fetch(ctx: ActionContext, model: type[R], text: str) -> StoredRecord[R]:
    check_not_private(ctx, model, text)
    if not (stored := look_up(ctx, model, text)):
        what = "garage vehicle" if model.kind == "vehicle" else model.kind
        raise unknown(text, ctx.readable(model).names(), what, f"See /{model.kind} list.")
    return stored


def check_not_private(ctx: ActionContext, model: type[R], name: str) -> None:
    readable = ctx.readable(model)
    if readable.reader and not readable.named(name) and ctx.records(model).named(name):
        until = " while it is not in use" if model.kind == "character" else ""
        raise Refusal(f"{tidy(name)} is someone else's {model.kind}, and private{until}.")


def check_named(text: str, stored: StoredRecord[R]) -> StoredRecord[R]:
    """A loose match is good enough to look at, but never picks what is overwritten."""
    if not is_named(text, stored.record.name):
        typed = tidy(text)[:MAX_NAME]
        raise Refusal(f"Nothing is called exactly “{typed}”. Did you mean {stored.record.name}? Pick it from the list.")
    return stored


def suggest(ctx: ActionContext, model: type[R], text: str, most: int) -> list[str]:
    store = ctx.readable(model)
    return store.names(text, most) or similar(text, store.names(), 5)


def may_change(ctx: ActionContext, stored: StoredRecord[R]) -> bool:
    return stored.owner_id == ctx.member.id or ctx.caller.manager


def check_owner(ctx: ActionContext, stored: StoredRecord[R]) -> None:
    if not may_change(ctx, stored):
        raise Refusal(f"Only the owner of {stored.record.name}, or someone with Manage Server, can change it.")


def check_space(ctx: ActionContext, model: type[R], adding: int) -> None:
    if ctx.records(model).count() + adding > model.most:
        raise Refusal(f"A server can keep {model.most:,} {model.kind}s at most. Remove some first.")


def _check_free(ctx: ActionContext, record: R, own_id: int = 0) -> None:
    if (taken := ctx.records(type(record)).named(record.name)) and taken.id != own_id:
        raise Refusal(f"There is already a {record.kind} called {taken.record.name}. Choose another name.")


def as_typed(ctx: ActionContext, model: type[R], options: GameOptions) -> dict[str, Any]:
    """The figures that were filled in. The word none is a blank, which clears a field."""
    options.check(ctx.games, ctx.games[model.system])
    typed = options.given(model.system)
    cleared = [name for name, value in typed.items() if name not in model.named_none and fold(str(value)) == "none"]
    return typed | dict.fromkeys(cleared, "")


def add(ctx: ActionContext, record: R) -> StoredRecord[R]:
    _check_free(ctx, record)
    check_space(ctx, type(record), 1)
    return ctx.records(type(record)).add(record, ctx.member.id)


def change(ctx: ActionContext, stored: StoredRecord[R], record: R) -> StoredRecord[R]:
    if name_key(record.name) != name_key(stored.record.name):
        _check_free(ctx, record, stored.id)
    ctx.output.old_versions.append(
        record_store.change(ctx.tx, stored.id, record, ctx.output.old_versions[-1] if ctx.output.old_versions else None)
    )
    return replace(stored, revision=ctx.output.old_versions[-1], record=record)


class InPlayElsewhere(Refusal):
    def __init__(self, stored: StoredRecord[R]) -> None:
        super().__init__(f"{stored.record.name} is in play until its scene ends, or its owner uses /vehicle recall, in")
        self.channel_id = stored.channel_id


def removable(ctx: ActionContext, stored: StoredRecord[R] | None) -> StoredRecord[R]:
    if not stored:
        raise Refusal("That has already been removed.")
    check_owner(ctx, stored)
    if stored.channel_id:
        raise InPlayElsewhere(stored)
    return stored


def remove(ctx: ActionContext, model: type[R], record_id: int) -> R:
    stored = removable(ctx, ctx.records(model).get(record_id))
    record_store.remove(ctx.tx, stored.id)
    ctx.notify(stored, "removed")
    return stored.record


class Changed(NamedTuple, Generic[R]):
    old: R | None
    stored: StoredRecord[R]


def undo(ctx: ActionContext, model: type[R], record_id: int, old_versions: Sequence[int]) -> Changed[R]:
    store = ctx.records(model)
    if not (stored := store.get(record_id)):
        raise Refusal("That has been removed.")
    check_owner(ctx, stored)
    if not record_store.restore(ctx.tx, old_versions) or not (restored := store.get(record_id)):
        raise Refusal(f"That was already undone, or {stored.record.name} has changed since, or its old name is taken.")
    ctx.notify(restored, "changed")
    return Changed(stored.record, restored)


def undo_last(ctx: ActionContext, stored: StoredRecord[R]) -> Changed[R]:
    check_owner(ctx, stored)
    if not (old_versions := record_store.last_change(ctx.tx, stored.id)):
        raise Refusal(f"{stored.record.name} has no change to take back.")
    return undo(ctx, type(stored.record), stored.id, old_versions)
