"""A journey's buttons, and the private cards that some of them open."""

from fractions import Fraction
from typing import Literal

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions
from bot.core.ui.cards import Button, Card, Menu, Option, Row, details, lines
from bot.core.ui.controls import Answers, Control
from bot.core.ui.scenes import End
from bot.core.ui.story import small
from bot.core.ui.text import bold, clip, duration, percent
from bot.core.ui.voice import Voice
from bot.games.foresight.play import journey_gm, journeys, pursuit, travellers
from bot.games.foresight.play.options import Leg
from bot.games.foresight.rules.journey import repairs
from bot.games.foresight.rules.journey.estimate import worst_results
from bot.games.foresight.rules.journey.legs import leg_task
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey
from bot.games.foresight.rules.ratings import PACES
from bot.games.foresight.rules.rolls import QRS, spread, successes
from bot.games.foresight.ui import terms

REPAIR_HOURS = (1, 2, 4, 8, 24, 72)
Verb = Literal["leg", "hasty", "onward", "rest", "driver", "pace", "repair", "mend", "chase", "let-go"]


def rows(journey: Journey, voice: Voice, edition: str) -> list[Row]:
    press = Travel(edition=edition, moment=journey.moment, verb="leg")
    need, mend = journey.need, _repair_buttons(journey, press)
    relief = [
        Option(f"{voice.label(one.who)} drives{f' {vehicle.name}' * bool(journey.convoy)}", str(one.id))
        for vehicle in sorted(journey.group, key=lambda vehicle: vehicle.hours_left)
        for one in vehicle.crew
        if one.id in vehicle.relief()
    ]
    drivers = [Menu("Change drivers", press.but(verb="driver"), relief[:25])] if relief else []
    rest = Button(f"Rest {REST_HOURS} h", press.but(verb="rest"), "primary" if need == "rest" else "secondary")
    call_off = Button("End the pursuit" + " (GM)" * bool(journey.pursuer), press.but(verb="let-go"))
    extras = [[*mend, *[call_off] * bool(journey.rival)]] if mend or journey.rival else []
    gms_word = Menu(
        "GM: the repair takes…", press.but(verb="repair"), [Option(duration(n), str(n)) for n in REPAIR_HOURS]
    )
    match need:
        case "leg":
            tired = any(one.driver.hours_driven or one.driver.fatigue_spent for one in journey.group)
            return [[*_legs(journey, press), *[rest] * tired], *extras, *(_paces(journey, press) or drivers)]
        case "rest":
            return [[rest, Button("Rest and keep going", press.but(verb="onward"))], *extras, *drivers]
        case "repair":
            return [*extras, gms_word]
        case "driver":
            return [*drivers]
        case "landing":
            return [[Button("Land", press, "primary")]]
        case "contact":
            return [[Button("Start the chase", press.but(verb="chase"), "primary"), call_off]]
        case "wrecked":
            return [[Button("End the journey", End(slot="journey", edition=edition), "danger")]]
        case "chase":
            return []


def _legs(journey: Journey, press: "Travel") -> list[Button]:
    limping = any(one.hull.status != "unharmed" for one in journey.group)
    found = [Button("Next leg" + ", limping" * limping, press, "primary")]
    if not any(one.specs.on_foot for one in journey.group):
        mishap = worst_results([leg_task(journey, one) for one in journey.group])[10]
        found.append(Button(f"Hasty leg · mishap {percent(mishap)}", press.but(verb="hasty")))
    return [*found, Button("Keep going", press.but(verb="onward"))]


def _paces(journey: Journey, press: "Travel") -> list[Menu]:
    if not (walker := next((one for one in journey.group if one.specs.on_foot), None)):
        return []
    paces = [
        Option(
            f"{pace.name.capitalize()} · {pace.speed} km/h · {pace.fatigue(walker.driver.load)} fatigue an hour",
            pace.name,
            chosen=pace.name == walker.pace,
        )
        for pace in PACES.values()
    ]
    return [Menu("Pace", press.but(verb="pace"), paces)]


