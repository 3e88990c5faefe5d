"""Step 3: each driver makes a maneuver, or quits. `maneuvers` has what each one does."""

from dataclasses import dataclass

from bot.core.rules.base import Refusal
from bot.core.rules.names import narration
from bot.games.foresight.rules.chase import events, tricks
from bot.games.foresight.rules.chase.decision import Answer, Decision, of_drivers
from bot.games.foresight.rules.chase.driving import maneuver_roll
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS, Attempt, readings, why_barred
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.safety import finish_move
from bot.games.foresight.rules.chase.state import Chase, Entrant, PendingTrick
from bot.games.foresight.rules.rolls import Check


def asked(chase: Chase) -> list[Decision]:
    """The side that moves first, in any order, and then the other."""
    unmoved = [entrant for entrant in chase.running() if not entrant.moved]
    return of_drivers("maneuver", [entrant for entrant in unmoved if entrant.side == chase.first] or unmoved)


def legal(chase: Chase, decision: Decision) -> list["Maneuver | ChangeMode | Quit"]:
    entrant = decision.entrant
    quitting = [Quit(entrant.driver.id)] if may_quit(chase, entrant) else []
    return [*legal_maneuvers(chase, entrant), *mode_changes(entrant), *quitting]


def legal_maneuvers(chase: Chase, entrant: Entrant) -> list["Maneuver"]:
    return [
        Maneuver(entrant.driver.id, kind, target)
        for kind, rule in MANEUVERS.items()
        if not why_barred(chase, entrant, kind)
        for target in (rule.targets(chase, entrant) if rule.needs_target else [None])
    ]


def pursue_or_flee(entrant: Entrant) -> "Maneuver":
    return Maneuver(entrant.driver.id, "flee" if entrant.side == "quarry" else "pursue")


def usual_move(chase: Chase, entrant: Entrant) -> "Maneuver":
    """R35: Pursue or Flee, or Hold when those could only fail."""
    return pursue_or_flee(entrant) if why_barred(chase, entrant, "hold") else Maneuver(entrant.driver.id, "hold")


def mode_changes(entrant: Entrant) -> list["ChangeMode"]:
    return [ChangeMode(entrant.driver.id, mode) for mode in entrant.other_modes()]


def may_quit(chase: Chase, entrant: Entrant) -> bool:
    """R24: whoever set the stakes has to face them first."""
    return entrant.moved or entrant.side != chase.initiative


def check_quit(chase: Chase, entrant: Entrant) -> None:
    if entrant.out:
        raise Refusal(f"{entrant.name} is already out of the chase.")
    if not may_quit(chase, entrant):
        raise Refusal(f"{entrant.name}'s side made the standing bid, so it must move before it can quit.")


@dataclass(frozen=True)
class Maneuver(Answer):
    answers = "maneuver"

    kind: str
    target: int | None = None
    say: str = ""
    roll: int | None = None
    terms_first: bool = False
    """For a Trick: its player wants to see the GM's terms before it goes ahead."""

    def play(self, run: Run) -> None:
        chase, entrant, rule = run.chase, run.vehicle_of(self.by), MANEUVERS[self.kind]
        if reason := why_barred(chase, entrant, self.kind):
            raise Refusal(f"{entrant.name} cannot make that maneuver: {reason}.")
        if (rule.needs_target or self.target is not None) and self.target not in rule.targets(chase, entrant):
            raise Refusal(f"That target is not an opponent {'at Range 0' if rule.needs_target else 'in contact'}.")
        if self.kind == "trick":
            if self.roll is not None:
                raise Refusal("A Trick is rolled after the GM's ruling. Give the GM your roll then.")
            tricks.propose(run, PendingTrick(entrant.id, self.say, self.target, terms_first=self.terms_first))
            return

        say, attempt = narration(self.say), Attempt(entrant, self.target)
        checks = self._rolled(run, attempt)
        target = run[self.target].name if rule.needs_target and self.target is not None else None
        run.tell(
            events.Maneuvered(
                vehicle=entrant.name, kind=self.kind, target=target, say=say, checks=tuple(checks), turn=chase.turn
            )
        )
        rule.play(run, attempt, checks)
        finish_move(run, entrant.id, checks)

    def _rolled(self, run: Run, attempt: Attempt) -> list[Check]:
        """One D100, read at each of the maneuver's modifiers."""
        net = run.chase.net(attempt.entrant)
        checks: list[Check] = []
        driving = maneuver_roll(run.chase, attempt.entrant, net.mode)
        for modifiers in readings(run.chase, self.kind, attempt, net, run.chase.bid):
            task = driving.at(*modifiers)
            checks.append(task.read(checks[0].die, checks[0].typed) if checks else task.roll(run.dice, self.roll))
        return checks


@dataclass(frozen=True)
class Quit(Answer):
    answers = None

    def play(self, run: Run) -> None:
        entrant = run.vehicle_of(self.by)
        check_quit(run.chase, entrant)
        run.take_out(entrant.id, "quit")


@dataclass(frozen=True)
class ChangeMode(Answer):
    answers = None

    mode: str

    def play(self, run: Run) -> None:
        entrant = run.vehicle_of(self.by)
        if entrant.out or entrant.moved:
            raise Refusal(f"{entrant.name} can change mode only before its maneuver.")
        if self.mode not in entrant.other_modes():
            raise Refusal(f"{entrant.name} is in that mode already, or cannot use it in this terrain.")
        run.put(entrant.but(mode=self.mode), [events.ModeChanged(vehicle=entrant.name, mode=self.mode)])
