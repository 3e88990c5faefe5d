"""NanoChrome's chases and journeys as cards."""

from bot.core.play import scenes
from bot.core.play.context import ActionContext, Context
from bot.core.play.options import NO_OPTIONS, GameOptions
from bot.core.play.views import View
from bot.core.rules.base import Seat, listed
from bot.core.rules.route import length
from bot.core.ui.boards import Board
from bot.core.ui.cards import Button, Card, details, in_groups, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.pictures import route_map
from bot.core.ui.scenes import End
from bot.core.ui.text import SIDE_MARKS, bold, clip, count, duration, km, percent
from bot.core.ui.voice import Voice
from bot.games.nanochrome.play import chases, journeys
from bot.games.nanochrome.play.options import JourneyStart
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.journey import REST_HOURS, SHIFT_HOURS, Journey
from bot.games.nanochrome.rules.vehicles import SPEEDS
from bot.games.nanochrome.ui.sheets import state
from bot.games.nanochrome.ui.story import modifiers, verdict


def chase_board(chase: Chase, view: View, voice: Voice, only: Seat | None) -> Board:
    conditions = [
        f"traffic caps speed at {SPEEDS[chase.traffic].name}" if chase.traffic else None,
        ("tight streets" if chase.tight else ""),
    ]
    entrants = [
        lines(
            f"{SIDE_MARKS[one.side]} {bold(clip(one.name, 40))} · {voice.player(one.driver.who)}",
            state(one),
        )
        for one in chase.entrants
    ]
    title = "**The chase is over**" if chase.over else "**Verdict**" if chase.settled else "**A tie**"
    standing = paragraphs(lines(details([title, *conditions]), *map(verdict, chase.verdicts())), lines(*entrants))
    if chase.over:
        return Board(standing)
    if not (rolling := chase.to_roll()):
        again = Button("Verdict again", VerdictAgain(edition=view.edition, moment=chase.moment))
        hint = "Play obstacles, shots and collisions with `/vehicle`. The GM can then ask again, or end the chase."
        return Board(standing, hint, tools=[again, Button("End the chase", End(slot="chase", edition=view.edition))])
    buttons = [
        Button(
            f"Roll for {clip(one.name, 24)} · {', '.join(modifiers(one.driving()))}",
            BreakTie(edition=view.edition, moment=chase.moment, place=chase.entrants.index(one)),
            "primary",
        )
        for one in rolling
        if only in (None, chase.gm, one.driver.seat)
    ]
    awaited = f"**Waiting for {listed(map(voice.seat, sorted(view.waiting.now)))} to make a driving roll.**"
    return Board(standing, awaited, in_groups(buttons, 4))


class BreakTie(Control):
    tag = "tie"

    edition: str
    moment: str
    place: int

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        chase = scenes.still_at(ctx, "chase", self.edition, self.moment)
        chases.roll(ctx, chase.vehicles[self.place].name)


class VerdictAgain(Control):
    tag = "verdict"

    edition: str
    moment: str

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        scenes.still_at(ctx, "chase", self.edition, self.moment)
        chases.verdict_again(ctx)


def _speed(journey: Journey) -> str:
    return f"{journey.speed:,} km/h{', the limit' if journey.speed < journey.party.top_speed else ''}"


def journey_board(journey: Journey, view: View, voice: Voice, only: Seat | None) -> Board:
    vehicle = journey.party
    fills = ("road", "sand", "green", "water", "marsh")
    labels = list(dict.fromkeys(one.terrain for one in journey.route))
    bands = [(one.km, one.terrain, fills[labels.index(one.terrain) % len(fills)]) for one in journey.route]
    picture = route_map(bands, [(vehicle.name, journey.km)])
    party = lines(f"🔵 {bold(vehicle.name)} · {voice.player(vehicle.driver.who)}", state(vehicle))
    if journey.over:
        title = (
            f"**The journey is over** · {km(journey.km)} in {duration(journey.clock)} · {count(journey.rests, 'rest')}"
        )
        return Board(paragraphs(title, party), picture=picture)
    title = f"**{km(journey.km_left)} to go** of {km(length(journey.route))} · clock {duration(journey.clock)}"
    leg = NextLeg(edition=view.edition, moment=journey.moment)
    buttons = [Button("Next leg", leg, "primary")]
    buttons += [Button("Keep going", leg.but(onward=True))] if journey.rolls_left else []
    return Board(
        paragraphs(lines(title, f"{duration(journey.hours_left)} more at {_speed(journey)}"), party),
        f"**Waiting for {listed(map(voice.seat, view.waiting.now))} to set out on the next leg.**",
        [buttons],
        picture=picture,
    )


class NextLeg(Control):
    tag = "leg"

    edition: str
    moment: str
    onward: bool = False

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        scenes.still_at(ctx, "journey", self.edition, self.moment)
        journeys.leg(ctx, roll=None, onward=self.onward, options=NO_OPTIONS)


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
