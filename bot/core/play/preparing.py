"""Keeping prepared scenes."""

from collections.abc import Mapping
from typing import Any

from bot.core.play import garage, pace, records, scene_files, stops
from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.rules.base import Refusal
from bot.core.rules.fields import read_nested
from bot.core.rules.names import find, unique, unknown
from bot.core.rules.prepared import PreparedScene, from_sheet
from bot.core.rules.route import as_typed
from bot.core.rules.scene import Scene, Slot
from bot.core.rules.trip import MAX_STOPS, Trip, day_and_time
from bot.core.store.record_store import StoredRecord

Kept = StoredRecord[PreparedScene]


def model(ctx: ActionContext) -> type[PreparedScene]:
    return ctx.game.preparing.MODEL


def bundled(ctx: ActionContext) -> dict[str, PreparedScene]:
    return scene_files.bundled(model(ctx))


def names(ctx: ActionContext) -> list[str]:
    return list(dict.fromkeys([*ctx.readable(model(ctx)).names(), *bundled(ctx)]))


def _ready_made(text: str, scenes: Mapping[str, PreparedScene]) -> PreparedScene | None:
    return find(text, scenes) or find(f"the {text}", scenes)


def named(ctx: ActionContext, text: str) -> PreparedScene:
    """The caller's own, or else one that comes with the bot."""
    if stored := records.look_up(ctx, model(ctx), text):
        return stored.record
    if scene := _ready_made(text, bundled(ctx)):
        return scene
    records.check_not_private(ctx, model(ctx), text)
    for game in ctx.games:
        if game.prepared and _ready_made(text, scene_files.bundled(game.prepared.MODEL)):
            raise Refusal(f"That scene is for {game.title}. Manage Server can switch to it, with /redline settings.")
    raise unknown(text, names(ctx), "scene", "See /scene list.")


def start(ctx: ActionContext, scene: PreparedScene) -> None:
    ctx.games[scene.system].preparing.start(ctx, scene)
    if scene.route and isinstance(trip := ctx.channel.state.journey, Trip):
        stops.save(ctx, trip, scene.secret_stops())
        pace.set_as_prepared(ctx, trip, scene.deadline)


def keep(ctx: ActionContext, scene: PreparedScene, replace: bool = False) -> Kept:
    if not (stored := ctx.readable(type(scene)).named(scene.name)):
        return records.add(ctx, scene)
    if not replace:
        raise Refusal(f"There is already a scene called {stored.record.name}. Choose another name, or replace it.")
    return change(ctx, stored, scene)


def change(ctx: ActionContext, stored: Kept, scene: PreparedScene) -> Kept:
    records.check_owner(ctx, stored)
    ctx.notify(stored, "changed")
    return records.change(ctx, stored, scene)


def new(ctx: ActionContext, name: str) -> Kept:
    return keep(ctx, read_nested(model(ctx), {"name": name, **ctx.game.preparing.FIRST_KEYS}))


def editable(ctx: ActionContext, text: str) -> Kept:
    """One that comes with the bot is copied first."""
    scene, readable = named(ctx, text), ctx.readable(model(ctx))
    if stored := records.look_up(ctx, model(ctx), text):
        return records.check_named(text, stored)
    name = unique(scene.name, set(ctx.records(model(ctx)).names(scene.name)) - set(readable.names(scene.name)))
    return readable.named(name) or keep(ctx, scene.but(name=name))


def vehicle_keys(ctx: ActionContext, text: str) -> dict[str, Any]:
    """A garage vehicle's figures are copied in, so that the scene needs no garage and borrows nothing."""
    sheet, stored = garage.find(ctx, ctx.game.sheet, text)
    return {"name": sheet.name} | (from_sheet(sheet) if stored else {"base": sheet.name, "figures": {}})


def import_(ctx: ActionContext, content: bytes, replace: bool) -> Kept:
    keys = scene_files.parse(content, ctx.game.key)
    for vehicle in keys["vehicles"] if isinstance(keys.get("vehicles"), list) else ():
        base = vehicle.get("base") if isinstance(vehicle, dict) and "figures" not in vehicle else None
        if isinstance(base, str) and (own := ctx.records(ctx.game.sheet).named(base)):
            vehicle |= from_sheet(own.record)
    scene = read_nested(model(ctx), keys)
    ctx.game.preparing.rehearse(scene)
    ctx.output.asides += ctx.game.preparing.cautions(scene)
    return keep(ctx, scene, replace)


def save(ctx: ActionContext, name: str, replace: bool, slot: Slot | None = None) -> Kept:
    """The set-up of the chase or journey that is running here, or else of the latest."""
    newest = max(ctx.channel.state.scenes, key=lambda one: (not one.over, one.number), default=None)
    latest = as_gm(ctx, ctx.channel.latest(slot or (newest.slot if newest else "chase")))
    ctx.require_system(latest.system)
    first = _as_set_up(ctx, latest)
    if isinstance(first, Trip):
        keys = ctx.game.preparing.journey_keys(ctx, first) | _trip_keys(ctx, first)
    else:
        keys = ctx.game.preparing.keys_of(ctx, first, latest)
    keys |= {"name": name, "deadline": pace.clock_of(ctx, latest).hours or keys.get("deadline")}
    return keep(ctx, read_nested(model(ctx), {key: one for key, one in keys.items() if one is not None}), replace)


def _trip_keys(ctx: ActionContext, trip: Trip) -> dict[str, Any]:
    return {
        "about": trip.about,
        "route": as_typed(trip.route),
        "start": None if trip.starts is None else day_and_time(trip.starts),
        "stops": [{"at": round(float(stop.km), 3), "say": stop.say} for stop in stops.load(ctx, trip)][:MAX_STOPS],
    }


def _as_set_up(ctx: ActionContext, latest: Scene) -> Scene:
    """As it stood before the first move or, if NPCs made that at once, as it was first shown."""
    found = None
    for step in ctx.channel.history.line(latest.slot, latest.number, ctx.channel.row.live[latest.slot]):
        scene = ctx.channel.scene_at(latest.slot, step)
        if found and (scene.has_set_out if isinstance(scene, Trip) else ctx.game.preparing.has_begun(scene)):
            break
        found = scene
    assert found
    return found
