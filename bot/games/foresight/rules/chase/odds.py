"""Exact chances, worked from the same tasks and tables that the turn itself uses."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bot.games.foresight.rules.chase.driving import maneuver_roll, recovery_roll
from bot.games.foresight.rules.chase.firing import Aim
from bot.games.foresight.rules.chase.maneuvering import Maneuver, pursue_or_flee
from bot.games.foresight.rules.chase.maneuvers import Attempt, Reading, readings
from bot.games.foresight.rules.chase.safety import SCRAPE, crashing, safety_cause, safety_task
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.rolls import Task, spread, successes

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


class Recovery(NamedTuple):
    """All that a vehicle's safety roll depends on, bar the bid."""

    task: Task
    red: int
    crashing: tuple[int, ...]
    """The QRs that would put it out."""

    def faces(self, bid: int) -> tuple[int, int]:
        """Those of the D100 that crash, and those that only scrape."""
        faces = spread(safety_task(self.task, self.red, bid).sc)
        return sum(faces[qr] for qr in self.crashing), 0 if SCRAPE in self.crashing else faces[SCRAPE]


@lru_cache(maxsize=4096)
def _odds(driving: Task, read_at: tuple[Reading, ...], recovery: Recovery, bid: int) -> Odds:
    """The same few come up all through a chase, for buttons and NPCs alike."""
    chances = [driving.at(*modifiers).sc for modifiers in read_at]
    good = successes(min(chances)) if chances else 100
    rolls_safety = 100 if safety_cause(recovery.red, bid, failed=False) else 100 - good
    crash, scrape = recovery.faces(bid)
    return Odds(good * 100, rolls_safety * crash, rolls_safety * scrape, spread(min(chances)) if chances else {})


@lru_cache(maxsize=1024)
def _plain_odds(driving: Task, pur: int, recovery: Recovery) -> dict[int, Odds]:
    """By bid, filled in as they are asked for. A Pursue or a Flee depends on nothing else."""
    return {}


class Forecast:
    """One vehicle's odds as the chase stands, at any bid."""

    def __init__(self, chase: Chase, entrant: Entrant) -> None:
        self.chase, self.entrant = chase, entrant
        self.net = chase.net(entrant)
        self.driving = maneuver_roll(chase, entrant, self.net.mode)
        recovering = recovery_roll(chase, entrant, self.net.mode) if entrant.effects else self.driving
        self._recovery = Recovery(recovering, self.net.red, crashing(entrant.damage, entrant.track))
        self._plain = _plain_odds(self.driving, self.net.pur, self._recovery)

    def safety(self, bid: int) -> tuple[int, int]:
        return self._recovery.faces(bid)

    def odds(self, move: Maneuver, bid: int) -> Odds:
        read_at = readings(self.chase, move.kind, Attempt(self.entrant, move.target), self.net, bid)
        return _odds(self.driving, tuple(read_at), self._recovery, bid)

    def plain(self, bid: int) -> Odds:
        """Of a Pursue or a Flee."""
        if bid not in self._plain:
            self._plain[bid] = self.odds(pursue_or_flee(self.entrant), bid)
        return self._plain[bid]


def hit_chance(aim: Aim) -> Fraction:
    """Of one shot that neither misses nor jams."""
    return Fraction(min(successes(aim.task.sc), aim.weapon.jam - 1), 100)


def chance(task: Task) -> Fraction:
    return Fraction(successes(task.sc), 100)


def crash_chance(chase: Chase, entrants: Iterable[Entrant], bid: int) -> int:
    """Out of WHOLE: the worst that any of them faces in a plain Pursue or Flee."""
    return max((Forecast(chase, one).plain(bid).crash for one in entrants), default=0)
