"""A chase's card: the round or the verdict, everyone aboard, and what they can press."""

from typing import Literal

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.views import View
from bot.core.rules.base import Seat
from bot.core.rules.events import Joined, TurnOpened
from bot.core.ui import party, vehicle_actions
from bot.core.ui.boards import Board
from bot.core.ui.cards import Button, Card, Row, details, in_groups, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.scenes import End, MoveOn, Status
from bot.core.ui.silhouettes import Shape
from bot.core.ui.story import small
from bot.core.ui.text import SIDE_MARKS, bold, clip, count, escaped, prose
from bot.core.ui.track import Figure, Race, Runner
from bot.core.ui.voice import Voice
from bot.games.nanochrome.play import chases, setup, transfers
from bot.games.nanochrome.rules.chase import USUAL_ROUNDS, Chase, Entrant, Place, VerdictGiven
from bot.games.nanochrome.rules.people import Person
from bot.games.nanochrome.rules.riggers import may_take_wound
from bot.games.nanochrome.rules.vehicles import SPEEDS
from bot.games.nanochrome.ui.sheets import state
from bot.games.nanochrome.ui.story import verdict
from bot.games.nanochrome.ui.working import modifiers

MOST_NAMED = 24
"""With more people than this, the card names only the drivers, and Details the rest."""


def _shape(entrant: Entrant) -> Shape:
    if entrant.unmanned:
        return "drone"
    if "copt" in entrant.name.casefold():
        return "helicopter"
    return "bike" if entrant.size <= 2 and entrant.armour == "none" else "lorry" if entrant.size >= 4 else "car"


def _picture(chase: Chase) -> Race:
    def runner(one: Entrant) -> Runner:
        wounds = f"{one.taken} of {count(one.capacity, 'wound')}" if one.taken else ""
        shown = Figure(
            one.name,
            _shape(one),
            details(["escort" * one.escort, "out" if one.out else wounds]),
            min(3, one.taken),
            one.out,
        )
        step = 5 - max(1, chase.size(one)) if chase.tight else chase.speed(one) - 1
        return Runner(shown, "red" if one.side == "quarry" else "blue", 0 if one.out else step)

    scale = [f"size {size}" for size in range(5, 0, -1)] if chase.tight else [speed.name for speed in SPEEDS[1:]]
    title = chase.place.name if chase.place and chase.in_rounds else chase.title
    ordered = sorted(chase.entrants, key=lambda one: one.side != "quarry")
    return Race(
        title or ("The smaller wins" if chase.tight else "The faster wins"), tuple(scale), tuple(map(runner, ordered))
    )


def _person(chase: Chase, entrant: Entrant, person: Person, view: View, voice: Voice) -> str:
    at_the_wheel = "driving" if not entrant.link else "rigged in" if entrant.link.aboard else "rigged in remotely"
    role = at_the_wheel if person.id == entrant.driver.id else None
    health = f"{person.left} of {person.hit_points} HP" if person.lost or (chase.over and person.seat) else None
    weapon = entrant.weapon_of(person) if not chase.over else None
    ready = "autopilot" if person.id in view.waiting.stood_in_for else "ready ✓"
    return voice.player(
        person.who,
        role,
        escaped(clip(weapon.name, 24)) if weapon else None,
        health if person.able else "down",
        ready if person.id in view.waiting.sealed else None,
    )


def _vehicle(chase: Chase, entrant: Entrant, view: View, voice: Voice, in_full: bool) -> str:
    title = f"{SIDE_MARKS[entrant.side]} {bold(clip(entrant.name, 40))}{' (escort)' * entrant.escort}"
    crowded = not in_full and sum(len(one.crew) for one in chase.entrants) > MOST_NAMED
    people = [_person(chase, entrant, one, view, voice) for one in entrant.crew[: 1 if crowded else None]]
    if len(people) < len(entrant.crew):
        people.append(f"{count(len(entrant.riders), 'other')} aboard")
    effects = ["stunt +1" if entrant.stunt == 1 else f"stunt +{entrant.stunt}" if entrant.stunt else None]
    effects.append("guided +2" if entrant.guided and not chase.over else None)
    if not chase.rounds or in_full:
        return lines(details([title, *people]), details([state(entrant), *effects]))
    wounds = (
        "**out of service**" if entrant.out_of_service else f"{entrant.taken} of {count(entrant.capacity, 'wound')}"
    )
    pool = f"pool {entrant.link.pool}" if entrant.link else None
    return lines(details([title, wounds, pool, *effects]), details(people))


def obstacle(place: Place) -> str:
    wounds = count(SPEEDS[place.speed].collision, "wound")
    return f"Each driver must avoid it (difficulty {place.difficulty}), or take {wounds}."


