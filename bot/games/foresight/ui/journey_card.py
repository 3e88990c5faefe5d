"""How a journey stands, and its buttons."""

from fractions import Fraction
from typing import Literal

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions
from bot.core.play.views import View
from bot.core.rules.base import Seat
from bot.core.rules.route import Route, between, length
from bot.core.ui.boards import Board
from bot.core.ui.cards import Button, Menu, Option, Row, details, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.pictures import route_map
from bot.core.ui.scenes import End
from bot.core.ui.text import bold, clip, count, duration, escaped, figure, km
from bot.core.ui.voice import Voice
from bot.games.foresight.play import journeys, pursuit
from bot.games.foresight.play.options import Leg
from bot.games.foresight.rules.journey.legs import leg_task
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Party
from bot.games.foresight.rules.ratings import PACES
from bot.games.foresight.rules.rolls import spread
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.ui import terms
from bot.games.foresight.ui.journey_story import HALTS
from bot.games.foresight.ui.pictures import fill

STRETCHES_SHOWN = 6
MOST_WITH_SPEEDS = 25
REPAIR_HOURS = (1, 2, 4, 8, 24, 72)
Verb = Literal["leg", "hasty", "onward", "rest", "driver", "pace", "repair", "chase", "let-go"]

_ASKED_TO = {
    "leg": "set out on the next leg",
    "rest": "rest, or change drivers (`/travel driver`)",
    "driver": "choose a new driver (`/travel driver`)",
    "repair": "say how long the repair takes",
    "wrecked": "swap the vehicle (`/travel gm vehicle`) or end the journey",
    "landing": "try the landing again",
    "contact": "start the chase or let the quarry go",
}


def stretches(party: Party, route: Route, most: int) -> str:
    entries = []
    for stretch in route[:most]:
        net = party.in_terrain(stretch.terrain)
        mode = net.mode.name if len(party.specs.modes) > 1 else None
        name = TERRAINS[stretch.terrain].name
        typed = "" if stretch.typed in ("", name) else f" (“{escaped(clip(stretch.typed, 24))}”)"
        speeds = terms.speeds(net, party.pace) if len(route[:most]) <= MOST_WITH_SPEEDS else None
        entries.append(details([f"{km(stretch.km)} {name}{typed}", speeds, mode]))
    return lines(*entries, f"and {len(route) - most} more" if len(route) > most else None)


def _party(journey: Journey, party: Party, voice: Voice) -> str:
    people = []
    for person in party.crew:
        role = "navigator" if person.id == journey.navigator and person.role != "driver" else person.role
        fatigue = f"{figure(person.fatigue_left)} fatigue left" if party.specs.on_foot else None
        who = voice.player(person.who)
        people.append(details([f"{role.capitalize()}: {who}", terms.condition(person.wounds, person=True), fatigue]))
    if not journey.over:
        task = party.driving(party.current_mode)
        left = f"{duration(party.hours_left)} left of WP {party.driver.willpower}" if party.hours_left else "spent"
        people[0] = details([people[0], f"PCS {task.pcs}{' (default)' if task.assumed else ''}", left])
    state = details([bold(party.name), terms.condition(party.hull), party.pace if party.specs.on_foot else None])
    return lines(f"🔵 {state}", *people)


def _quarry(party: Party, quarry: Party) -> str:
    return details(
        [
            f"🔴 {bold(quarry.name)} is {km(quarry.km - party.km)} ahead",
            terms.condition(quarry.hull),
            HALTS[quarry.halt] if quarry.halt else None,
            None if quarry.steady is None else f"steady at {figure(quarry.steady)} km/h",
        ]
    )


def _standing(journey: Journey, voice: Voice) -> str:
    party, quarry, tally = journey.party, journey.quarry, journey.tally
    if journey.over:
        incidents = [
            count(n, noun)
            for n, noun in ((tally.delays, "delay"), (tally.lost, "wrong turning"), (tally.mishaps, "serious mishap"))
            if n
        ]
        return paragraphs(
            lines(
                f"**The journey is over** · {km(party.km)} in {duration(journey.clock)}",
                details([count(tally.legs, "leg"), count(tally.rests, "rest"), *(incidents or ["no incidents"])]),
            ),
            _party(journey, party, voice),
        )
    ahead = tuple(between(journey.route, party.km))
    return paragraphs(
        f"**{km(journey.km_left)} to go** of {km(length(journey.route))} · clock {duration(journey.clock)}",
        lines(_party(journey, party, voice), _quarry(party, quarry) if quarry else None),
        lines("Ahead:", stretches(party, ahead, STRETCHES_SHOWN)) if ahead else None,
    )


