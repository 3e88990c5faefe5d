"""How NPCs and the autopilot spend a round. They see the chase, and never anyone's choice."""

from bot.games.nanochrome.rules import moves
from bot.games.nanochrome.rules.chase import Chase, Entrant
from bot.games.nanochrome.rules.moves import Move
from bot.games.nanochrome.rules.people import Person


def cautious(chase: Chase, entrant: Entrant, person: Person) -> Move:
    """The autopilot plays for somebody else, so it only keeps out of trouble."""
    if moves.must_avoid(chase, entrant, person):
        return Move("avoid")
    return Move("sit-tight" if moves.why_not(chase, entrant, person, Move("evade")) else "evade")


def choose(chase: Chase, entrant: Entrant, person: Person) -> Move:
    shots = [] if moves.must_avoid(chase, entrant, person) else moves.shots(chase, entrant, person)
    return shots[0] if shots else cautious(chase, entrant, person)
