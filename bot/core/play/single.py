"""Single actions on a vehicle, which need no scene.

The name decides where the result goes: into the scene that the vehicle is in, onto its garage
sheet, or, for a catalogue name, nowhere.
"""

from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.core.play import garage, shelves
from bot.core.play.table import Table
from bot.core.rules.base import Event, Refusal, Seat
from bot.core.rules.events import Repaired
from bot.core.rules.names import find
from bot.core.rules.scene import InPlay, Scene, Sheet
from bot.core.store.records import Kept

V = TypeVar("V", bound=InPlay)


class Target(NamedTuple, Generic[V]):
    vehicle: V
    kept: Kept[Sheet] | None
    scene: Scene | None


class Done(NamedTuple):
    vehicle: InPlay
    events: Sequence[Event]
    scene: Scene | None = None
    """The scene that it was in, which has yet to take it back."""
    images: Sequence[int] = ()


def target(table: Table, model: type[Sheet], kind: type[V], text: str) -> Target[V]:
    for scene in table.state.running:
        vehicle = find(text, {one.name: one for one in scene.vehicles})
        if isinstance(vehicle, kind) and (table.is_gm(scene) or not _has_recalled(table, scene, model, text)):
            return Target(vehicle, table.shelf(model).get(vehicle.garage_id), scene)
    table.require_system(model.system)
    sheet, kept = garage.find(table, model, text)
    if kept:
        shelves.check_named(text, kept)
    parked = sheet.parked().but(garage_id=kept and kept.id)
    assert isinstance(parked, kind)
    return Target(parked, kept, None)


def _has_recalled(table: Table, scene: Scene, model: type[Sheet], name: str) -> bool:
    """Then, to its owner, the name means the vehicle in the garage and not the copy that was left behind."""
    recalled = [garage_id for garage_id, _ in table.notes(scene).recalled]
    kept = table.shelf(model).named(name) if recalled else None
    return bool(kept and kept.id in recalled and not kept.channel_id and kept.owner_id == table.caller.member.id)


def check_change(table: Table, aimed: Target[V], players: Collection[Seat | None] = (), owner: bool = True) -> None:
    """A scene's copy is its GM's to change, though an action may be open to some players or to the owner."""
    if aimed.scene:
        owns = owner and aimed.kept and aimed.kept.owner_id == table.caller.member.id
        if not (owns or table.caller.manager or (table.my_seat and table.my_seat in players)):
            if table.my_seat not in aimed.scene.seats:
                raise Refusal(f"{aimed.vehicle.name} is in a {aimed.scene.slot} here, and you are not.")
            table.as_gm(aimed.scene)
    elif aimed.kept:
        shelves.check_owner(table, aimed.kept)
        if aimed.kept.channel_id:
            raise shelves.InPlayElsewhere(aimed.kept)


def record(table: Table, aimed: Target[V], vehicle: V, events: Sequence[Event]) -> Done:
    if aimed.kept and not aimed.scene and vehicle != aimed.vehicle:
        table.notify(shelves.change(table, aimed.kept, aimed.kept.record.after(vehicle)), "changed")
    return Done(vehicle, events, aimed.scene, table.images)


def repair(table: Table, model: type[Sheet], name: str) -> Done:
    aimed = target(table, model, InPlay, name)  # type: ignore[type-abstract]
    check_change(table, aimed, owner=False)
    repaired = aimed.vehicle.repaired()
    if repaired == aimed.vehicle:
        raise Refusal(f"{repaired.name} has no damage to repair.")
    return record(table, aimed, repaired, [Repaired(vehicle=repaired.name)])
