"""NanoChrome's chases and journeys as cards."""

from bot.core.play import scenes
from bot.core.play.table import Table
from bot.core.play.visit import View
from bot.core.rules.base import Seat, listed
from bot.core.rules.route import length
from bot.core.ui.boards import Board, answer, board
from bot.core.ui.cards import Button, Card, details, lines, paragraphs, route
from bot.core.ui.pictures import route_map
from bot.core.ui.presses import Press, pressed
from bot.core.ui.text import SIDE_MARKS, Voice, bold, clip, count, duration, km, modifiers, percent
from bot.games.nanochrome.play import chases, journeys
from bot.games.nanochrome.play.journeys import Estimate
from bot.games.nanochrome.rules.chase import Race
from bot.games.nanochrome.rules.journey import REST_HOURS, SHIFT_HOURS, Trip
from bot.games.nanochrome.rules.vehicles import SPEEDS
from bot.games.nanochrome.ui.sheets import state
from bot.games.nanochrome.ui.story import verdict


@board.register
def _(race: Race, view: View, voice: Voice, only: Seat | None) -> Board:
    conditions = [
        f"traffic caps speed at {SPEEDS[race.traffic].name}" if race.traffic else None,
        ("tight streets" if race.tight else ""),
    ]
    racers = [
        lines(
            f"{SIDE_MARKS[one.side]} {bold(clip(one.name, 40))} · {voice.player(one.driver.who)}",
            state(one),
        )
        for one in race.racers
    ]
    title = "**The chase is over**" if race.over else "**Verdict**" if race.settled else "**A tie**"
    standing = paragraphs(lines(details([title, *conditions]), *map(verdict, race.verdicts())), lines(*racers))
    if race.over:
        return Board(standing)
    if not (rolling := race.to_roll()):
        again = Button("Verdict again", route("verdict", view.edition, race.moment))
        hint = "Play obstacles, shots and collisions with `/vehicle`. The GM can then ask again, or end the chase."
        return Board(standing, hint, tools=[again, Button("End the chase", route("end", "chase", view.edition))])
    buttons = [
        Button(
            f"Roll for {clip(one.name, 24)} · {', '.join(modifiers(one.driving()))}",
            route("tie", view.edition, race.moment, race.racers.index(one)),
            "primary",
        )
        for one in rolling
        if only in (None, race.gm, one.driver.seat)
    ]
    awaited = f"**Waiting for {listed(map(voice.seat, sorted(view.waiting.now)))} to make a driving roll.**"
    return Board(standing, awaited, [buttons[start : start + 4] for start in range(0, len(buttons), 4)])


@pressed("tie")
def _tie(table: Table, press: Press) -> None:
    race = scenes.still_at(table, "chase", press.args[0], press.args[1])
    chases.roll(table, race.vehicles[int(press.args[2])].name)


@pressed("verdict")
def _verdict(table: Table, press: Press) -> None:
    scenes.still_at(table, "chase", press.args[0], press.args[1])
    chases.verdict_again(table)


def _speed(trip: Trip) -> str:
    return f"{trip.speed:,} km/h{', the limit' if trip.speed < trip.machine.top_speed else ''}"


@board.register
def _(trip: Trip, view: View, voice: Voice, only: Seat | None) -> Board:
    machine = trip.machine
    fills = ("road", "sand", "green", "water", "marsh")
    labels = list(dict.fromkeys(one.terrain for one in trip.route))
    bands = [(one.km, one.terrain, fills[labels.index(one.terrain) % len(fills)]) for one in trip.route]
    picture = route_map(bands, [(machine.name, trip.km)])
    vehicle = lines(f"🔵 {bold(machine.name)} · {voice.player(machine.driver.who)}", state(machine))
    if trip.over:
        title = f"**The journey is over** · {km(trip.km)} in {duration(trip.clock)} · {count(trip.rests, 'rest')}"
        return Board(paragraphs(title, vehicle), picture=picture)
    title = f"**{km(trip.km_left)} to go** of {km(length(trip.route))} · clock {duration(trip.clock)}"
    buttons = [Button("Next leg", route("trip", view.edition, trip.moment, "leg"), "primary")]
    buttons += [Button("Keep going", route("trip", view.edition, trip.moment, "onward"))] if trip.rolls_left else []
    return Board(
        paragraphs(lines(title, f"{duration(trip.hours_left)} more at {_speed(trip)}"), vehicle),
        f"**Waiting for {listed(map(voice.seat, view.waiting.now))} to set out on the next leg.**",
        [buttons],
        picture=picture,
    )


@pressed("trip")
def _trip(table: Table, press: Press) -> None:
    scenes.still_at(table, "journey", press.args[0], press.args[1])
    journeys.leg(table, onward=press.args[2] == "onward")


@answer.register
def _(estimate: Estimate) -> Card:
    trip = estimate.trip
    rolls = (
        f"{count(trip.rolls_left, 'Constitution roll')} against {trip.difficulty}, one for each {SHIFT_HOURS} h at the "
        f"wheel: {percent(estimate.stamina)} each. A failure costs {REST_HOURS} h of rest."
    )
    return Card(
        lines(
            f"{bold(trip.machine.name)} · {km(trip.km_left)}",
            f"**{duration(trip.hours_left)}** at {_speed(trip)}",
            rolls if trip.rolls_left else "No Constitution roll is needed.",
        ),
        public=True,
    )
