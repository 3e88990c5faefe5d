"""Each maneuver: who may make it, what modifies its roll, and what it does.

To add one, subclass Rule, list it in MANEUVERS and give it wording in `bot.games.foresight.ui.terms`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.rules.base import nearest
from bot.core.rules.scene import Side
from bot.games.foresight.rules.chase.events import CountdownBegan, CountdownBroken, LookedOut
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.safety import safety_roll
from bot.games.foresight.rules.chase.state import Chase, Entrant, Pair, Switches
from bot.games.foresight.rules.damage import track_value
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.ratings import Net
from bot.games.foresight.rules.rolls import WORST_SUCCESS, Check, Modifier, Task
from bot.games.foresight.rules.scales import LOST

NEAR = 2
"""Up to this range a Quick Turn is only a Flee."""
SCAN_FROM = 5
COUNTDOWN = (0, 6, 7)
"""The range on each of the three turns after a Reverse (R29)."""

Reading = tuple[Modifier, ...]


class Attempt(NamedTuple):
    """Who makes a maneuver, and against whom."""

    entrant: Entrant
    target: int | None = None


class Rule:
    side: Side | None = None
    """The side that may make it; None for both."""
    needs_target = False

    def barred(self, chase: Chase, entrant: Entrant) -> str | None:
        """Why the vehicle cannot make it now."""
        return None

    def targets(self, chase: Chase, entrant: Entrant) -> list[int]:
        return [pair.opponent(entrant) for pair in chase.contacts(entrant)]

    def readings(self, chase: Chase, move: Attempt, net: Net, bid: Modifier) -> list[Reading]:
        """The modifiers at which its one D100 is read; none if it needs no roll."""
        return []

    def play(self, run: Run, move: Attempt, checks: Sequence[Check]) -> None:
        return None


def free(chase: Chase, entrant: Entrant) -> list[Pair]:
    """Its ranges that no countdown holds."""
    return [pair for pair in chase.contacts(entrant) if not pair.held]


def ground_gained(switches: Switches, qr: int) -> int:
    """R25: a failure follows the same sum, unless the server has switched that off."""
    return 0 if qr > WORST_SUCCESS and switches.gentle_failure else 5 - qr


class Flee(Rule):
    side: Side | None = "quarry"

    def readings(self, chase: Chase, move: Attempt, net: Net, bid: Modifier) -> list[Reading]:
        return [(bid, Modifier("pur", net.pur))]

    def play(self, run: Run, move: Attempt, checks: Sequence[Check]) -> None:
        for pair in free(run.chase, move.entrant):
            run.move(pair, pair.range + ground_gained(run.chase.switches, checks[0].qr))


class Pursue(Flee):
    side = "pursuers"

    def play(self, run: Run, move: Attempt, checks: Sequence[Check]) -> None:
        _close_in(run, move.entrant, checks[0], climbing=False)


def _close_in(run: Run, pursuer: Entrant, check: Check, climbing: bool) -> None:
    for pair in free(run.chase, pursuer):
        quarry = run[pair.quarry]
        gain = min(ground_gained(run.chase.switches, check.qr), pair.range)
        if gain <= 0 or (climbing and ceiling_against(pursuer, quarry)):
            run.move(pair, pair.range - gain)
        elif not quarry.climbed:  # R30
            run.move(pair.but(gained=gain), pair.range - gain)


def ceiling_against(pursuer: Entrant, quarry: Entrant) -> int:
    """R30: how far a pursuer can follow the quarry up or down."""
    theirs, own = quarry.current_mode.ceiling, pursuer.current_mode.ceiling
    return abs(own) if own * theirs > 0 else 0


def lost_at(pursuer: Entrant, quarry: Entrant) -> int:
    """The range that breaks contact in a turn when the quarry's climb succeeds."""
    ceiling, follows = abs(quarry.current_mode.ceiling), ceiling_against(pursuer, quarry)
    return LOST - (ceiling > follows) - (ceiling >= 2 * follows)


class Climb(Rule):
    def barred(self, chase: Chase, entrant: Entrant) -> str | None:
        return None if entrant.current_mode.ceiling else "it has no ceiling or diving depth"

    def readings(self, chase: Chase, move: Attempt, net: Net, bid: Modifier) -> list[Reading]:
        return [(bid, Modifier("pur", net.pur), Modifier("man", net.man))]

    def play(self, run: Run, move: Attempt, checks: Sequence[Check]) -> None:
        entrant = move.entrant
        if entrant.side == "pursuers":
            return _close_in(run, entrant, checks[0], climbing=True)
        if checks[0].succeeded:
            run.put(entrant.but(climbed=True))
            for pair in free(run.chase, entrant):
                run.move(pair.but(gained=0), pair.range + pair.gained, "climb")
        return Flee().play(run, move, checks)