def _rows(journey: Journey, voice: Voice, edition: str) -> list[Row]:
    def id_(verb: Verb) -> Travel:
        return Travel(edition=edition, moment=journey.moment, verb=verb)

    party, need = journey.party, journey.need
    relief = [Option(f"{voice.label(one.who)} drives", str(one.id)) for one in party.crew if one.id in party.relief()]
    drivers = [Menu("Change drivers", id_("driver"), relief)] if relief else []
    rest = Button(f"Rest {REST_HOURS} h", id_("rest"), "primary" if need == "rest" else "secondary")
    if need == "leg":
        mishap = spread(leg_task(journey, party).sc)[10]
        hasty = [] if party.specs.on_foot else [Button(f"Hasty leg · mishap {mishap}%", id_("hasty"))]
        paces = [
            Option(
                f"{p.name.capitalize()} · {p.speed} km/h · {p.fatigue(party.driver.load)} fatigue an hour",
                p.name,
                chosen=p.name == party.pace,
            )
            for p in PACES.values()
        ]
        legs = [Button("Next leg", id_("leg"), "primary"), *hasty, Button("Keep going", id_("onward"))]
        tired = [rest] if party.driver.hours_driven or party.driver.fatigue_spent else []
        return [[*legs, *tired], *([Menu("Pace", id_("pace"), paces)] if party.specs.on_foot else drivers)]
    if need == "repair":
        return [
            Menu(
                "GM: the repair takes…", id_("repair"), [Option(duration(hours), str(hours)) for hours in REPAIR_HOURS]
            )
        ]
    fixed: dict[str, list[Row]] = {
        "rest": [[rest, Button("Rest and keep going", id_("onward"))], *drivers],
        "driver": [*drivers],
        "landing": [[Button("Land", id_("leg"), "primary")]],
        "contact": [[Button("Start the chase", id_("chase"), "primary"), Button("End the pursuit", id_("let-go"))]],
        "wrecked": [[Button("End the journey", End(slot="journey", edition=edition), "danger")]],
    }
    return fixed.get(need, [])


def board(journey: Journey, view: View, voice: Voice, only: Seat | None) -> Board:
    bands = [
        (
            one.km,
            TERRAINS[one.terrain].name.replace("vegetation", "veg."),
            fill(one.terrain),
        )
        for one in journey.route
    ]
    picture = route_map(bands, [(one.name, one.km) for one in journey.vehicles])
    if journey.over:
        return Board(_standing(journey, voice), picture=picture)
    awaited = [f"**Waiting for {voice.seat(seat)} to {_ASKED_TO[journey.need]}.**" for seat in view.waiting.now]
    return Board(
        _standing(journey, voice),
        lines(*awaited) or "The chase is on.",
        _rows(journey, voice, view.edition),
        picture=picture,
    )


class Travel(Control):
    tag = "travel"

    edition: str
    moment: str
    verb: Verb

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        scenes.still_at(ctx, "journey", self.edition, self.moment)
        match self.verb:
            case "leg" | "hasty" | "onward":
                options = GameOptions(Leg(hasty=self.verb == "hasty"))
                journeys.leg(ctx, roll=None, onward=self.verb == "onward", options=options)
            case "rest":
                journeys.rest(ctx, hours=None)
            case "driver":
                crew = ctx.running(Journey).party.crew
                journeys.take_wheel(ctx, next(one for one in crew if one.id == int(answers.picked)))
            case "pace":
                journeys.set_pace(ctx, answers.picked)
            case "repair":
                journeys.repair(ctx, Fraction(answers.picked))
            case "chase":
                pursuit.give_chase(ctx)
            case "let-go":
                journeys.let_go(ctx)
