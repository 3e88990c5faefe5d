"""Playing a chase many times, away from live play and on dice of its own."""

import os
import random
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, fields
from multiprocessing import get_context
from threading import Lock
from typing import Any

from bot.core.rules.base import Refusal
from bot.core.rules.contest import Berth, Contest
from bot.core.rules.dice import Dice

SECONDS = 2.8
"""With the card still to draw, the answer comes within three."""
PROCESSES = min(2, os.cpu_count() or 1)
MOST_CHASES = 1000
USUAL_PARTY = 4
_one_at_a_time = Lock()


@dataclass
class Tally:
    endings: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """Chases by their last turn, and by whether any quarry got away."""
    caught: int = 0
    crashed: int = 0
    hurt: int = 0
    killed: int = 0
    turns: int = 0

    @property
    def chases(self) -> int:
        return self.endings.total()

    @property
    def escaped(self) -> int:
        return sum(count for (_, escaped), count in self.endings.items() if escaped)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, part.name) + getattr(other, part.name) for part in fields(self)))


PlayOnce = Callable[[Any, Dice, Tally], None]
"""Plays a game's chase to its end, and counts how it went."""


class OwnDice:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def roll(self, sides: int) -> int:
        return self._random.randrange(sides) + 1


def party_of(chase: Contest) -> list[Berth]:
    """The vehicles that members are in or, before anyone is, those that are meant for them."""
    seated = [one for one in chase.berths() if one.carries_members]
    meant = [one for one in chase.berths() if one.open]
    return seated or [one for one in meant if one.side == meant[0].side]


def play_out(play: PlayOnce, chase: Contest, until: float, most: int, seed: int | None = None) -> Tally:
    dice, tally = OwnDice(seed), Tally()
    while tally.chases < most and time.time() < until:
        play(chase, dice, tally)
    return tally


def _give_way() -> None:
    """Live play comes first when the processors are full."""
    if hasattr(os, "nice"):
        os.nice(10)


def forecast(play: PlayOnce, chase: Contest) -> Tally:
    """It blocks its thread. The playing is done in other processes, so that no other channel waits for it."""
    if not _one_at_a_time.acquire(blocking=False):
        raise Refusal("Another forecast is running. Try again in a few seconds.")
    try:
        until, each = time.time() + SECONDS, MOST_CHASES // PROCESSES
        pool = ProcessPoolExecutor(PROCESSES, get_context("spawn"), _give_way)
        shares = [pool.submit(play_out, play, chase, until, each) for _ in range(PROCESSES)]
        pool.shutdown(wait=False)
        tally = sum((share.result() for share in shares), Tally())
    finally:
        _one_at_a_time.release()
    if not tally.chases:
        raise Refusal("The bot is too busy to forecast just now. Try again in a minute.")
    return tally
