"""Characters, which nobody needs in order to play."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.core.play import proposing, records
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext, Context, in_server
from bot.core.play.options import GameOptions
from bot.core.play.records import Changed
from bot.core.rules.base import Refusal, Value
from bot.core.rules.fields import read
from bot.core.rules.names import near_miss, unknown
from bot.core.rules.scene import Record
from bot.core.store.record_store import R, StoredRecord


class Request(Value):
    """What someone typed into `/character set`."""

    name: str
    npc: bool
    typed: dict[str, Any]


class Doubt(NamedTuple):
    """A request that waits for its yes, since it is for someone else's character or nearly names one."""

    proposal_id: int
    name: str
    stored: StoredRecord[Record]
    revised: Record
    may_change: bool
    may_create: bool


def current(ctx: ActionContext, model: type[R], member: Member) -> R | None:
    stored = ctx.records(model).in_use(member.id)
    return stored.record if stored else None


def to_seat(ctx: ActionContext, model: type[R], member: Member | None, npc: str | None) -> R | None:
    """A member's current character, or an NPC's sheet. A name that has no sheet is given a plain one."""
    if member and npc:
        raise Refusal("Name a member or an NPC, not both.")
    if npc:
        records.check_not_private(ctx, model, npc)
        stored = records.look_up(ctx, model, npc)
        return stored.record if stored else read(model, {"name": npc})
    return current(ctx, model, member) if member else None


def named_or_mine(ctx: ActionContext, model: type[R], name: str | None) -> StoredRecord[R]:
    if name:
        return records.fetch(ctx, model, name)
    if not (stored := ctx.records(model).in_use(ctx.member.id)):
        raise Refusal("You have no character in use. Make one by giving /character set a name.")
    return stored


def rolling(ctx: Context, model: type[R], name: str | None) -> R | None:
    """The named character, or else the caller's own. Outside a server nobody has one."""
    if name:
        return records.fetch(in_server(ctx), model, name).record
    return current(ctx, model, ctx.member) if isinstance(ctx, ActionContext) else None


def set_(
    ctx: ActionContext, *, name: str | None, npc: bool, options: GameOptions, new_name: str | None = None
) -> Changed[Record] | Doubt:
    """Make a character, or change one. A new one comes into use, unless it is an NPC."""
    model = ctx.game.character
    renaming = {"name": new_name} if new_name else {}
    request = Request(name=name or "", npc=npc, typed=records.as_typed(ctx, model, options) | renaming)
    store = ctx.readable(model)
    if name:
        records.check_not_private(ctx, model, name)
    exact = store.named(name) if name else named_or_mine(ctx, model, None)
    if exact and exact.owner_id == ctx.member.id:
        return _change(ctx, exact, request)
    if exact:
        records.check_owner(ctx, exact)
    meant = exact or store.named(near_miss(request.name, store.names()) or "")
    if not meant and new_name:
        raise unknown(request.name, store.names(), "character", "See /character list.")
    if not meant:
        return _create(ctx, model, request)
    proposal_id = proposing.propose(ctx, request.model_dump_json().encode())
    revised = model.revised(meant.record, request.typed)
    return Doubt(
        proposal_id, request.name, meant, revised, records.may_change(ctx, meant), may_create=not (exact or new_name)
    )


def confirm(ctx: ActionContext, model: type[Record], proposal_id: int, record_id: int | None) -> Changed[Record]:
    """Carry out a request that was in doubt, on the given character or else on a new one."""
    request = Request.model_validate_json(proposing.answered(ctx, proposal_id))
    if record_id is None:
        return _create(ctx, model, request)
    if not (stored := ctx.records(model).get(record_id)):
        raise Refusal("That character has been removed.")
    records.check_owner(ctx, stored)
    ctx.notify(stored, "changed")
    return _change(ctx, stored, request)


def _create(ctx: ActionContext, model: type[Record], request: Request) -> Changed[Record]:
    stored = records.add(ctx, model.revised(None, {**request.typed, "name": request.name}))
    return Changed(None, stored if request.npc else use(ctx, model, stored.record.name))


def _change(ctx: ActionContext, stored: StoredRecord[Record], request: Request) -> Changed[Record]:
    model = type(stored.record)
    changed = records.change(ctx, stored, model.revised(stored.record, request.typed))
    if request.npc and stored.in_use and stored.owner_id == ctx.member.id:
        ctx.records(model).use(stored.owner_id, None)
        changed = replace(changed, in_use=False)
    return Changed(stored.record, changed)


def use(ctx: ActionContext, model: type[R], name: str) -> StoredRecord[R]:
    stored = records.fetch(ctx, model, name)
    if stored.owner_id != ctx.member.id:
        raise Refusal(f"{stored.record.name} is someone else's character. Make your own with /character set.")
    ctx.records(model).use(stored.owner_id, stored.id)
    return replace(stored, in_use=True)
