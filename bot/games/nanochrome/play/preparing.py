"""Starting a prepared scene, and making one from a chase that was run."""

from typing import Any

from bot.core.play.context import ActionContext
from bot.core.play.permissions import opened
from bot.core.rules.events import Began
from bot.core.rules.prepared import from_sheet
from bot.games.nanochrome.play import chases, journeys
from bot.games.nanochrome.rules.chase import USUAL_ROUNDS, Chase, Entrant
from bot.games.nanochrome.rules.journey import Journey
from bot.games.nanochrome.rules.people import Person
from bot.games.nanochrome.rules.prepared import Hand, Prepared
from bot.games.nanochrome.rules.vehicles import CATALOGUE, Figures, Sheet

MODEL = Prepared
FIRST_KEYS = {
    "vehicles": [
        {"name": "Getaway", "base": "Van", "side": "quarry", "players": True, "weapon": "pistol"},
        {"name": "Patrol", "base": "Road Car", "side": "pursuers"},
    ]
}


def rehearse(scene: Prepared) -> None:
    if scene.route:
        scene.journey()
    else:
        scene.set_up(Chase())


def cautions(scene: Prepared) -> list[str]:
    spare = [place.name for place in scene.places[scene.rounds :]]
    return [f"There is one place a round, so the chase ends before {spare[0]}."] if spare else []


def start(ctx: ActionContext, scene: Prepared) -> None:
    if scene.route:
        journeys.carry_on(ctx, opened(ctx, scene.journey()), [Began(slot="journey")])
        return
    chase, events = scene.set_up(opened(ctx, Chase()))
    chases.carry_on(ctx, chase, [Began(slot="chase"), *events])


def has_begun(chase: Chase) -> bool:
    return chase.turn > 1


def keys_of(ctx: ActionContext, chase: Chase, latest: Chase) -> dict[str, Any]:
    return {
        "about": chase.about,
        "deadline": latest.deadline,
        "rounds": latest.rounds or USUAL_ROUNDS,
        "traffic": chase.traffic,
        "tight_streets": chase.tight,
        "vehicles": [_vehicle_keys(one) for one in chase.entrants],
        "places": [dict(place) | {"name": place.name[:60]} for place in (chase.place, *chase.ahead) if place],
    }


def journey_keys(ctx: ActionContext, journey: Journey) -> dict[str, Any]:
    return {"vehicles": [_vehicle_keys(Entrant(**dict(journey.party), side="quarry"))], "limit": journey.limit}


def _vehicle_keys(entrant: Entrant) -> dict[str, Any]:
    sheet = Sheet.of(entrant).but(loaded=False)
    stock = [name for name, one in CATALOGUE.items() if Figures.given(Sheet.of(one.parked())) == sheet.given()]
    if entrant.unmanned and not stock:
        return _keys(entrant) | from_sheet(sheet) | {"base": "Surveillance Drone"}
    return _keys(entrant) | (
        {"base": entrant.name if entrant.name in stock else stock[0]} if stock else from_sheet(sheet)
    )


def _keys(entrant: Entrant) -> dict[str, Any]:
    return {
        "name": entrant.name,
        "side": entrant.side,
        "players": entrant.players,
        "escort": entrant.escort,
        "rigged": entrant.link is not None,
        "loaded": entrant.loaded,
        "weapon": str(entrant.spare_weapon) if entrant.spare_weapon else None,
        "crew": [_hand_keys(one, one == entrant.driver) for one in entrant.crew if one.seat is None and one.name],
    }


def _hand_keys(person: Person, drives: bool) -> dict[str, Any]:
    traits = person.model_dump(include=set(Hand.model_fields), exclude_defaults=True)
    return traits | {
        "role": "driver" if drives else "passenger",
        "weapon": str(person.weapon) if person.weapon else None,
    }
