"""Safety rolls and crashes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from bot.core.rules.base import nearest
from bot.games.foresight.rules.chase.driving import recovery_roll
from bot.games.foresight.rules.chase.events import SafetyCause, SafetyRolled
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.damage import Damage, Status, Track, track_value
from bot.games.foresight.rules.hits import damaged, injure_all
from bot.games.foresight.rules.rolls import Check, Modifier, Task

SCRAPE = 4
"""The QR that makes a vehicle one status worse."""
CRASH_DAMAGE: dict[int, Status] = {7: "heavy", 10: "Inc 5"}  # R32
CRASH_DC = {7: 8, 10: 12}
"""Less the vehicle's DT."""
FALL_DC = {7: 4, 10: 6}  # R11


def safety_cause(red: int, bid: int, failed: bool) -> Literal["failure", "redline"] | None:
    """R31: two causes still mean one roll."""
    return "failure" if failed else "redline" if red > bid else None


def safety_task(driving: Task, red: int, bid: int) -> Task:
    return driving.at(Modifier("bid", bid), Modifier("red", -red))


def damage_after(entrant: Entrant, qr: int) -> Damage:
    if qr == SCRAPE:
        return entrant.damage.one_worse(entrant.track)
    if qr in CRASH_DAMAGE and not entrant.specs.on_foot:
        return entrant.damage.at_least(entrant.track, CRASH_DAMAGE[qr])
    return entrant.damage


@lru_cache(maxsize=256)
def crashing(damage: Damage, track: Track) -> tuple[int, ...]:
    """The QRs of a safety roll that put a vehicle out."""
    return (SCRAPE, *CRASH_DC) if damage.one_worse(track).disabled else tuple(CRASH_DC)


def crash_dc(chase: Chase, entrant: Entrant, qr: int) -> int:
    dc = FALL_DC[qr] if entrant.specs.on_foot else nearest(CRASH_DC[qr] - track_value(entrant.track))
    return dc - (chase.final_bid + 2) if chase.switches.speed_kills else dc


def safety_roll(run: Run, entrant_id: int, cause: SafetyCause) -> None:
    entrant = run[entrant_id]
    net = run.chase.net(entrant)
    check = safety_task(recovery_roll(run.chase, entrant, net.mode), net.red, run.chase.final_bid).roll(run.dice)
    run.tell(SafetyRolled(vehicle=entrant.name, cause=cause, check=check))
    run.put(*damaged(entrant, damage_after(entrant, check.qr)))
    if check.qr in crashing(entrant.damage, entrant.track):
        run.take_out(entrant_id, "crashed")
    if check.qr in CRASH_DC:
        run.put(*injure_all(run[entrant_id], crash_dc(run.chase, entrant, check.qr), run.dice))


def finish_move(run: Run, entrant_id: int, checks: Sequence[Check]) -> None:
    """After a maneuver comes its safety roll, if one is due."""
    run.put(run[entrant_id].but(moved=True))
    failed = not all(check.succeeded for check in checks)
    if cause := safety_cause(run.chase.net(run[entrant_id]).red, run.chase.bid, failed):
        safety_roll(run, entrant_id, cause)
