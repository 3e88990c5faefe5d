"""Exact chances, worked from the same tasks and tables that the turn itself uses."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from bot.games.foresight.rules.chase.firing import Aim
from bot.games.foresight.rules.chase.maneuvering import Maneuver, pursue_or_flee
from bot.games.foresight.rules.chase.maneuvers import Attempt, tasks
from bot.games.foresight.rules.chase.safety import SCRAPE, crashes, safety_cause, safety_task
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.rolls import QRS, Task, spread, successes

WHOLE = 10_000
"""A maneuver and its safety roll are two D100s, so every chance is a whole number of these."""


class Odds(NamedTuple):
    """Chances out of WHOLE."""

    success: int
    crash: int
    scrape: int
    """Of damage that leaves the vehicle running."""
    qrs: Mapping[int, int]
    """Faces of the D100 for each QR, at the maneuver's hardest reading."""


class Forecast:
    """One vehicle's odds as the chase stands, at any bid."""

    def __init__(self, chase: Chase, entrant: Entrant) -> None:
        self.chase, self.entrant = chase, entrant
        self.net = chase.net(entrant)
        self.driving = chase.maneuvering(entrant, self.net.mode)
        self._recovering = chase.recovering(entrant, self.net.mode)
        self._crashing = [qr for qr in QRS if qr >= SCRAPE and crashes(entrant, qr)]

    def safety(self, bid: int) -> tuple[int, int]:
        """The faces of a safety roll that crash, and those that only scrape."""
        faces = spread(safety_task(self._recovering, self.net, bid).sc)
        return sum([faces[qr] for qr in self._crashing]), 0 if SCRAPE in self._crashing else faces[SCRAPE]

    def odds(self, move: Maneuver, bid: int) -> Odds:
        attempt = Attempt(self.entrant, move.target)
        chances = [task.sc for task in tasks(self.chase, move.kind, attempt, self.net, self.driving, bid)]
        good = successes(min(chances)) if chances else 100
        rolls_safety = 100 if safety_cause(self.net, bid, failed=False) else 100 - good
        crash, scrape = self.safety(bid)
        qrs = spread(min(chances)) if chances else {}
        return Odds(good * 100, rolls_safety * crash, rolls_safety * scrape, qrs)


def hit_chance(aim: Aim) -> Fraction:
    """Of one shot that neither misses nor jams."""
    return Fraction(min(successes(aim.task.sc), aim.weapon.jam - 1), 100)


def chance(task: Task) -> Fraction:
    return Fraction(successes(task.sc), 100)


def crash_chance(chase: Chase, entrants: Iterable[Entrant], bid: int) -> int:
    """Out of WHOLE: the worst that any of them faces in a plain Pursue or Flee."""
    return max((Forecast(chase, one).odds(pursue_or_flee(one), bid).crash for one in entrants), default=0)
