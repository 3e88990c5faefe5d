"""Changing a vehicle's figures, and taking one back from a scene."""

from collections.abc import Mapping
from typing import Any

from bot.core.play import execution, loans, records
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions
from bot.core.play.permissions import is_gm
from bot.core.play.records import Changed
from bot.core.rules.base import Refusal
from bot.core.rules.events import Refitted
from bot.core.rules.names import is_named
from bot.core.rules.scene import Scene, VehicleInPlay, VehicleSheet


def edit(ctx: ActionContext, *, name: str, new_name: str | None, options: GameOptions) -> Changed[VehicleSheet] | None:
    """A scene's GM changes the scene's copy. The garage's is for its owner, and for Manage Server elsewhere."""
    renaming = {"name": new_name} if new_name else {}
    if not renaming and not any(one.given() for one in options.each):
        raise Refusal("Give at least one figure to change.")
    for scene in ctx.channel.state.running:
        for vehicle in scene.vehicles:
            if is_gm(ctx, scene) and is_named(name, vehicle.name):
                typed = records.as_typed(ctx, ctx.games[scene.system].sheet, options)
                return _edit_in_scene(ctx, scene, vehicle, typed | renaming)
    model = ctx.game.sheet
    stored = records.check_named(name, records.fetch(ctx, model, name))
    records.check_owner(ctx, stored)
    typed = records.as_typed(ctx, model, options) | renaming
    changed = records.change(ctx, stored, model.revised(stored.record, typed))
    ctx.notify(stored, "changed")
    return Changed(stored.record, changed)


def _edit_in_scene(
    ctx: ActionContext, scene: Scene, vehicle: VehicleInPlay, typed: Mapping[str, Any]
) -> Changed[VehicleSheet] | None:
    model = ctx.games[scene.system].sheet
    stored = ctx.records(model).get(vehicle.garage_id)
    changed = None
    if stored and stored.owner_id == ctx.member.id:
        changed = Changed(stored.record, records.change(ctx, stored, model.revised(stored.record, typed)))
        refit = changed.stored.record.given_to(vehicle)
    elif "name" in typed:
        raise Refusal(f"Only its owner can rename {vehicle.name}. As GM you can change its figures for this scene.")
    else:
        refit = model.revised(model.of(vehicle), typed).refitted(vehicle, typed)

    if refit != vehicle:
        changes = model.of(refit).changes_from(model.of(vehicle))
        event = Refitted(vehicle=vehicle.name, figures=tuple((one.figure, one.new) for one in changes))
        ctx.use_cases(scene).carry_on(ctx, scene.with_vehicle(refit), [event])
    elif not changed:
        raise Refusal(f"{vehicle.name} already has those figures.")
    return changed


def recall(ctx: ActionContext, *, name: str) -> str:
    """Bring a vehicle home from wherever it is in play, with the damage that it has taken."""
    stored = records.fetch(ctx, ctx.game.sheet, name)
    records.check_owner(ctx, stored)
    if not stored.channel_id:
        raise Refusal(f"{stored.record.name} is in the garage already.")
    if stored.channel_id == ctx.caller.channel_id:
        loans.give_back(ctx, stored.id)
    else:
        execution.execute_elsewhere(ctx, stored.channel_id, lambda there: loans.give_back(there, stored.id))
    return stored.record.name
