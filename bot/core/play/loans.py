"""Lending garage vehicles to scenes, and taking them back."""

from collections.abc import Collection, Iterator
from typing import TypeVar

from bot.core.play import records
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.garage import find
from bot.core.rules.base import Refusal
from bot.core.rules.events import Recalled
from bot.core.rules.scene import SLOTS, Scene, Slot, VehicleInPlay, VehicleSheet
from bot.core.rules.state import State
from bot.core.store import record_store
from bot.core.store.record_store import StoredRecord

V = TypeVar("V", bound=VehicleInPlay)


def borrow(ctx: ActionContext, model: type[VehicleSheet], kind: type[V], text: str, beside: Scene | None = None) -> V:
    """A copy of a vehicle for a scene. `settle_loans` marks a garage vehicle as in play."""
    sheet, stored = find(ctx, model, text)
    if stored and stored.channel_id:
        if not (outgoing := _in_replaced_scene(ctx, beside, stored.id)):
            raise records.InPlayElsewhere(stored)
        sheet = sheet.after(outgoing)
    vehicle = sheet.parked()
    if stored and beside and any(one.garage_id == stored.id for one in beside.vehicles):
        raise Refusal(f"{sheet.name} is one vehicle, and cannot be in the {beside.slot} twice.")
    assert isinstance(vehicle, kind)
    return vehicle.but(garage_id=stored and stored.id)


def _in_replaced_scene(ctx: ActionContext, new: Scene | None, garage_id: int) -> VehicleInPlay | None:
    """A scene that gives way to a new one passes its vehicles straight on, damage and all."""
    old = ctx.channel.before.scene(new.slot) if new else None
    if not new or not old or old.over or old.number == new.number:
        return None
    return next((one for one in old.vehicles if one.garage_id == garage_id), None)


def _lent(state: State, slots: Collection[Slot] = SLOTS) -> dict[int, Scene]:
    scenes = (scene for scene in reversed(state.running) if scene.slot in slots)
    return {one.garage_id: scene for scene in scenes for one in scene.vehicles if one.garage_id}


def _stored_records(ctx: ActionContext, scene: Scene, garage_id: int) -> StoredRecord[VehicleSheet] | None:
    return ctx.records(ctx.games[scene.system].sheet).get(garage_id)


def _copy(scene: Scene, garage_id: int) -> VehicleInPlay:
    return next(one for one in scene.vehicles if one.garage_id == garage_id)


def _returning(ctx: ActionContext) -> Iterator[tuple[StoredRecord[VehicleSheet], Scene]]:
    """The garage vehicles that an undo or a redo puts back into play."""
    already = _lent(ctx.channel.before, ctx.output.rewound)
    for garage_id, scene in _lent(ctx.channel.state, ctx.output.rewound).items():
        if garage_id not in already and (stored := _stored_records(ctx, scene, garage_id)):
            yield stored, scene


def check_free_to_return(ctx: ActionContext) -> None:
    for stored, _ in _returning(ctx):
        if stored.channel_id:
            raise Refusal(f"That cannot be done: {stored.record.name} has since been put in play in another scene.")


def unchanged_since_lent(ctx: ActionContext) -> bool:
    return all(stored.record == stored.record.after(_copy(scene, stored.id)) for stored, scene in _returning(ctx))


def give_back(ctx: ActionContext, garage_id: int) -> None:
    """The scenes here go on with a copy that no longer belongs to the garage."""
    for scene in ctx.channel.state.running:
        if any(one.garage_id == garage_id for one in scene.vehicles):
            notes = ctx.channel.notes(scene)
            ctx.channel.note(scene, notes._replace(recalled=(*notes.recalled, (garage_id, ctx.channel.step))))
            ctx.output.tell(scene, [Recalled(vehicle=_copy(scene, garage_id).name)])
    ctx.channel.reload()


def settle_loans(ctx: ActionContext) -> None:
    """Claim the garage vehicles that have come into play, and send home those that have left it."""
    before, after = _lent(ctx.channel.before), _lent(ctx.channel.state)
    for garage_id in after.keys() - before.keys():
        if stored := _stored_records(ctx, after[garage_id], garage_id):
            _claim(ctx, stored, after[garage_id])
    for garage_id in before.keys() - after.keys():
        if stored := _stored_records(ctx, before[garage_id], garage_id):
            record_store.place(ctx.tx, garage_id, None)
            if not ctx.output.rewound:
                records.change(ctx, stored, stored.record.after(_as_left(ctx, before[garage_id], garage_id)))


def _claim(ctx: ActionContext, stored: StoredRecord[VehicleSheet], scene: Scene) -> None:
    if stored.channel_id:
        raise records.InPlayElsewhere(stored)
    record_store.place(ctx.tx, stored.id, ctx.caller.channel_id)
    ctx.notify(stored, "borrowed", pinged=ctx.channel.seat_of(Member(stored.owner_id, "")) in scene.seats)


def _as_left(ctx: ActionContext, scene: Scene, garage_id: int) -> VehicleInPlay:
    now = ctx.channel.state.scene(scene.slot)
    copies: list[VehicleInPlay] = []
    if now and now.number == scene.number:
        copies = [*now.vehicles, *(one for one in now.released if one not in scene.released)]
    return next(one for one in (*copies, *scene.vehicles) if one.garage_id == garage_id)
