"""Which few of a driver's many legal choices are worth a button. It asks the same odds as an NPC does."""

from bot.games.foresight.play.npc import Duel
from bot.games.foresight.play.tempers import TEMPERS
from bot.games.foresight.rules.chase.maneuvering import Maneuver, legal_maneuvers, usual_move
from bot.games.foresight.rules.chase.maneuvers import NEAR, why_barred
from bot.games.foresight.rules.chase.odds import WHOLE, crash_chance
from bot.games.foresight.rules.chase.state import LOWEST_BID, Chase, Entrant

BOLD = 0.1
DESPERATE = 0.35
"""The chances of crashing, for either side, that a bold and a desperate bid come up to."""


def risks(chase: Chase, entrant: Entrant, bid: int) -> tuple[int, int]:
    """Out of WHOLE: its own chance of crashing at a bid, and its nearest opponent's."""
    pair = chase.nearest(entrant)
    return crash_chance(chase, [entrant], bid), crash_chance(
        chase, [chase[pair.opponent(entrant)]] if pair else [], bid
    )


def raises(chase: Chase, entrant: Entrant, below: int) -> list[int]:
    """A bold bid and, if that would be worse for the opponent than for it, a desperate one."""
    if below <= LOWEST_BID:
        return []
    bold = _lowest_within(chase, entrant, below - 1, BOLD)
    if bold == LOWEST_BID:
        return [bold]
    desperate = _lowest_within(chase, entrant, bold - 1, DESPERATE)
    own, theirs = risks(chase, entrant, desperate)
    return [bold, desperate] if own <= min(theirs, 2 * DESPERATE * WHOLE) else [bold]


def _lowest_within(chase: Chase, entrant: Entrant, bid: int, limit: float) -> int:
    while bid > LOWEST_BID and max(risks(chase, entrant, bid - 1)) <= limit * WHOLE:
        bid -= 1
    return bid


def main_move(chase: Chase, entrant: Entrant) -> Maneuver:
    """Pursue or Flee. When no range can move, it is the pursuer's answering Reverse, or Hold."""
    move = usual_move(chase, entrant)
    answers = move.kind == "hold" and entrant.side == "pursuers" and not why_barred(chase, entrant, "reverse")
    return Maneuver(move.by, "reverse") if answers else move


def sensible_moves(chase: Chase, entrant: Entrant) -> list[Maneuver]:
    """The main move, and the best two others that could do something which it cannot."""
    main, pair = main_move(chase, entrant), chase.nearest(entrant)
    pointless = {main.kind, "trick"}
    if not why_barred(chase, entrant, "hold"):
        pointless |= {"pursue", "flee", "climb"}
    if all(one.range <= NEAR for one in chase.contacts(entrant)):
        pointless.add("quick-turn")
    others = [move for move in legal_maneuvers(chase, entrant) if move.kind not in pointless]
    if pair and len(others) > 2:
        others = [move for move, _ in Duel(chase, entrant, pair, TEMPERS["steady"]).ranked(others)]
    return [main, *others[:2]]
