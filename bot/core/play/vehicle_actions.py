"""Single actions on a vehicle, which need no scene.

The name decides where the result goes: into the scene that the vehicle is in, onto its garage
sheet, or, for a catalogue name, nowhere.
"""

from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.core.play import garage, records
from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm, is_gm
from bot.core.rules.base import Event, Refusal, Seat
from bot.core.rules.events import Repaired
from bot.core.rules.names import find
from bot.core.rules.scene import Scene, VehicleInPlay, VehicleSheet
from bot.core.store.record_store import StoredRecord

V = TypeVar("V", bound=VehicleInPlay)


class Target(NamedTuple, Generic[V]):
    vehicle: V
    stored: StoredRecord[VehicleSheet] | None
    scene: Scene | None


class Done(NamedTuple):
    vehicle: VehicleInPlay
    events: Sequence[Event]
    scene: Scene | None = None
    """The scene that it was in, which has yet to take it back."""
    old_versions: Sequence[int] = ()


def target(ctx: ActionContext, model: type[VehicleSheet], kind: type[V], text: str) -> Target[V]:
    for scene in ctx.channel.state.running:
        vehicle = find(text, {one.name: one for one in scene.vehicles})
        if isinstance(vehicle, kind) and (is_gm(ctx, scene) or not _has_recalled(ctx, scene, model, text)):
            return Target(vehicle, ctx.records(model).get(vehicle.garage_id), scene)
    ctx.require_system(model.system)
    sheet, stored = garage.find(ctx, model, text)
    if stored:
        records.check_named(text, stored)
    parked = sheet.parked().but(garage_id=stored.id if stored else None)
    assert isinstance(parked, kind)
    return Target(parked, stored, None)


def _has_recalled(ctx: ActionContext, scene: Scene, model: type[VehicleSheet], name: str) -> bool:
    """Then, to its owner, the name means the vehicle in the garage and not the copy that was left behind."""
    recalled = [garage_id for garage_id, _ in ctx.channel.notes(scene).recalled]
    stored = ctx.records(model).named(name) if recalled else None
    return bool(stored and stored.id in recalled and not stored.channel_id and stored.owner_id == ctx.member.id)


def check_change(
    ctx: ActionContext, aimed: Target[V], players: Collection[Seat | None] = (), owner: bool = True
) -> None:
    """A scene's copy is its GM's to change, though an action may be open to some players or to the owner."""
    if aimed.scene:
        owns = owner and aimed.stored and aimed.stored.owner_id == ctx.member.id
        if not (owns or ctx.caller.manager or (ctx.my_seat and ctx.my_seat in players)):
            if ctx.my_seat not in aimed.scene.seats:
                raise Refusal(f"{aimed.vehicle.name} is in a {aimed.scene.slot} here, and you are not.")
            as_gm(ctx, aimed.scene)
    elif aimed.stored:
        records.check_owner(ctx, aimed.stored)
        if aimed.stored.channel_id:
            raise records.InPlayElsewhere(aimed.stored)


def record(ctx: ActionContext, aimed: Target[V], vehicle: V, events: Sequence[Event]) -> Done:
    """Save the changed vehicle to the garage, unless it is in a scene."""
    if aimed.stored and not aimed.scene and vehicle != aimed.vehicle:
        ctx.notify(records.change(ctx, aimed.stored, aimed.stored.record.after(vehicle)), "changed")
    return Done(vehicle, events, aimed.scene, ctx.output.old_versions)


def repair(ctx: ActionContext, *, name: str) -> Done:
    aimed = target(ctx, ctx.game.sheet, VehicleInPlay, name)  # type: ignore[type-abstract]
    check_change(ctx, aimed, owner=False)
    repaired = aimed.vehicle.repaired()
    if repaired == aimed.vehicle:
        raise Refusal(f"{repaired.name} has no damage to repair.")
    return record(ctx, aimed, repaired, [Repaired(vehicle=repaired.name)])