def _repair_buttons(journey: Journey, press: "Travel") -> list[Button]:
    return [
        Button(
            details(
                [
                    f"Repair {clip(job.vehicle.name, 20)}" if journey.convoy else "Repair",
                    percent(successes(job.task.sc), 100),
                    f"{duration(job.hours_at(1))} to {duration(job.hours_at(4))}",
                ]
            ),
            press.but(verb="mend", vehicle=journey.group.index(job.vehicle)),
            "primary" if job.vehicle.halt else "secondary",
        )
        for job in repairs.jobs(journey)[:3]
    ]


def repair(ctx: ActionContext, *, vehicle: str | None, roll: int | None) -> Card | None:
    """The odds and hours come first, unless the die has been thrown already."""
    if roll is not None:
        journeys.repair(ctx, vehicle, roll)
        return None
    journey, job = ctx.running(Journey), journeys.repair_job(ctx, vehicle)
    faces, who = spread(job.task.sc), Voice(ctx.games, ctx.channel.seats).who(job.mechanic.who, "The driver")
    results = {7: "no better", 10: "made worse"}
    text = lines(
        details([f"**Repairing** {bold(job.vehicle.name)}", terms.condition(job.vehicle.hull)]),
        f"{who} has the best chance, at **{percent(successes(job.task.sc), 100)}**.",
        *(f"{faces[qr]}% · {results.get(qr, 'mended')} in {duration(job.hours_at(qr))}" for qr in QRS if faces[qr]),
        "It cannot go on as it is." if job.vehicle.halt else "You can limp on instead, at its damage penalty.",
        small(terms.chance(job.task, job.task.ef, job.task.sc) + " (default skill)" * job.task.assumed),
    )
    place = journey.group.index(job.vehicle)
    mend = Travel(edition=ctx.channel.edition(journey), moment=journey.moment, verb="mend", vehicle=place)
    return Card(text, [[Button("Repair it", mend, "primary")]])


class Travel(Control):
    tag = "travel"
    edition: str
    moment: str
    verb: Verb
    vehicle: int = 0
    """Its place in the convoy."""

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        scenes.still_at(ctx, "journey", self.edition, self.moment)
        match self.verb:
            case "leg" | "hasty" | "onward":
                options = GameOptions(Leg(hasty=self.verb == "hasty"))
                journeys.leg(ctx, roll=None, onward=self.verb == "onward", options=options)
            case "rest":
                journeys.rest(ctx, hours=None)
            case "driver":
                travellers.relieve(ctx, int(answers.picked))
            case "pace":
                journeys.set_pace(ctx, answers.picked)
            case "repair":
                journey_gm.repair(ctx, Fraction(answers.picked), vehicle=ctx.running(Journey).held_up.name)
            case "mend":
                journeys.repair(ctx, ctx.running(Journey).group[self.vehicle].name)
            case "chase":
                pursuit.give_chase(ctx)
            case "let-go":
                journeys.let_go(ctx)


def seats(journey: Journey, edition: str) -> list[Button]:
    labels = {False: "Hop in", True: "Take the wheel"}
    return [
        Button(label, TakeSeat(edition=edition, wheel=wheel))
        for wheel, label in labels.items()
        if not journey.chasing and any(travellers.has_a_place(journey, one, wheel) for one in journey.group)
    ]


def join(ctx: ActionContext, *, vehicle: str | None, wheel: bool) -> Card | None:
    free = [vehicle] if vehicle else [one.name for one in travellers.choices(ctx, wheel)]
    if len(free) == 1:
        travellers.join(ctx, free[0], wheel)
        return None
    take = TakeSeat(edition=ctx.channel.edition(ctx.running(Journey)), wheel=wheel)
    return Card("Which one?", [Menu("Drive" if wheel else "Ride in", take, [Option(name, name) for name in free])])


class TakeSeat(Control):
    tag = "take-seat"
    edition: str
    wheel: bool

    def press(self, ctx: ActionContext, answers: Answers) -> Card | None:
        scenes.still_at(ctx, "journey", self.edition)
        return join(ctx, vehicle=answers.picked, wheel=self.wheel)
