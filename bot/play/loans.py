"""Lending garage vehicles to scenes, and taking them back."""

from typing import TypeVar

from bot.play import shelves
from bot.play.garage import find
from bot.play.table import Table
from bot.rules.base import Refusal
from bot.rules.scene import InPlay, Scene, Sheet
from bot.rules.state import SHEETS, State
from bot.store import records

V = TypeVar("V", bound=InPlay)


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


def _lent(state: State) -> dict[int, Scene]:
    return {one.garage_id: scene for scene in reversed(state.running) for one in scene.vehicles if one.garage_id}


def settle_loans(table: Table) -> None:
    """Claim the garage vehicles that have come into play, and send home those that have left it."""
    before, after = _lent(table.before), _lent(table.state)
    for garage_id in before.keys() ^ after.keys():
        scene = before.get(garage_id) or after[garage_id]
        kept = table.shelf(next(model for model in SHEETS if model.system == scene.system)).get(garage_id)
        if not kept:
            continue
        if garage_id in after and kept.channel_id:
            raise shelves.InPlayElsewhere(kept)
        records.place(table.tx, garage_id, table.caller.channel_id if garage_id in after else None)
        if garage_id in before and not table.restored:
            shelves.change(table, kept, kept.record.after(_as_left(table, scene, garage_id)))


def _as_left(table: Table, scene: Scene, garage_id: int) -> InPlay:
    now = table.state.scene(scene.slot)
    copies: list[InPlay] = []
    if now and now.number == scene.number:
        copies = [*now.vehicles, *(one for one in now.released if one not in scene.released)]
    return next(one for one in (*copies, *scene.vehicles) if one.garage_id == garage_id)
