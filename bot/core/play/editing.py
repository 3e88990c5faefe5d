"""Changing a vehicle's figures, and taking one back from a scene."""

from collections.abc import Mapping
from typing import Any

from bot.core.play import execution, loans, records
from bot.core.play.context import ActionContext
from bot.core.play.records import Changed
from bot.core.play.systems import SYSTEMS, keeper, system_of
from bot.core.rules.base import Refusal
from bot.core.rules.events import Refitted
from bot.core.rules.names import is_named
from bot.core.rules.scene import Scene, VehicleInPlay, VehicleSheet


def edit(ctx: ActionContext, name: str, options: Mapping[str, Any]) -> Changed[VehicleSheet] | None:
    """A scene's GM changes the scene's copy. The garage's is for its owner, and for Manage Server elsewhere."""
    if all(value is None for value in options.values()):
        raise Refusal("Give at least one figure to change.")
    for scene in ctx.state.running:
        for vehicle in scene.vehicles:
            if ctx.is_gm(scene) and is_named(name, vehicle.name):
                return _edit_in_scene(ctx, scene, vehicle, options)
    model = system_of(ctx).sheet
    stored = records.check_named(name, records.fetch(ctx, model, name))
    records.check_owner(ctx, stored)
    changed = records.change(ctx, stored, records.revised(model, stored.record, options))
    ctx.notify(stored, "changed")
    return Changed(stored.record, changed)


def _edit_in_scene(
    ctx: ActionContext, scene: Scene, vehicle: VehicleInPlay, options: Mapping[str, Any]
) -> Changed[VehicleSheet] | None:
    model = SYSTEMS[scene.system].sheet
    stored = ctx.records(model).get(vehicle.garage_id)
    changed = None
    if stored and stored.owner_id == ctx.caller.member.id:
        changed = Changed(stored.record, records.change(ctx, stored, records.revised(model, stored.record, options)))
        refit = changed.stored.record.given_to(vehicle)
    elif options.get("name"):
        raise Refusal(f"Only its owner can rename {vehicle.name}. As GM you can change its figures for this scene.")
    else:
        figures = records.as_typed(model, options)
        refit = model.revised(model.of(vehicle), figures).refitted(vehicle, figures)

    if refit != vehicle:
        changes = model.of(refit).changes_from(model.of(vehicle))
        event = Refitted(vehicle=vehicle.name, figures=tuple((one.figure, one.new) for one in changes))
        keeper(scene).carry_on(ctx, scene.with_vehicle(refit), [event])
    elif not changed:
        raise Refusal(f"{vehicle.name} already has those figures.")
    return changed


def recall(ctx: ActionContext, name: str) -> str:
    """Bring a vehicle home from wherever it is in play, with the damage that it has taken."""
    stored = records.fetch(ctx, system_of(ctx).sheet, name)
    records.check_owner(ctx, stored)
    if not stored.channel_id:
        raise Refusal(f"{stored.record.name} is in the garage already.")
    if stored.channel_id == ctx.caller.channel_id:
        loans.give_back(ctx, stored.id)
    else:
        execution.execute_elsewhere(ctx, stored.channel_id, lambda there: loans.give_back(there, stored.id))
    return stored.record.name
