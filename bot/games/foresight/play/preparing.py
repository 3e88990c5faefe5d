"""Keeping prepared scenes, and starting one."""

from typing import Any

from bot.core.play import garage, records
from bot.core.play.context import ActionContext
from bot.core.play.pace import clock_of
from bot.core.play.permissions import as_gm, opened
from bot.core.rules.base import Refusal
from bot.core.rules.events import Began, TurnOpened
from bot.core.rules.fields import read_nested
from bot.core.rules.names import find, unique, unknown
from bot.core.rules.scene import as_text
from bot.core.store.record_store import StoredRecord
from bot.games.foresight.play import cautions, chases, scene_files
from bot.games.foresight.rules import prepared
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant, Switches
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.prepared import Prepared
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.terrain import TERRAINS


def names(ctx: ActionContext) -> list[str]:
    ctx.require_system("foresight")
    return list(dict.fromkeys([*ctx.readable(Prepared).names(), *scene_files.bundled()]))


def named(ctx: ActionContext, text: str) -> Prepared:
    """The caller's own, or else one that comes with the bot."""
    ctx.require_system("foresight")
    if stored := records.look_up(ctx, Prepared, text):
        return stored.record
    if scene := find(text, scene_files.bundled()):
        return scene
    records.check_not_private(ctx, Prepared, text)
    raise unknown(text, names(ctx), "scene", "See /scene list.")


def keep(ctx: ActionContext, scene: Prepared, replace: bool = False) -> StoredRecord[Prepared]:
    ctx.require_system("foresight")
    if not (stored := ctx.readable(Prepared).named(scene.name)):
        return records.add(ctx, scene)
    if not replace:
        raise Refusal(f"There is already a scene called {stored.record.name}. Choose another name, or replace it.")
    return change(ctx, stored, scene)


def change(ctx: ActionContext, stored: StoredRecord[Prepared], scene: Prepared) -> StoredRecord[Prepared]:
    records.check_owner(ctx, stored)
    ctx.notify(stored, "changed")
    return records.change(ctx, stored, scene)


def new(ctx: ActionContext, name: str) -> StoredRecord[Prepared]:
    """It begins as the simplest chase there is, so that it can be played at every stage."""
    party = {"name": "Getaway", "base": "car", "side": "quarry", "players": True}
    police = {"name": "Unit", "base": "police car", "side": "pursuers"}
    return keep(ctx, read_nested(Prepared, {"name": name, "vehicles": [party, police]}))


def editable(ctx: ActionContext, text: str) -> StoredRecord[Prepared]:
    """One that comes with the bot is copied first."""
    scene = named(ctx, text)
    if stored := records.look_up(ctx, Prepared, text):
        return records.check_named(text, stored)
    own = ctx.readable(Prepared).names(scene.name)
    name = unique(scene.name, set(ctx.records(Prepared).names(scene.name)) - set(own))
    return ctx.readable(Prepared).named(name) or keep(ctx, scene.but(name=name))


def vehicle_keys(ctx: ActionContext, text: str) -> dict[str, Any]:
    """A garage vehicle's figures are copied in, so that the scene needs no garage and borrows nothing."""
    sheet, stored = garage.find(ctx, Sheet, text)
    return {"name": sheet.name} | (prepared.from_sheet(sheet) if stored else {"base": sheet.name, "figures": {}})


def import_(ctx: ActionContext, content: bytes, replace: bool) -> StoredRecord[Prepared]:
    keys = scene_files.parse(content)
    for vehicle in keys["vehicles"] if isinstance(keys.get("vehicles"), list) else ():
        base = vehicle.get("base") if isinstance(vehicle, dict) and "figures" not in vehicle else None
        if isinstance(base, str) and (own := ctx.records(Sheet).named(base)):
            vehicle |= prepared.from_sheet(own.record)
    scene = read_nested(Prepared, keys)
    scene.rehearsed(Switches())
    cautions.about_skills(ctx, *(one.skill for one in scene.vehicles))
    return keep(ctx, scene, replace)


def start(ctx: ActionContext, scene: Prepared) -> None:
    ctx.require_system("foresight")
    run = Run(opened(ctx, Chase(switches=ctx.settings_of(Switches))), ctx.dice)
    scene.set_up(run)
    cautions.about_crashes(ctx, run.chase, run.chase.entrants)
    chases.record(ctx, run.chase, [Began(slot="chase"), *run.events, TurnOpened(turn=1)])


def save(ctx: ActionContext, name: str, replace: bool) -> StoredRecord[Prepared]:
    """The set-up of this channel's latest chase."""
    latest = as_gm(ctx, ctx.channel.latest("chase"))
    if not isinstance(latest, Chase):
        raise Refusal("Only a ForeSight chase can be saved.")
    chase = _as_set_up(ctx, latest)
    route = [dict(place) | {"terrain": TERRAINS[place.terrain].name} for place in (chase.place, *chase.ahead) if place]
    keys = {
        "name": name,
        "about": chase.about,
        "range": chase.gaps[0] if chase.gaps else None,
        "terrain": chase.terrain,
        "deadline": clock_of(ctx, latest).hours or latest.deadline,
        "vehicles": [_vehicle_keys(ctx, chase, one, latest) for one in chase.entrants],
        "places": route,
    }
    return keep(ctx, read_nested(Prepared, {key: one for key, one in keys.items() if one is not None}), replace)


def _as_set_up(ctx: ActionContext, latest: Chase) -> Chase:
    """As it stood before the first move or, if NPCs made that at once, as it was first shown."""
    states = []
    step = ctx.channel.row.live["chase"]
    while step >= latest.number:
        states.append(step)
        step = ctx.channel.history.step(step).back.get("chase", 0)
    found = None
    for step in reversed(states):
        chase = ctx.channel.scene_at("chase", step)
        assert isinstance(chase, Chase)
        if found and (chase.turn > 1 or any(one.moved for one in chase.entrants)):
            break
        found = chase
    assert found
    return found


def _vehicle_keys(ctx: ActionContext, chase: Chase, entrant: Entrant, latest: Chase) -> dict[str, Any]:
    garaged = ctx.records(Sheet).get(entrant.garage_id)
    crewed = latest.has(entrant.id) and latest[entrant.id].carries_members
    ranges = [pair.range for pair in chase.pairs if pair.pursuer == entrant.id]
    if ranges and any(one.moved for one in chase.entrants) and chase.gaps:
        ranges = [chase.gaps[0]]
    return prepared.described(entrant, garaged.record if garaged else None) | {
        "name": entrant.name,
        "side": entrant.side,
        "players": crewed or (chase.prepared and entrant.open),
        "skill": entrant.driver.driving_pcs,
        "npc": entrant.style,
        "range": min(*ranges, 6) if ranges else None,
        "terrain": entrant.terrain if entrant.own_terrain else None,
        "weapon": str(entrant.spare_weapon) if entrant.spare_weapon else None,
        "crew": [_hand_keys(one) for one in entrant.crew if one.seat is None and one.name],
    }


def _hand_keys(person: Person) -> dict[str, Any]:
    weapon = str(person.weapon) if person.weapon else None
    return {"name": person.name, "role": person.role, "weapon": weapon, "skills": as_text(person.skills)}
