"""Lending garage vehicles to scenes, and taking them back."""

from collections.abc import Collection, Iterator
from typing import TypeVar

from bot.core.play import shelves
from bot.core.play.garage import find
from bot.core.play.table import Member, Table
from bot.core.rules.base import Refusal
from bot.core.rules.events import Recalled
from bot.core.rules.scene import SLOTS, InPlay, Scene, Sheet, Slot
from bot.core.rules.state import SHEETS, State
from bot.core.store import records
from bot.core.store.records import Kept

V = TypeVar("V", bound=InPlay)
S = TypeVar("S", bound=Sheet)


def borrow(table: Table, model: type[Sheet], kind: type[V], text: str, beside: Scene | None = None) -> V:
    """A copy of a vehicle for a scene. `settle_loans` marks a garage vehicle as in play."""
    sheet, kept = find(table, model, text)
    if kept and kept.channel_id:
        if not (outgoing := _in_replaced_scene(table, beside, kept.id)):
            raise shelves.InPlayElsewhere(kept)
        sheet = sheet.after(outgoing)
    vehicle = sheet.parked()
    if kept and beside and any(one.garage_id == kept.id for one in beside.vehicles):
        raise Refusal(f"{sheet.name} is one vehicle, and cannot be in the {beside.slot} twice.")
    assert isinstance(vehicle, kind)
    return vehicle.but(garage_id=kept and kept.id)


def _in_replaced_scene(table: Table, new: Scene | None, garage_id: int) -> InPlay | None:
    """A scene that gives way to a new one passes its vehicles straight on, damage and all."""
    old = table.before.scene(new.slot) if new else None
    if not new or not old or old.over or old.number == new.number:
        return None
    return next((one for one in old.vehicles if one.garage_id == garage_id), None)


def _lent(state: State, slots: Collection[Slot] = SLOTS) -> dict[int, Scene]:
    scenes = (scene for scene in reversed(state.running) if scene.slot in slots)
    return {one.garage_id: scene for scene in scenes for one in scene.vehicles if one.garage_id}


def _kept(table: Table, scene: Scene, garage_id: int) -> Kept[Sheet] | None:
    return table.shelf(next(model for model in SHEETS if model.system == scene.system)).get(garage_id)


def _copy(scene: Scene, garage_id: int) -> InPlay:
    return next(one for one in scene.vehicles if one.garage_id == garage_id)


def _returning(table: Table) -> Iterator[tuple[Kept[Sheet], Scene]]:
    """The garage vehicles that an undo or a redo puts back into play."""
    already = _lent(table.before, table.rewound)
    for garage_id, scene in _lent(table.state, table.rewound).items():
        if garage_id not in already and (kept := _kept(table, scene, garage_id)):
            yield kept, scene


def check_free_to_return(table: Table) -> None:
    for kept, _ in _returning(table):
        if kept.channel_id:
            raise Refusal(f"That cannot be done: {kept.record.name} has since been put in play in another scene.")


def unchanged_since_lent(table: Table) -> bool:
    return all(kept.record == kept.record.after(_copy(scene, kept.id)) for kept, scene in _returning(table))


def as_it_stands(table: Table, kept: Kept[S]) -> S:
    """A garage vehicle's sheet, with the damage that it has taken in any scene that it is in."""
    scene = _lent(table.elsewhere(kept.channel_id).state).get(kept.id) if kept.channel_id else None
    return kept.record.after(_copy(scene, kept.id)) if scene else kept.record


def give_back(table: Table, garage_id: int) -> None:
    """The scenes here go on with a copy that no longer belongs to the garage."""
    for scene in table.state.running:
        if any(one.garage_id == garage_id for one in scene.vehicles):
            notes = table.notes(scene)
            table.note(scene, notes._replace(recalled=(*notes.recalled, (garage_id, table.step))))
            table.tell(scene, [Recalled(vehicle=_copy(scene, garage_id).name)])
    table.reload()


def settle_loans(table: Table) -> None:
    """Claim the garage vehicles that have come into play, and send home those that have left it."""
    before, after = _lent(table.before), _lent(table.state)
    for garage_id in after.keys() - before.keys():
        if kept := _kept(table, after[garage_id], garage_id):
            _claim(table, kept, after[garage_id])
    for garage_id in before.keys() - after.keys():
        if kept := _kept(table, before[garage_id], garage_id):
            records.place(table.tx, garage_id, None)
            if not table.rewound:
                shelves.change(table, kept, kept.record.after(_as_left(table, before[garage_id], garage_id)))


def _claim(table: Table, kept: Kept[Sheet], scene: Scene) -> None:
    if kept.channel_id:
        raise shelves.InPlayElsewhere(kept)
    records.place(table.tx, kept.id, table.caller.channel_id)
    table.notify(kept, "borrowed", pinged=table.seat_of(Member(kept.owner_id, "")) in scene.seats)


def _as_left(table: Table, scene: Scene, garage_id: int) -> InPlay:
    now = table.state.scene(scene.slot)
    copies: list[InPlay] = []
    if now and now.number == scene.number:
        copies = [*now.vehicles, *(one for one in now.released if one not in scene.released)]
    return next(one for one in (*copies, *scene.vehicles) if one.garage_id == garage_id)
