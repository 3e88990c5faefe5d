"""House rule H1: after the fire, everyone aboard who neither drives nor has fired takes one action."""

from dataclasses import dataclass
from typing import Literal

from bot.core.rules.base import Refusal
from bot.core.rules.names import narration
from bot.games.foresight.rules.chase import events, tricks
from bot.games.foresight.rules.chase.decision import Answer, Decision
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Effect, Entrant, PendingTrick
from bot.games.foresight.rules.damage import PENALTY, Status
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.rolls import Check, Modifier, Task

GUIDING = ("Navigation", "Search", "Scan")

USUAL_SKILL = "Throwing"
"""For hindering, when they name no other."""


def asked(chase: Chase) -> list[Decision]:
    """Those who have yet to fire or act this turn, in seat order."""
    return [
        Decision("crew", entrant, person)
        for entrant in chase.running()
        for person in entrant.crew[1:]
        if person.able and person.id not in chase.acted
    ]


def legal(chase: Chase, decision: Decision) -> list["Guide | Hinder | Patch | Stunt | SitTight"]:
    entrant, by = decision.entrant, decision.person.id
    return [
        Guide(by),
        *(Hinder(by, pair.opponent(entrant), USUAL_SKILL) for pair in chase.contacts(entrant)),
        *(Patch(by, patient) for patient in patchable(entrant)),
        Stunt(by, USUAL_SKILL),
        SitTight(by),
    ]


def strength(check: Check) -> int:
    """2 at QR1 or QR2, 1 at any other success, -1 at QR10, and otherwise nothing."""
    return {1: 2, 2: 2, 3: 1, 4: 1, 7: 0, 10: -1}[check.qr]


def guide_task(person: Person) -> Task:
    return max((person.task(skill) for skill in GUIDING), key=lambda task: task.sc)


def hinder_task(person: Person, skill: str, range_: int) -> Task:
    task = person.improvising(skill)
    return task.at(Modifier("range", -(range_ // 2))) if range_ > 1 else task


def patchable(entrant: Entrant) -> dict[int | None, Status]:
    """What has a penalty that no patch eases: the vehicle, as None, and then each person."""
    harmed: list[tuple[int | None, Status, Status | None]] = [(None, entrant.hull.status, entrant.patched)]
    harmed += [(person.id, person.wounds.status, person.patched) for person in entrant.crew]
    return {patient: status for patient, status, patched in harmed if status in PENALTY and status != patched}


def _acting(run: Run, by: int) -> tuple[Entrant, Person]:
    run.chase = run.chase.but(acted=(*run.chase.acted, by))
    return run.chase.aboard(by)


def _outdone(run: Run, entrant_id: int, cause: Literal["guide", "hinder"], value: int) -> bool:
    coming = (one for one in run[entrant_id].effects if one.turn > run.chase.turn and one.cause == cause)
    return any(abs(one.value) >= abs(value) for one in coming)


def _affect(run: Run, entrant_id: int, cause: Literal["guide", "hinder", "blunder"], value: int) -> None:
    entrant = run[entrant_id]
    run.put(entrant.but(effects=(*entrant.effects, Effect(cause, value, run.chase.turn + 1))))


@dataclass(frozen=True)
class Guide(Answer):
    answers = "crew"

    say: str = ""

    def play(self, run: Run) -> None:
        (entrant, person), say = _acting(run, self.by), narration(self.say)
        check = guide_task(person).roll(run.dice)
        effect = strength(check)
        outdone = _outdone(run, entrant.id, "guide", effect)
        if effect:
            _affect(run, entrant.id, "guide" if effect > 0 else "blunder", effect)
        run.tell(
            events.Guided(
                who=person.who,
                vehicle=entrant.name,
                say=say,
                check=check,
                effect=effect,
                turn=run.chase.turn,
                outdone=outdone,
            )
        )


@dataclass(frozen=True)
class Hinder(Answer):
    answers = "crew"

    target: int
    skill: str
    say: str = ""

    def play(self, run: Run) -> None:
        (entrant, person), say = _acting(run, self.by), narration(self.say)
        if not (pair := run.chase.pair_of(entrant, self.target)):
            raise Refusal("That target is not an opponent in contact.")
        check = hinder_task(person, self.skill, pair.range).roll(run.dice)
        effect = -abs(strength(check))
        outdone = _outdone(run, self.target, "hinder", effect)
        if check.succeeded:
            _affect(run, self.target, "hinder", effect)
        elif effect:
            _affect(run, entrant.id, "blunder", effect)
        run.tell(
            events.Hindered(
                who=person.who,
                vehicle=entrant.name,
                target=run[self.target].name,
                say=say,
                check=check,
                effect=effect,
                turn=run.chase.turn,
                outdone=outdone,
            )
        )


@dataclass(frozen=True)
class Patch(Answer):
    answers = "crew"

    patient: int | None
    """Someone aboard, or None for the vehicle."""
    say: str = ""

    def play(self, run: Run) -> None:
        (entrant, person), say = _acting(run, self.by), narration(self.say)
        if not (status := patchable(entrant).get(self.patient)):
            raise Refusal("There is nothing there to patch.")
        patient = None if self.patient is None else run.chase.aboard(self.patient)[1]
        check = person.repairing(status).roll(run.dice)
        if check.succeeded:
            run.put(entrant.with_person(patient.but(patched=status)) if patient else entrant.but(patched=status))
        whom = patient.who if patient else None
        run.tell(events.Patched(who=person.who, vehicle=entrant.name, patient=whom, say=say, check=check))


@dataclass(frozen=True)
class Stunt(Answer):
    answers = "crew"

    skill: str
    say: str = ""
    target: int | None = None
    terms_first: bool = False

    def play(self, run: Run) -> None:
        entrant = run.vehicle_of(self.by)
        if self.target is not None and not run.chase.pair_of(entrant, self.target):
            raise Refusal("That target is not an opponent in contact.")
        tricks.propose(run, PendingTrick(entrant.id, self.say, self.target, self.by, self.skill, self.terms_first))


@dataclass(frozen=True)
class SitTight(Answer):
    answers = "crew"

    why: events.Idleness = "chosen"
    say: str = ""

    def play(self, run: Run) -> None:
        entrant, person = _acting(run, self.by)
        if self.why != "unasked" and (person.seat is not None or self.say):
            run.tell(events.SatTight(who=person.who, vehicle=entrant.name, why=self.why, say=narration(self.say)))
