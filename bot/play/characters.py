"""Characters, which nobody needs in order to play."""

from collections.abc import Mapping
from typing import Any

from bot.play import shelves
from bot.play.table import Member, Table
from bot.rules.base import Refusal
from bot.store.records import Kept, R


def current(table: Table, model: type[R], member: Member) -> R | None:
    kept = table.shelf(model).in_use(member.id)
    return kept.record if kept else None


def named_or_mine(table: Table, model: type[R], name: str | None) -> Kept[R]:
    if name:
        return shelves.fetch(table, model, name)
    if not (kept := table.shelf(model).in_use(table.caller.member.id)):
        raise Refusal("You have no character in use. Make one by giving /character set a name.")
    return kept


def set_(table: Table, model: type[R], name: str | None, npc: bool, options: Mapping[str, Any]) -> Kept[R]:
    """Make a character, or change one. A new one comes into use, unless it is an NPC."""
    shelf = table.shelf(model)
    kept = shelf.named(name) if name else named_or_mine(table, model, None)
    if kept:
        shelves.check_owner(table, kept)
        return shelves.change(table, kept, shelves.revised(model, kept.record, options))
    kept = shelves.add(table, shelves.revised(model, None, {**options, "name": name}))
    return kept if npc else use(table, model, kept.record.name)


def use(table: Table, model: type[R], name: str) -> Kept[R]:
    kept = shelves.fetch(table, model, name)
    if kept.owner_id != table.caller.member.id:
        raise Refusal(f"{kept.record.name} is someone else's character. Make your own with /character set.")
    table.shelf(model).use(kept)
    return named_or_mine(table, model, None)
