"""House rule H2: a chase runs through a list of places, one a turn, and stays at the last."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.rules.base import Refusal
from bot.core.rules.fields import read
from bot.core.rules.names import EMOJI, fold, tidy
from bot.core.rules.prepared import MAX_PLACES
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.decision import Answer, Decision, of_drivers
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant, Place
from bot.games.foresight.rules.ratings import permitted
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain, terrain_in

EXAMPLE = "High Street: urban; Fish market: urban, hazard -1, no turning, Ice and crates; Coast road: road"
SHORT_EXAMPLE = "Docks: urban; Bridge: road"

_HAZARD = re.compile(r"(?:([+-]?\d+) )?hazard(?:ous)? ?[:=]? ?([+-]?\d+)?")
_AFTER_THE_NAME = re.compile(r"[:,(]| [-–—] ")
_NO_TURNING = re.compile(r"(no|nowhere to|no room to|can'?t|cannot) turn(s|ing)?")


def read_places(text: str, terrain: str) -> tuple[Place, ...]:
    """One place a line, or parted by semicolons. One with no terrain has that of the place before it."""
    pieces = [piece for piece in map(tidy, re.split(r"[;\n]", text)) if piece]
    if not 0 < len(pieces) <= MAX_PLACES:
        raise Refusal(f"Give 1 to {MAX_PLACES} places, like {EXAMPLE}")
    places: list[Place] = []
    for piece in pieces:
        try:
            places.append(_read_place(piece, places[-1].terrain if places else terrain))
        except Refusal as unclear:
            raise Refusal(f"In “{piece[:60]}”: {unclear} Write places like {SHORT_EXAMPLE}") from None
    return tuple(places)


def _read_place(text: str, terrain: str) -> Place:
    # A server's emoji has colons of its own.
    mark = _AFTER_THE_NAME.search(EMOJI.sub(lambda emoji: "e" * len(emoji[0]), text))
    name, rest = (text[: mark.start()], text[mark.end() :]) if mark else (text, "")
    hazard, turning, has_terrain = 0, True, False
    words: list[str] = []
    for place, detail in enumerate(part.strip() for part in rest.split(",")):
        bare = fold(detail).strip(".!() ")
        if found := _HAZARD.fullmatch(bare):
            hazard = -abs(int((found[1] or found[2] or "1")[:4]))
        elif _NO_TURNING.fullmatch(bare):
            turning = False
        elif bare and not place:
            terrain, has_terrain = read_terrain(bare), True
        elif bare and not (words or has_terrain) and (named := terrain_in(bare)):
            terrain, has_terrain = named, True
        elif bare:
            words.append(detail)
    if not rest:
        terrain = terrain_in(name) or terrain
    typed = {"name": name, "terrain": terrain, "hazard": hazard, "turning": turning, "about": ", ".join(words)}
    return read(Place, typed)


def shut_out(chase: Chase, place: Place) -> list[Entrant]:
    """Those that cannot enter it. A vehicle with a terrain of its own keeps that."""
    return [one for one in chase.running() if not one.own_terrain and not permitted(one.specs, place.terrain)]


def impassable(chase: Chase) -> bool:
    """Whether nobody on either side can enter the next place."""
    return bool(chase.ahead) and len(shut_out(chase, chase.ahead[0])) == len(chase.running())


def enter_next(run: Run) -> None:
    """A pursuer that cannot follow drops out, and a quarry that cannot go on is cornered."""
    place, *further = run.chase.ahead
    if place != run.chase.place:
        run.tell(events.PlaceEntered(name=place.name, about=place.about))
    for entrant in shut_out(run.chase, place):
        run.take_out(entrant.id, "cornered" if entrant.side == "quarry" else "blocked")
    for entrant in run.chase.running():
        if not entrant.own_terrain:
            run.put(entrant.but(terrain=place.terrain))
    run.chase = run.chase.but(place=place, ahead=tuple(further), terrain=place.terrain)


def set_places(run: Run, places: Sequence[Place], now: bool) -> None:
    """Replace the places ahead and, with `now`, this turn's as well."""
    run.chase = run.chase.but(ahead=tuple(places))
    run.tell(events.PlacesChanged(how="set"))
    if now:
        for entrant in shut_out(run.chase, places[0]):
            entrant.in_terrain(places[0].terrain)  # It says why not.
        enter_next(run)


def skip(run: Run) -> None:
    if not run.chase.ahead:
        raise Refusal("No place lies ahead.")
    run.chase = run.chase.but(ahead=run.chase.ahead[1:])
    run.tell(events.PlacesChanged(how="skipped"))


def repeat(run: Run) -> None:
    chase = run.chase
    if not chase.ahead:
        raise Refusal("No place lies ahead, so the chase stays here anyway.")
    if len(chase.ahead) >= MAX_PLACES:
        raise Refusal(f"There can be {MAX_PLACES} places ahead at most.")
    here = chase.place or Place(name=TERRAINS[chase.terrain].name.capitalize(), terrain=chase.terrain)
    here = here.but(terrain=chase.terrain)
    run.chase = chase.but(place=here, ahead=(here, *chase.ahead))
    run.tell(events.PlacesChanged(how="repeated"))


def asked(chase: Chase) -> list[Decision]:
    return of_drivers("place", chase.running()[:1]) if chase.contested and impassable(chase) else []


def legal(decision: Decision) -> list["Divert"]:
    return [Divert(decision.person.id, stay=False), Divert(decision.person.id, stay=True)]


@dataclass(frozen=True)
class Divert(Answer):
    """The GM's word when nobody can enter the next place: pass it by, or stay here for a turn."""

    answers = "place"

    stay: bool

    def play(self, run: Run) -> None:
        (repeat if self.stay else skip)(run)
