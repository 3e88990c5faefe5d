"""How a chase may go, from playing it many times by the real rules. It sees no orders, and has its own dice."""

import os
import random
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, fields
from multiprocessing import get_context
from threading import Lock

from bot.core.rules.base import Refusal
from bot.core.rules.scene import MAX_VEHICLES
from bot.games.foresight.play import npc
from bot.games.foresight.play.tempers import TEMPERS
from bot.games.foresight.rules.chase import gm
from bot.games.foresight.rules.chase.crew import Guide
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.chase.turn import Action, legal_actions, play_on
from bot.games.foresight.rules.people import Person

SECONDS = 2.8
"""With the card still to draw, the answer comes within three."""
PROCESSES = min(2, os.cpu_count() or 1)
MOST_CHASES = 1000
MOST_TURNS = 40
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


class OwnDice:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def roll(self, sides: int) -> int:
        return self._random.randrange(sides) + 1


def party_of(chase: Chase) -> list[Entrant]:
    """The vehicles that members are in or, before anyone is, those that are meant for them."""
    seated = [one for one in chase.entrants if one.carries_members]
    meant = [one for one in chase.entrants if one.open]
    return seated or [one for one in meant if one.side == meant[0].side]


def with_a_party(chase: Chase) -> Chase:
    """If nobody has a seat yet, the usual table takes the open wheels, and the rest go with the first."""
    if any(one.carries_members for one in chase.entrants):
        return chase
    run, party = Run(chase, OwnDice(0)), party_of(chase)
    for place in range(USUAL_PARTY):
        first, player = run[party[0].id], Person(seat=place + 1)
        if place < len(party):
            run.put(party[place].with_person(party[place].driver.but(seat=player.seat)))
        elif first.specs.on_foot and len(run.chase.entrants) < MAX_VEHICLES:
            gm.run_with(run, player, first)
        elif first.free_places:
            gm.seat(run, first.id, first.as_rider(player))
    return run.chase


def assumed(chase: Chase, decision: Decision) -> Action:
    """Players drive as a steady NPC does. Riders fire if they might hit, and otherwise guide."""
    if decision.for_gm or decision.kind == "accept":
        return legal_actions(chase, decision)[0]
    if decision.kind == "crew" and decision.person.seat:
        return Guide(decision.person.id)
    style = "steady" if decision.person.seat or decision.entrant.style == "manual" else decision.entrant.style
    return npc.choose(chase, decision, TEMPERS[style])


def play_out(start: Chase, until: float, most: int, seed: int | None = None) -> Tally:
    dice, tally, party = OwnDice(seed), Tally(), party_of(start)
    while tally.chases < most and time.time() < until:
        run = Run(start, dice)
        play_on(run, assumed, start.turn + MOST_TURNS - 1)
        _count(tally, start, run.chase, party)
    return tally


def _count(tally: Tally, start: Chase, end: Chase, party: Sequence[Entrant]) -> None:
    tally.endings[end.turn, end.outcome in ("escaped", "split")] += 1
    tally.caught += end.outcome == "caught"
    tally.turns += end.turn - start.turn + 1
    tally.crashed += any(end[one.id].out == "crashed" and not one.out for one in party)
    players = [(person, end.aboard(person.id)[1]) for one in party for person in one.crew if person.seat]
    harmed = [after.wounds for before, after in players if after.wounds.points > before.wounds.points]
    tally.hurt += bool(harmed)
    tally.killed += any(wounds.status == "dead" for wounds in harmed)


def _give_way() -> None:
    """Live play comes first when the processors are full."""
    if hasattr(os, "nice"):
        os.nice(10)


def forecast(chase: Chase) -> Tally:
    """It blocks its thread. The playing is done in other processes, so that no other channel waits for it."""
    if not _one_at_a_time.acquire(blocking=False):
        raise Refusal("Another forecast is running. Try again in a few seconds.")
    try:
        until, each = time.time() + SECONDS, MOST_CHASES // PROCESSES
        pool = ProcessPoolExecutor(PROCESSES, get_context("spawn"), _give_way)
        shares = [pool.submit(play_out, chase, until, each) for _ in range(PROCESSES)]
        pool.shutdown(wait=False)
        tally = sum((share.result() for share in shares), Tally())
    finally:
        _one_at_a_time.release()
    if not tally.chases:
        raise Refusal("The bot is too busy to forecast just now. Try again in a minute.")
    return tally
