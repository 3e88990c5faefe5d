"""NanoChrome's chases and journeys as cards."""

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.execution import View
from bot.core.rules.base import Seat, listed
from bot.core.rules.route import length
from bot.core.ui.boards import Board, answer, board
from bot.core.ui.cards import Button, Card, details, lines, paragraphs, route
from bot.core.ui.pictures import route_map
from bot.core.ui.presses import Press, pressed
from bot.core.ui.text import SIDE_MARKS, Voice, bold, clip, count, duration, km, modifiers, percent
from bot.games.nanochrome.play import chases, journeys
from bot.games.nanochrome.play.journeys import Estimate
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.journey import REST_HOURS, SHIFT_HOURS, Journey
from bot.games.nanochrome.rules.vehicles import SPEEDS
from bot.games.nanochrome.ui.sheets import state
from bot.games.nanochrome.ui.story import verdict


@board.register
def _(chase: Chase, view: View, voice: Voice, only: Seat | None) -> Board:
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
        again = Button("Verdict again", route("verdict", view.edition, chase.moment))
        hint = "Play obstacles, shots and collisions with `/vehicle`. The GM can then ask again, or end the chase."
        return Board(standing, hint, tools=[again, Button("End the chase", route("end", "chase", view.edition))])
    buttons = [
        Button(
            f"Roll for {clip(one.name, 24)} · {', '.join(modifiers(one.driving()))}",
            route("tie", view.edition, chase.moment, chase.entrants.index(one)),
            "primary",
        )
        for one in rolling
        if only in (None, chase.gm, one.driver.seat)
    ]
    awaited = f"**Waiting for {listed(map(voice.seat, sorted(view.waiting.now)))} to make a driving roll.**"
    return Board(standing, awaited, [buttons[start : start + 4] for start in range(0, len(buttons), 4)])


@pressed("tie")
def _tie(ctx: ActionContext, press: Press) -> None:
    chase = scenes.still_at(ctx, "chase", press.args[0], press.args[1])
    chases.roll(ctx, chase.vehicles[int(press.args[2])].name)


@pressed("verdict")
def _verdict(ctx: ActionContext, press: Press) -> None:
    scenes.still_at(ctx, "chase", press.args[0], press.args[1])
    chases.verdict_again(ctx)


def _speed(journey: Journey) -> str:
    return f"{journey.speed:,} km/h{', the limit' if journey.speed < journey.party.top_speed else ''}"


@board.register
def _(journey: Journey, view: View, voice: Voice, only: Seat | None) -> Board:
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
    buttons = [Button("Next leg", route("trip", view.edition, journey.moment, "leg"), "primary")]
    buttons += (
        [Button("Keep going", route("trip", view.edition, journey.moment, "onward"))] if journey.rolls_left else []
    )
    return Board(
        paragraphs(lines(title, f"{duration(journey.hours_left)} more at {_speed(journey)}"), party),
        f"**Waiting for {listed(map(voice.seat, view.waiting.now))} to set out on the next leg.**",
        [buttons],
        picture=picture,
    )


@pressed("trip")
def _trip(ctx: ActionContext, press: Press) -> None:
    scenes.still_at(ctx, "journey", press.args[0], press.args[1])
    journeys.leg(ctx, onward=press.args[2] == "onward")


@answer.register
def _(estimate: Estimate) -> Card:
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