def _heading(chase: Chase) -> str:
    conditions = details(
        [
            f"traffic caps speed at {SPEEDS[chase.traffic].name}" if chase.traffic else None,
            "tight streets" if chase.tight else None,
        ]
    )
    verdicts = [verdict(one, so_far=chase.in_rounds) for one in chase.verdicts()]
    title = bold(chase.title) if chase.title else None
    if not chase.in_rounds:
        name = "The chase is over" if chase.over else "Verdict" if chase.settled else "A tie"
        name = "Verdict, unless a rigger takes the wound" if chases.could_save(chase) else name
        cut_short = chase.over and chase.turn <= chase.rounds and chase.contested
        return lines(details([f"**{name}**", title, conditions]), *([] if cut_short else verdicts))
    place, coming = chase.place, chase.ahead[0] if chase.ahead and chase.turn < chase.rounds else None
    return lines(
        details([f"### Round {chase.turn} of {chase.rounds}", escaped(clip(place.name, 60)) if place else None]),
        details([title, f"*{prose(chase.about)}*" if chase.about and chase.turn == 1 else None, conditions]),
        *verdicts,
        f"⚠️ {obstacle(place)}" if place and place.difficulty else None,
        f"Next: {escaped(clip(coming.name, 60))}{' (an obstacle)' if coming.difficulty else ''}." if coming else None,
    )


def _in_rounds(chase: Chase, view: View, voice: Voice, only: Seat | None) -> tuple[str, list[Row], list[Button]]:
    asked = sorted(view.waiting.soon)
    rows: list[Row] = [row for row in [party.buttons(chase, view, leads=True)] if row]
    tools = [Button("Details", Status(slot="chase"))] if only is None else []
    if chase.lobby or not asked:
        return party.nobody_awaited(chase, voice), [*rows, [party.go_button(chase, view)]], tools
    if only in (None, chase.gm) and asked != [chase.gm]:
        tools.append(Button("Move on (GM)", MoveOn(edition=view.edition, moment=chase.moment)))
    awaited = f"**Waiting for {voice.several(asked)}.** Press **My move** to choose what you do."
    hint = "Stop their vehicle, or be ahead after the last round." if chase.turn == 1 else None
    return lines(awaited, small(hint)), rows, tools


def _at_the_verdict(chase: Chase, view: View, voice: Voice, only: Seat | None) -> tuple[str, list[Row], list[Button]]:
    press = Verdicts(edition=view.edition, moment=chase.moment, verb="again")
    play = [Button("Play it out", press.but(verb="rounds"), "primary")] if chase.contested and not chase.rounds else []
    if not (rolling := chase.to_roll()):
        hint = "The GM can play it out in rounds, or use `/vehicle` for single actions and then ask again."
        if chase.rounds:
            hint = "A rigger can still take the last wound, and keep going. Otherwise the GM ends the chase."
        row = [*play, Button("Verdict again", press), Button("End the chase", End(slot="chase", edition=view.edition))]
        return hint, [row], []
    buttons = [
        Button(
            f"Roll for {clip(one.name, 24)} · {', '.join(modifiers((*one.driving(), *one.guidance)))}",
            press.but(verb="roll", vehicle=one.id),
            "primary",
        )
        for one in rolling
        if only in (None, chase.gm, one.driver.seat)
    ]
    awaited = f"**Waiting for {voice.several(sorted(view.waiting.now))} to make a driving roll.**"
    return awaited, [*in_groups(buttons, 4)], [one._replace(style="secondary") for one in play]


def board(chase: Chase, view: View, voice: Voice, only: Seat | None) -> Board:
    ordered = sorted(chase.entrants, key=lambda one: one.side != "quarry")
    standing = paragraphs(
        _heading(chase), lines(*(_vehicle(chase, one, view, voice, only is not None) for one in ordered))
    )
    picture = _picture(chase) if chase.rounds else None
    moved = any(isinstance(event, TurnOpened | Joined | VerdictGiven) for event in view.events)
    if chase.over:
        return Board(standing, picture=picture, moved=moved)
    awaited, rows, tools = (_in_rounds if chase.in_rounds else _at_the_verdict)(chase, view, voice, only)
    spare = Verdicts(edition=view.edition, moment=chase.moment, verb="wound")
    wounds = [
        Button(
            f"{voice.label(one.driver.who)} takes a wound for {clip(one.name, 24)}",
            spare.but(vehicle=one.id, taken=one.taken),
        )
        for one in chase.entrants
        if may_take_wound(one) and (one.driver.seat or only == chase.gm)
    ]
    return Board(standing, awaited, [*rows, *in_groups(wounds[:4], 4)], tools, picture, moved)


class Verdicts(Control):
    tag = "verdict"
    edition: str
    moment: str
    verb: Literal["again", "rounds", "roll", "wound"]
    vehicle: int = 0
    taken: int = 0
    """So that a wound's button acts once."""

    def press(self, ctx: ActionContext, answers: Answers) -> Card | None:
        scenes.still_at(ctx, "chase", self.edition, self.moment)
        chase = ctx.running(Chase)
        match self.verb:
            case "again":
                chases.verdict_again(ctx)
            case "rounds":
                setup.play_out(ctx, USUAL_ROUNDS)
            case "roll":
                chases.roll(ctx, chase[self.vehicle].name)
            case "wound":
                if chase[self.vehicle].taken != self.taken:
                    raise scenes.stale("chase")
                return vehicle_actions.result(ctx, transfers.transfer(ctx, chase[self.vehicle].name, "wound"))
        return None