class Force(Rule):
    needs_target = True

    def barred(self, chase: Chase, entrant: Entrant) -> str | None:
        return None if self.targets(chase, entrant) else "no opponent is at Range 0"

    def targets(self, chase: Chase, entrant: Entrant) -> list[int]:
        return [pair.opponent(entrant) for pair in chase.contacts(entrant) if pair.range == 0]

    def readings(self, chase: Chase, move: Attempt, net: Net, bid: Modifier) -> list[Reading]:
        assert move.target is not None
        own, target = move.entrant, chase[move.target]
        theirs = chase.net(target)
        dt = track_value(own.track) - track_value(target.track)
        edge = net.mode.siz - theirs.mode.siz + dt / 2 + net.pur - theirs.pur
        return [(bid, Modifier("force", nearest(edge)))]

    def play(self, run: Run, move: Attempt, checks: Sequence[Check]) -> None:
        if checks[0].succeeded and move.target is not None:
            safety_roll(run, move.target, "forced")


def lookout(pursuer: Entrant, range_: int, qr: int) -> tuple[Person, Task, int]:
    """R27: who looks for a quarry that has turned off, their roll, and the worst QR that finds it."""
    skill, worst = ("Scan", 3) if range_ >= SCAN_FROM else ("Search", WORST_SUCCESS)
    tasks = [(person, person.task(skill)._replace(bef=qr)) for person in pursuer.crew if person.able]
    person, task = max(tasks, key=lambda one: (one[1].pcs, one[1].sc, one[0].role == "lookout"))
    return person, task, worst


def range_when_found(range_: int) -> int:
    return min(range_ - 2, 4)


class QuickTurn(Rule):
    side = "quarry"

    def barred(self, chase: Chase, entrant: Entrant) -> str | None:
        if not chase.can_turn(entrant):
            return "there is nowhere to turn"
        return None if free(chase, entrant) else "no pursuer's range is free to move"

    def readings(self, chase: Chase, move: Attempt, net: Net, bid: Modifier) -> list[Reading]:
        """R26: near pursuers first, then far ones."""
        ranges = [pair.range for pair in free(chase, move.entrant)]
        near = Flee().readings(chase, move, net, bid) if min(ranges) <= NEAR else []
        return [*near, (Modifier("man", net.man),)] if max(ranges) > NEAR else near

    def play(self, run: Run, move: Attempt, checks: Sequence[Check]) -> None:
        near, far = checks[0], checks[-1]
        for pair in free(run.chase, move.entrant):
            if pair.range <= NEAR:
                run.move(pair, pair.range + ground_gained(run.chase.switches, near.qr))
            elif far.succeeded:
                person, task, worst = lookout(run[pair.pursuer], pair.range, far.qr)
                check = task.roll(run.dice)
                found = check.qr <= worst
                run.tell(LookedOut(who=person.who, vehicle=run[pair.pursuer].name, check=check, found=found))
                if found:
                    run.move(pair, range_when_found(pair.range))
                else:
                    run.lose_contact(pair)


def range_after_failed_reverse(range_: int) -> int:
    return 1 if range_ > 1 else 0


class Reverse(Rule):
    def barred(self, chase: Chase, entrant: Entrant) -> str | None:
        if entrant.side == "quarry":
            return None if free(chase, entrant) else "no pursuer's range is free to move"
        if any(pair.countdown for pair in chase.contacts(entrant)):
            return None
        return "a pursuer can only answer the quarry's, in the three turns after it"

    def readings(self, chase: Chase, move: Attempt, net: Net, bid: Modifier) -> list[Reading]:
        return Climb().readings(chase, move, net, bid)

    def play(self, run: Run, move: Attempt, checks: Sequence[Check]) -> None:
        entrant, succeeded = move.entrant, checks[0].succeeded
        for pair in run.chase.contacts(entrant):
            if entrant.side == "pursuers":
                if succeeded and pair.countdown:
                    run.tell(CountdownBroken(pursuer=entrant.name, quarry=run[pair.quarry].name))
                    run.move(pair.but(countdown=None), min(pair.range, LOST - 1))
            elif succeeded and not pair.held:
                run.put_pair(pair.but(countdown=0))
                run.tell(CountdownBegan(pursuer=run[pair.pursuer].name, quarry=entrant.name))
            elif not pair.held:
                run.move(pair, range_after_failed_reverse(pair.range))


class Trick(Rule):
    """Its modifier and effects are the GM's: see `tricks`."""


class Hold(Rule):
    def barred(self, chase: Chase, entrant: Entrant) -> str | None:
        return "that is only for when no opponent's range can move" if free(chase, entrant) else None


MANEUVERS: dict[str, Rule] = {
    "pursue": Pursue(),
    "flee": Flee(),
    "force": Force(),
    "quick-turn": QuickTurn(),
    "reverse": Reverse(),
    "climb": Climb(),
    "trick": Trick(),
    "hold": Hold(),
}


def why_barred(chase: Chase, entrant: Entrant, kind: str) -> str | None:
    rule = MANEUVERS[kind]
    if rule.side not in (None, entrant.side):
        return f"that is for the {rule.side}"
    return rule.barred(chase, entrant)


def readings(chase: Chase, kind: str, move: Attempt, net: Net, bid: int) -> list[Reading]:
    """The modifiers at which a maneuver's one D100 is read."""
    return MANEUVERS[kind].readings(chase, move, net, Modifier("bid", bid))
