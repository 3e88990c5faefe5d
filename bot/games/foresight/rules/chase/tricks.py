"""A driver's Trick, or anyone else's stunt (H1). It is proposed, and the GM gives its terms before the roll."""

from dataclasses import dataclass, field

from bot.core.rules.base import Refusal, Who
from bot.core.rules.names import narration
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.decision import Answer, Decision
from bot.games.foresight.rules.chase.driving import maneuver_roll
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.safety import finish_move, safety_roll
from bot.games.foresight.rules.chase.state import Chase, PendingTrick, Terms
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.rolls import Modifier, Task

MOST_RANGES = 10


def propose(run: Run, trick: PendingTrick) -> None:
    if not (say := narration(trick.say)):
        raise Refusal("That needs words: put what you try in the say option, for the GM to rule on.")
    run.chase = run.chase.but(trick=trick._replace(say=say))
    target = None if trick.target is None else run[trick.target].name
    run.tell(events.TrickProposed(vehicle=run[trick.vehicle].name, say=say, who=_stunt_by(run.chase), target=target))


def trickster(chase: Chase) -> Person | None:
    """Whoever would roll the Trick or stunt that is pending, if they still can."""
    if not chase.trick or (entrant := chase[chase.trick.vehicle]).out:
        return None
    if chase.trick.person is None:
        return entrant.driver
    return next((one for one in entrant.crew[1:] if one.id == chase.trick.person and one.able), None)


def _stunt_by(chase: Chase) -> Who | None:
    person = trickster(chase)
    return person.who if person and chase.trick and chase.trick.person else None


def asked(chase: Chase) -> list[Decision]:
    """The GM, and then its player if they asked to see the terms."""
    if not chase.trick or not (person := trickster(chase)):
        return []
    return [Decision("trick" if chase.trick.terms is None else "accept", chase[chase.trick.vehicle], person)]


def legal(decision: Decision) -> list["RuleTrick | Accept"]:
    by = decision.person.id
    return [RuleTrick(by), RuleTrick(by, allowed=False)] if decision.for_gm else [Accept(by, True), Accept(by, False)]


def task(chase: Chase, terms: Terms) -> Task:
    """The roll for the pending Trick or stunt. The bid applies to both."""
    person = trickster(chase)
    assert chase.trick and person
    entrant = chase[chase.trick.vehicle]
    own = (
        person.improvising(chase.trick.skill)
        if chase.trick.person
        else maneuver_roll(chase, entrant, entrant.current_mode)
    )
    return own.at(Modifier("bid", chase.bid), Modifier("trick", terms.modifier))


def checked(terms: Terms) -> Terms:
    if not (0 <= terms.gain <= MOST_RANGES and 0 <= terms.loss <= MOST_RANGES):
        raise Refusal(f"Ranges gained and lost are each from 0 to {MOST_RANGES}. Write a loss without a minus.")
    return terms._replace(words=narration(terms.words))


def ruling(vehicle: str, who: Who | None, allowed: bool, terms: Terms) -> events.TrickRuled:
    modifier, gain, loss, forces, words = terms
    return events.TrickRuled(
        vehicle=vehicle, who=who, allowed=allowed, modifier=modifier, gain=gain, loss=loss, forces=forces, terms=words
    )


@dataclass(frozen=True)
class RuleTrick(Answer):
    answers = "trick"

    allowed: bool = True
    terms: Terms = field(default_factory=Terms)
    roll: int | None = None

    def play(self, run: Run) -> None:
        trick, terms = run.chase.trick, checked(self.terms)
        assert trick
        run.tell(ruling(run[trick.vehicle].name, _stunt_by(run.chase), self.allowed, terms))
        if not self.allowed:
            run.chase = run.chase.but(trick=None)
        elif not trick.terms_first:
            _attempt(run, terms, self.roll)
        elif self.roll is None:
            run.chase = run.chase.but(trick=trick._replace(terms=terms))
        else:
            raise Refusal("Its player asked to see the terms first, so it is not rolled yet. Leave roll out.")


@dataclass(frozen=True)
class Accept(Answer):
    answers = "accept"

    goes_ahead: bool

    def play(self, run: Run) -> None:
        trick = run.chase.trick
        assert trick and trick.terms is not None
        if self.goes_ahead:
            _attempt(run, trick.terms, None)
        else:
            run.tell(events.TrickDropped(vehicle=run[trick.vehicle].name, who=_stunt_by(run.chase)))
            run.chase = run.chase.but(trick=None)


def _attempt(run: Run, terms: Terms, roll: int | None) -> None:
    """R34: the terms move the range to its target, or to every opponent."""
    chase, trick = run.chase, run.chase.trick
    assert trick
    entrant, check = chase[trick.vehicle], task(chase, terms).roll(run.dice, roll)
    run.chase = chase.but(trick=None, acted=(*chase.acted, trick.person) if trick.person else chase.acted)
    if who := _stunt_by(chase):
        run.tell(events.StuntTried(who=who, vehicle=entrant.name, check=check))
    else:
        target = None if trick.target is None else chase[trick.target].name
        run.tell(events.Maneuvered(vehicle=entrant.name, kind="trick", target=target, say="", checks=(check,)))

    ground = terms.gain if check.succeeded else -terms.loss
    affected = [pair for pair in chase.contacts(entrant) if trick.target in (None, pair.opponent(entrant))]
    for pair in affected:
        if not pair.held:
            run.move(pair, pair.range + (ground if entrant.side == "quarry" else -ground))
    for pair in affected if terms.forces and check.succeeded else ():
        safety_roll(run, pair.opponent(entrant), "forced")
    if not trick.person:
        finish_move(run, entrant.id, [check])
