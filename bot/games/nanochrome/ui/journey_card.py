"""A journey's card, and its estimate."""

from fractions import Fraction
from typing import Literal

from bot.core.play import scenes
from bot.core.play.context import ActionContext, Context
from bot.core.play.options import NO_OPTIONS, GameOptions
from bot.core.play.vehicle_actions import repair
from bot.core.play.views import View
from bot.core.rules.base import Seat, listed
from bot.core.ui.boards import Board
from bot.core.ui.cards import Button, Card, details, in_groups, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.pictures import route_map
from bot.core.ui.story import small
from bot.core.ui.text import bold, count, duration, km, percent
from bot.core.ui.trips import heading
from bot.core.ui.vehicle_actions import result
from bot.core.ui.voice import Voice
from bot.games.nanochrome.play import journeys
from bot.games.nanochrome.play.options import JourneyStart, Leg
from bot.games.nanochrome.rules.journey import REST_HOURS, SHIFT_HOURS, SHORT_LEG, Journey
from bot.games.nanochrome.ui.sheets import state


def _speed(journey: Journey) -> str:
    return f"{journey.speed:,} km/h{', the limit' if journey.speed < journey.party.top_speed else ''}"


def board(journey: Journey, view: View, voice: Voice, only: Seat | None) -> Board:
    vehicle = journey.party
    fills = ("road", "sand", "green", "water", "marsh")
    labels = list(dict.fromkeys(one.terrain for one in journey.route))
    styles = {label: (label, fills[place % len(fills)]) for place, label in enumerate(labels)}
    picture = route_map(journey.route, styles.__getitem__, [(vehicle.name, journey.km)])
    people = (voice.player(one.who, f"{one.left} HP" if one.lost else None) for one in vehicle.crew)
    party = lines(details([f"🔵 {bold(vehicle.name)}", *people]), state(vehicle))
    if journey.over:
        return Board(paragraphs(details([heading(journey), count(journey.rests, "rest")]), party), picture=picture)
    driven = vehicle.driver.hours_driven
    shift = f"{duration(driven)} at the wheel without a break" if driven else None
    standing = paragraphs(
        lines(heading(journey), f"{duration(journey.hours_left)} more at {_speed(journey)}"), lines(party, shift)
    )
    if not view.waiting.now:
        return Board(standing, "The chase is on.", picture=picture)
    asked_to, buttons = _next(journey, Travel(edition=view.edition, moment=journey.moment, verb="leg"))
    awaited = f"**Waiting for {listed(map(voice.seat, view.waiting.now))} to {asked_to}.**"
    hint = f"{SHIFT_HOURS} h at the wheel calls for a Constitution roll. A rest or a change of drivers avoids it."
    return Board(
        standing, lines(awaited, small(hint if journey.rolls_left else None)), in_groups(buttons, 3), picture=picture
    )


def _next(journey: Journey, leg: "Travel") -> tuple[str, list[Button]]:
    vehicle = journey.party
    if vehicle.out_of_service:
        return "repair it, or swap it (`/travel gm vehicle`)", [
            Button("Repair (GM)", leg.but(verb="repair"), "primary")
        ]
    free = vehicle.wheel_is_free and not vehicle.link
    relief = [Button("Take the wheel", leg.but(verb="wheel"))] * (free or any(one.seat for one in vehicle.riders))
    if not vehicle.driver.able:
        return "choose a new driver (`/travel driver`)", relief
    buttons = [Button("Next leg", leg, "primary")]
    if journey.rolls_left and vehicle.driver.hours_driven + SHORT_LEG < SHIFT_HOURS:
        buttons.append(Button(f"Drive {SHORT_LEG} h", leg.but(verb="short")))
    if journey.rolls_left:
        buttons.append(Button("Keep going", leg.but(verb="onward")))
    if vehicle.driver.hours_driven:
        buttons.append(Button(f"Rest {REST_HOURS} h", leg.but(verb="rest")))
    return "set out on the next leg", [*buttons, *relief]


class Travel(Control):
    tag = "leg"
    edition: str
    moment: str
    verb: Literal["leg", "short", "onward", "rest", "wheel", "repair"]

    def press(self, ctx: ActionContext, answers: Answers) -> Card | None:
        journey = scenes.still_at(ctx, "journey", self.edition, self.moment)
        match self.verb:
            case "leg" | "short" | "onward":
                options = GameOptions(Leg(hours=Fraction(SHORT_LEG) if self.verb == "short" else None))
                journeys.leg(ctx, roll=None, onward=self.verb == "onward", options=options)
            case "rest":
                journeys.rest(ctx, hours=None)
            case "wheel":
                journeys.change_driver(ctx, member=None, options=NO_OPTIONS)
            case "repair":
                return result(ctx, repair(ctx, name=journey.vehicles[0].name))
        return None


def estimate_card(ctx: Context, *, vehicle: str, route: str, options: GameOptions) -> Card:
    estimate = journeys.estimate(ctx, vehicle, route, options.of(JourneyStart))
    journey = estimate.journey
    rolls = (
        f"{count(journey.rolls_left, 'Constitution roll')} against {journey.difficulty}, one for each "
        f"{SHIFT_HOURS} h at the wheel: {percent(estimate.stamina)} each. "
        f"A failure costs {REST_HOURS} h of rest."
    )
    return Card(
        lines(
            f"{bold(journey.party.name)} · {km(journey.km_left)}",
            f"**{duration(journey.hours_left)}** at {_speed(journey)}",
            rolls if journey.rolls_left else "No Constitution roll is needed.",
        ),
        public=True,
    )
