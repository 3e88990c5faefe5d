"""Starting a prepared scene, and making one from a chase that was run."""

from typing import Any

from bot.core.play.context import ActionContext
from bot.core.play.permissions import opened
from bot.core.rules.events import Began, TurnOpened
from bot.core.rules.scene import Side, as_text, other
from bot.games.foresight.play import chases, journeys
from bot.games.foresight.play.cautions import about_crashes
from bot.games.foresight.rules import prepared
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant, Switches
from bot.games.foresight.rules.journey.state import Journey
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.prepared import Prepared
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.skills import query
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.rules.vehicle import Vehicle

MODEL = Prepared
FIRST_KEYS = {
    "vehicles": [
        {"name": "Getaway", "base": "car", "side": "quarry", "players": True},
        {"name": "Unit", "base": "police car", "side": "pursuers"},
    ]
}


def rehearse(scene: Prepared) -> None:
    if scene.route:
        scene.journey()
    else:
        scene.rehearsed(Switches())


def cautions(scene: Prepared) -> list[str]:
    return [doubt for pcs in dict.fromkeys(one.skill for one in scene.vehicles) if pcs and (doubt := query(pcs))]


def start(ctx: ActionContext, scene: Prepared) -> None:
    if scene.route:
        journeys.carry_on(ctx, opened(ctx, scene.journey()), [Began(slot="journey")])
        return
    run = Run(opened(ctx, Chase(switches=ctx.settings_of(Switches))), ctx.dice)
    scene.set_up(run)
    about_crashes(ctx, run.chase, run.chase.entrants)
    chases.record(ctx, run.chase, [Began(slot="chase"), *run.events, TurnOpened(turn=1)])


def has_begun(chase: Chase) -> bool:
    return chase.turn > 1 or any(one.moved for one in chase.entrants)


def keys_of(ctx: ActionContext, chase: Chase, latest: Chase) -> dict[str, Any]:
    route = [dict(place) | {"terrain": TERRAINS[place.terrain].name} for place in (chase.place, *chase.ahead) if place]
    return {
        "about": chase.about,
        "range": chase.gaps[0] if chase.gaps else None,
        "terrain": chase.terrain,
        "deadline": latest.deadline,
        "vehicles": [_vehicle_keys(ctx, chase, one, latest) for one in chase.entrants],
        "places": route,
    }


def journey_keys(ctx: ActionContext, journey: Journey) -> dict[str, Any]:
    party_side: Side = "pursuers" if journey.quarry else "quarry"
    vehicles = [_common_keys(ctx, one) | {"side": party_side, "players": True} for one in journey.group]
    if rival := journey.rival:
        speed = None if rival.steady is None else float(rival.steady)
        vehicles.append(_common_keys(ctx, rival) | {"side": other(party_side), "speed": speed, "hasty": rival.hasty})
    gap = float(journey.gap) if rival else None
    return {"vehicles": vehicles, "gap": gap, "familiar": journey.navigator is None, "spares": journey.spares}


def _common_keys(ctx: ActionContext, vehicle: Vehicle) -> dict[str, Any]:
    garaged = ctx.records(Sheet).get(vehicle.garage_id)
    return prepared.described(vehicle, garaged.record if garaged else None) | {
        "name": vehicle.name,
        "skill": vehicle.driver.driving_pcs,
        "crew": [_hand_keys(one) for one in vehicle.crew if one.seat is None and one.name],
    }


def _vehicle_keys(ctx: ActionContext, chase: Chase, entrant: Entrant, latest: Chase) -> dict[str, Any]:

    crewed = latest.has(entrant.id) and latest[entrant.id].carries_members
    ranges = [pair.range for pair in chase.pairs if pair.pursuer == entrant.id]
    if ranges and any(one.moved for one in chase.entrants) and chase.gaps:
        ranges = [chase.gaps[0]]
    return _common_keys(ctx, entrant) | {
        "side": entrant.side,
        "players": crewed or (chase.prepared and entrant.open),
        "npc": entrant.style,
        "range": min(*ranges, 6) if ranges else None,
        "terrain": entrant.terrain if entrant.own_terrain else None,
        "weapon": str(entrant.spare_weapon) if entrant.spare_weapon else None,
    }


def _hand_keys(person: Person) -> dict[str, Any]:
    weapon = str(person.weapon) if person.weapon else None
    return {"name": person.name, "role": person.role, "weapon": weapon, "skills": as_text(person.skills)}
