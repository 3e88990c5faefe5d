"""What each member has chosen for a round, and who has yet to."""

from collections.abc import Mapping

from bot.core.play import sealed
from bot.core.play.context import ActionContext
from bot.core.play.sealed import Choice, SealedChoice
from bot.games.nanochrome.play import npc
from bot.games.nanochrome.rules import moves
from bot.games.nanochrome.rules.chase import Chase, Entrant
from bot.games.nanochrome.rules.moves import Deed, Move, Terms
from bot.games.nanochrome.rules.people import Person
from bot.games.nanochrome.rules.rounds import actors


class Chosen(Choice):
    deed: Deed
    target: int | None = None
    victim: int | None = None

    @property
    def move(self) -> Move:
        return Move(self.deed, self.target, self.victim, self.say)


class Sealed(SealedChoice[Chosen]):
    ruling: Terms | None = None
    """The GM's terms for a stunt."""


def load(ctx: ActionContext, chase: Chase) -> dict[int, Sealed]:
    return sealed.load(ctx, chase, Sealed)


def move_of(chase: Chase, entrant: Entrant, person: Person, own: Sealed | None) -> Move | None:
    """None if they must be asked. A standing choice avoids an obstacle, and lapses when it can no longer be made."""
    if own and own.covers(chase.turn):
        move = own.for_turn(chase.turn).move._replace(terms=own.ruling or Terms())
        if own.turn < chase.turn and moves.must_avoid(chase, entrant, person):
            return Move("avoid")
        if not moves.why_not(chase, entrant, person, move):
            return move
    if own and own.autopilot_on == chase.turn:
        return npc.cautious(chase, entrant, person)
    return npc.choose(chase, entrant, person) if person.seat is None else None


def undecided(chase: Chase, found: Mapping[int, Sealed]) -> list[Person]:
    members = ((entrant, person) for entrant, person in actors(chase) if person.seat is not None)
    return [person for entrant, person in members if not move_of(chase, entrant, person, found.get(person.id))]
