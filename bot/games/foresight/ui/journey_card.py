"""How a journey stands."""

from bot.core.play.views import View
from bot.core.rules.base import Seat, listed
from bot.core.rules.events import Began, Travelled
from bot.core.rules.route import Route, between
from bot.core.ui.boards import Board
from bot.core.ui.cards import details, lines, paragraphs
from bot.core.ui.pictures import route_map
from bot.core.ui.story import small
from bot.core.ui.text import SIDE_MARKS, bold, clip, count, duration, escaped, figure, km
from bot.core.ui.trips import heading
from bot.core.ui.voice import Voice
from bot.games.foresight.rules.journey.events import PursuitChanged, Rerouted
from bot.games.foresight.rules.journey.state import Group, Journey, Party
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.ui import journey_controls, terms
from bot.games.foresight.ui.journey_story import HALTS
from bot.games.foresight.ui.pictures import fill

STRETCHES_SHOWN = 6
MOST_WITH_SPEEDS = 25
MOST_NAMED = 16
"""With more people than this, the card names only the drivers."""


_ASKED_TO = {
    "leg": "set out on the next leg",
    "rest": "rest, or change drivers (`/travel driver`)",
    "driver": "choose a new driver (`/travel driver`)",
    "repair": "see to the repair",
    "wrecked": "swap the vehicle (`/travel gm vehicle`) or end the journey",
    "landing": "try the landing again",
    "contact": "start the chase, or end the pursuit",
}


def stretches(group: Group, route: Route, most: int) -> str:
    """Each has the speeds of whichever vehicle is the slowest there."""
    entries = []
    for stretch in route[:most]:
        party = min(group, key=lambda one: one.in_terrain(stretch.terrain).speeds(one.pace)) if group[1:] else group[0]
        net = party.in_terrain(stretch.terrain)
        mode = net.mode.name if len(party.specs.modes) > 1 else None
        name = TERRAINS[stretch.terrain].name
        typed = "" if stretch.typed in ("", name) else f" (“{escaped(clip(stretch.typed, 24))}”)"
        place = f" to {bold(clip(stretch.to, 24))}" if stretch.to else ""
        speeds = terms.speeds(net, party.pace) if len(route[:most]) <= MOST_WITH_SPEEDS else None
        entries.append(details([f"{km(stretch.km)} {name}{typed}{place}", speeds, mode]))
    return lines(*entries, f"and {len(route) - most} more" if len(route) > most else None)


def _people(journey: Journey, party: Party, voice: Voice, in_full: bool) -> list[str]:
    people, guide = [], journey.guide
    for person in party.crew if in_full else party.crew[:1]:
        role = "navigator" if person == guide and person.role != "driver" else person.role
        fatigue = f"{figure(person.fatigue_left)} fatigue left" if party.specs.on_foot else None
        who = voice.player(person.who)
        people.append(details([f"{role.capitalize()}: {who}", terms.condition(person.wounds, person=True), fatigue]))
    if not journey.over and party.steady is None:
        task = party.driving(party.current_mode)
        left = f"{duration(party.hours_left)} left of WP {party.driver.willpower}" if party.hours_left else "spent"
        people[0] = details([people[0], f"PCS {task.pcs}{' (default)' if task.assumed else ''}", left])
    return people if in_full or not party.crew[1:] else [*people, f"and {count(len(party.crew) - 1, 'other')}"]


def _title(journey: Journey, party: Party) -> str:
    flees = party is not journey.pursuer if journey.pursuer else party is journey.quarry
    name = f"{SIDE_MARKS['quarry' if flees else 'pursuers']} {bold(party.name)}"
    if party is journey.rival:
        name += f" is {km(journey.gap)} {'behind' if journey.pursuer else 'ahead'}"
    return details(
        [
            name,
            terms.condition(party.hull),
            HALTS[party.halt] if party.halt else None,
            party.pace if party.specs.on_foot else None,
            "hasty" if party.hasty else None,
            None if party.steady is None else f"steady at {figure(party.steady)} km/h",
        ]
    )


def _standing(journey: Journey, voice: Voice, in_full: bool) -> str:
    in_full = in_full or len(journey.travellers) <= MOST_NAMED
    parties = lines(*(lines(_title(journey, one), *_people(journey, one, voice, in_full)) for one in journey.vehicles))
    tally = journey.tally
    if journey.over:
        incidents = [
            count(n, noun)
            for n, noun in ((tally.delays, "delay"), (tally.lost, "wrong turning"), (tally.mishaps, "serious mishap"))
            if n
        ]
        summary = details([count(tally.legs, "leg"), count(tally.rests, "rest"), *(incidents or ["no incidents"])])
        return paragraphs(lines(heading(journey), summary), parties)
    guide, ahead = journey.guide, tuple(between(journey.route, journey.covered))
    country = details(
        [
            f"Unfamiliar country: {voice.who(guide.who, 'the driver')} navigates" if guide else None,
            None if journey.spares else "Short of spares",
        ]
    )
    return paragraphs(
        lines(heading(journey), country),
        parties,
        lines("Ahead:", stretches(journey.group, ahead, STRETCHES_SHOWN)) if ahead else None,
    )


def _style(terrain: str) -> tuple[str, str]:
    return TERRAINS[terrain].name.replace("vegetation", "veg."), fill(terrain)


def _awaited(journey: Journey, view: View, voice: Voice) -> str:
    if not view.waiting.now:
        return "The chase is on."
    who, need = listed(map(voice.seat, sorted(view.waiting.now)), "or"), journey.need
    stopped = journey.convoy and need in ("repair", "wrecked")
    hint = f"The GM can leave {escaped(journey.held_up.name)} behind, with `/travel gm leave`." if stopped else None
    asked_to = "start the chase" if need == "contact" and journey.pursuer else _ASKED_TO[need]
    return lines(f"**Waiting for {who} to {asked_to}.**", small(hint))


def board(journey: Journey, view: View, voice: Voice, only: Seat | None) -> Board:

    rival = [(journey.rival.name, journey.rival.km)] if journey.rival else []
    picture = route_map(journey.route, _style, [(journey.name, journey.covered), *rival])._replace(
        hunted=bool(journey.pursuer)
    )
    standing = _standing(journey, voice, in_full=only is not None and len(journey.travellers) <= 2 * MOST_NAMED)
    if journey.over:
        return Board(standing, picture=picture)
    rows, tools = journey_controls.rows(journey, voice, view.edition), journey_controls.seats(journey, view.edition)
    moved = any(isinstance(event, Began | Travelled | Rerouted | PursuitChanged) for event in view.events)
    return Board(standing, _awaited(journey, view, voice), rows, tools, picture, moved or journey.rival is not None)
