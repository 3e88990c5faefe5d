"""Characters, which nobody needs in order to play."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from bot.core.play import proposing, shelves
from bot.core.play.shelves import Changed
from bot.core.play.table import Member, Table
from bot.core.rules.base import Refusal, Value
from bot.core.rules.names import near_miss
from bot.core.rules.scene import Record
from bot.core.store.records import Kept, R


class Request(Value):
    """What someone typed into `/character set`."""

    name: str
    npc: bool
    options: dict[str, Any]


class Doubt(NamedTuple):
    """A request that waits for its yes, since it is for someone else's character or nearly names one."""

    proposal_id: int
    name: str
    kept: Kept[Record]
    revised: Record
    may_change: bool
    may_create: bool


def current(table: Table, model: type[R], member: Member) -> R | None:
    kept = table.shelf(model).in_use(member.id)
    return kept.record if kept else None


def named_or_mine(table: Table, model: type[R], name: str | None) -> Kept[R]:
    if name:
        return shelves.fetch(table, model, name)
    if not (kept := table.shelf(model).in_use(table.caller.member.id)):
        raise Refusal("You have no character in use. Make one by giving /character set a name.")
    return kept


def set_(
    table: Table, model: type[Record], name: str | None, npc: bool, options: Mapping[str, Any]
) -> Changed[Record] | Doubt:
    """Make a character, or change one. A new one comes into use, unless it is an NPC."""
    shelf = table.readable(model)
    if name:
        shelves.check_not_private(table, model, name)
    exact = shelf.named(name) if name else named_or_mine(table, model, None)
    request = Request(name=name or "", npc=npc, options=dict(options))
    if exact and exact.owner_id == table.caller.member.id:
        return _change(table, exact, request)
    if exact:
        shelves.check_owner(table, exact)
    meant = exact or shelf.named(near_miss(request.name, shelf.names()) or "")
    if not meant:
        return _create(table, model, request)
    proposal_id = proposing.propose(table, request.model_dump_json().encode())
    revised = shelves.revised(model, meant.record, options)
    return Doubt(proposal_id, request.name, meant, revised, shelves.may_change(table, meant), may_create=not exact)


def confirm(table: Table, model: type[Record], proposal_id: int, record_id: int | None) -> Changed[Record]:
    """Carry out a request that was in doubt, on the given character or else on a new one."""
    request = Request.model_validate_json(proposing.answered(table, proposal_id))
    if record_id is None:
        return _create(table, model, request)
    if not (kept := table.shelf(model).get(record_id)):
        raise Refusal("That character has been removed.")
    shelves.check_owner(table, kept)
    table.notify(kept, "changed")
    return _change(table, kept, request)


def _create(table: Table, model: type[Record], request: Request) -> Changed[Record]:
    kept = shelves.add(table, shelves.revised(model, None, {**request.options, "name": request.name}))
    return Changed(None, kept if request.npc else use(table, model, kept.record.name))


def _change(table: Table, kept: Kept[Record], request: Request) -> Changed[Record]:
    model = type(kept.record)
    changed = shelves.change(table, kept, shelves.revised(model, kept.record, request.options))
    if request.npc and kept.in_use and kept.owner_id == table.caller.member.id:
        table.shelf(model).use(kept.owner_id, None)
        changed = replace(changed, in_use=False)
    return Changed(kept.record, changed)


def use(table: Table, model: type[R], name: str) -> Kept[R]:
    kept = shelves.fetch(table, model, name)
    if kept.owner_id != table.caller.member.id:
        raise Refusal(f"{kept.record.name} is someone else's character. Make your own with /character set.")
    table.shelf(model).use(kept.owner_id, kept.id)
    return replace(kept, in_use=True)
