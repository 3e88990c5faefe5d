"""The garage beside the catalogue, and lending its vehicles to scenes."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from bot.play import shelves
from bot.play.table import Table
from bot.rules.base import Refusal, listed
from bot.rules.names import LABEL, tidy, unknown
from bot.rules.scene import TITLES, InPlay, Scene, Sheet
from bot.rules.state import SHEETS, State
from bot.store import records
from bot.store.records import Kept

S = TypeVar("S", bound=Sheet)
V = TypeVar("V", bound=InPlay)

PAGE = 15


class Found(NamedTuple, Generic[S]):
    sheet: S
    kept: Kept[S] | None = None
    """None for a vehicle from the catalogue."""


class Listing(NamedTuple):
    vehicles: list[Found[Sheet]]
    page: int
    pages: int


def find(table: Table, model: type[S], text: str) -> Found[S]:
    if kept := shelves.look_up(table, model, text):
        return Found(kept.record, kept)
    if sheet := model.from_catalogue(text):
        return Found(sheet)
    for other in SHEETS:
        if other is not model and (other.from_catalogue(text) or shelves.look_up(table, other, text)):
            name, theirs, ours = text.partition(LABEL)[0], TITLES[other.system], TITLES[model.system]
            raise Refusal(f"{name} is a {theirs} vehicle, and this game is {ours}. See /vehicle list.")
    if 0 < len(alike := [name for name, one in model.catalogue().items() if one.matches(text)]) <= 6:
        guesses = listed([*table.shelf(model).names(text, 3), *alike], "or")
        raise Refusal(f"Which vehicle is “{tidy(text)}”? Did you mean {guesses}?")
    raise unknown(text, [*table.shelf(model).names(), *model.catalogue()], "vehicle", "See /vehicle list.")


def listing(table: Table, model: type[Sheet], search: str, source: str, page: int) -> Listing:
    """A page of the garage followed by the catalogue."""
    shelf = table.shelf(model)
    stock = [Found(sheet) for sheet in model.catalogue().values() if source != "garage" and sheet.matches(search)]
    kept = 0 if source == "catalogue" else shelf.count(search)
    pages = max(1, -(-(kept + len(stock)) // PAGE))
    start = (min(page, pages) - 1) * PAGE
    own = [Found(one.record, one) for one in shelf.page(search, start, PAGE)] if start < kept else []
    return Listing([*own, *stock[max(0, start - kept) :]][:PAGE], min(page, pages), pages)


def add(table: Table, model: type[S], name: str, base: str, mods: str | None) -> Found[S]:
    """A new, undamaged vehicle like one in the catalogue or the garage."""
    sheet = find(table, model, base).sheet
    sheet = sheet.after(sheet.parked().repaired())
    mods = mods and " ".join([*getattr(sheet, "mods", ()), mods])
    return create(table, model, {"name": name, "mods": mods}, sheet.without_unexported())


def create(table: Table, model: type[S], options: Mapping[str, Any], like: S | None = None) -> Found[S]:
    kept = shelves.add(table, shelves.revised(model, like, options))
    return Found(kept.record, kept)


def edit(table: Table, model: type[S], name: str, options: Mapping[str, Any]) -> Found[S]:
    kept = shelves.fetch(table, model, name)
    shelves.check_owner(table, kept)
    if all(value is None for value in options.values()):
        raise Refusal("Give at least one figure to change.")
    kept = shelves.change(table, kept, shelves.revised(model, kept.record, options))
    return Found(kept.record, kept)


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
