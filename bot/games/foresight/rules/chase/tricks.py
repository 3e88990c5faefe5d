"""A Trick: its driver proposes it, and the GM gives its terms before the roll."""

from dataclasses import dataclass

from bot.core.rules.base import Refusal
from bot.core.rules.names import narration
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.decision import Answer, Decision, of_drivers
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.safety import finish_move, safety_roll
from bot.games.foresight.rules.chase.state import Chase, PendingTrick
from bot.games.foresight.rules.rolls import Modifier


def propose(run: Run, by: int, say: str, target: int | None, roll: int | None) -> None:
    if not (say := narration(say)):
        raise Refusal("A Trick needs words: put what you try in the say option, for the GM to rule on.")
    if roll is not None:
        raise Refusal("A Trick is rolled after the GM's ruling. Give the GM your roll then.")
    entrant = run.vehicle_of(by)
    run.chase = run.chase.but(trick=PendingTrick(entrant.id, say, target))
    run.tell(events.TrickProposed(vehicle=entrant.name, say=say))


def asked(chase: Chase) -> list[Decision]:
    return of_drivers("trick", [chase[chase.trick.vehicle]] if chase.trick else [])


def legal(decision: Decision) -> list["RuleTrick"]:
    return [RuleTrick(decision.person.id), RuleTrick(decision.person.id, allowed=False)]


@dataclass(frozen=True)
class RuleTrick(Answer):
    """R34: the GM's terms move the range to the Trick's target, or to every opponent."""

    answers = "trick"

    allowed: bool = True
    modifier: int = 0
    gain: int = 0
    loss: int = 0
    forces: bool = False
    """On success the target must make a safety roll."""
    terms: str = ""
    roll: int | None = None

    def play(self, run: Run) -> None:
        chase, entrant, trick = run.chase, run.vehicle_of(self.by), run.chase.trick
        assert trick
        run.chase = chase.but(trick=None)
        run.tell(
            events.TrickRuled(
                vehicle=entrant.name,
                allowed=self.allowed,
                modifier=self.modifier,
                gain=self.gain,
                loss=self.loss,
                forces=self.forces,
                terms=narration(self.terms),
            )
        )
        if not self.allowed:
            return
        task = entrant.driving(entrant.current_mode).at(Modifier("bid", chase.bid), Modifier("trick", self.modifier))
        check = task.roll(run.dice, self.roll)
        target = None if trick.target is None else chase[trick.target].name
        run.tell(events.Maneuvered(vehicle=entrant.name, kind="trick", target=target, say="", checks=(check,)))
        ground = self.gain if check.succeeded else -self.loss
        for pair in chase.contacts(entrant):
            if trick.target in (None, pair.opponent(entrant)):
                if not pair.held:
                    run.move(pair, pair.range + (ground if entrant.side == "quarry" else -ground))
                if self.forces and check.succeeded:
                    safety_roll(run, pair.opponent(entrant), "forced")
        finish_move(run, entrant.id, [check])
