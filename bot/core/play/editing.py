"""Changing a vehicle's figures, and taking one back from a scene."""

from collections.abc import Mapping
from typing import Any

from bot.core.play import loans, shelves, visit
from bot.core.play.shelves import Changed
from bot.core.play.systems import SYSTEMS, keeper, system_of
from bot.core.play.table import Table
from bot.core.rules.base import Refusal
from bot.core.rules.events import Refitted
from bot.core.rules.names import is_named
from bot.core.rules.scene import InPlay, Scene, Sheet


def edit(table: Table, name: str, options: Mapping[str, Any]) -> Changed[Sheet] | None:
    """A scene's GM changes the scene's copy. The garage's is for its owner, and for Manage Server elsewhere."""
    if all(value is None for value in options.values()):
        raise Refusal("Give at least one figure to change.")
    for scene in table.state.running:
        for vehicle in scene.vehicles:
            if table.is_gm(scene) and is_named(name, vehicle.name):
                return _edit_in_scene(table, scene, vehicle, options)
    model = system_of(table).sheet
    kept = shelves.check_named(name, shelves.fetch(table, model, name))
    shelves.check_owner(table, kept)
    changed = shelves.change(table, kept, shelves.revised(model, kept.record, options))
    table.notify(kept, "changed")
    return Changed(kept.record, changed)


def _edit_in_scene(table: Table, scene: Scene, vehicle: InPlay, options: Mapping[str, Any]) -> Changed[Sheet] | None:
    model = SYSTEMS[scene.system].sheet
    kept = table.shelf(model).get(vehicle.garage_id)
    changed = None
    if kept and kept.owner_id == table.caller.member.id:
        changed = Changed(kept.record, shelves.change(table, kept, shelves.revised(model, kept.record, options)))
        refit = changed.kept.record.given_to(vehicle)
    elif options.get("name"):
        raise Refusal(f"Only its owner can rename {vehicle.name}. As GM you can change its figures for this scene.")
    else:
        figures = shelves.as_typed(model, options)
        refit = model.revised(model.of(vehicle), figures).refitted(vehicle, figures)

    if refit != vehicle:
        changes = model.of(refit).changes_from(model.of(vehicle))
        event = Refitted(vehicle=vehicle.name, figures=tuple((one.figure, one.new) for one in changes))
        keeper(scene).carry_on(table, scene.with_vehicle(refit), [event])
    elif not changed:
        raise Refusal(f"{vehicle.name} already has those figures.")
    return changed


def recall(table: Table, name: str) -> str:
    """Bring a vehicle home from wherever it is in play, with the damage that it has taken."""
    kept = shelves.fetch(table, system_of(table).sheet, name)
    shelves.check_owner(table, kept)
    if not kept.channel_id:
        raise Refusal(f"{kept.record.name} is in the garage already.")
    if kept.channel_id == table.caller.channel_id:
        loans.give_back(table, kept.id)
    else:
        visit.visit_elsewhere(table, kept.channel_id, lambda there: loans.give_back(there, kept.id))
    return kept.record.name
