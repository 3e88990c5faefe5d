"""How ForeSight's terms and rolls are spelled, everywhere."""

from typing import NamedTuple

from bot.core.ui.text import count, figure, percent, signed
from bot.games.foresight.rules.chase.odds import WHOLE, Odds
from bot.games.foresight.rules.chase.state import Terms
from bot.games.foresight.rules.damage import PENALTY, SHAKEN, Damage
from bot.games.foresight.rules.hits import Aimed
from bot.games.foresight.rules.ratings import Net
from bot.games.foresight.rules.rolls import Cause, Check, Modifier, Task
from bot.games.foresight.rules.specs import Mode
from bot.games.foresight.rules.vehicle import Vehicle


class ManeuverWords(NamedTuple):
    name: str
    means: str
    success: str = ""
    failure: str = ""
    """Each goes after the vehicle's name, and may have a place for its target. Pursue and Flee have `manners`."""


MANEUVERS = {
    "pursue": ManeuverWords("Pursue", "close the gap"),
    "flee": ManeuverWords("Flee", "open the gap"),
    "force": ManeuverWords("Force", "make them roll not to crash", failure="lunges at {} and misses"),
    "quick-turn": ManeuverWords(
        "Quick Turn",
        "turn off, and get away unless they spot it",
        "turns off sharply",
        "tries to turn off and fluffs it",
    ),
    "reverse": ManeuverWords(
        "Reverse",
        "double back, which ends the chase in three turns unless the pursuer does it too",
        "spins round",
        "tries to double back and fluffs it",
    ),
    "climb": ManeuverWords(
        "Climb / Dive",
        "go where they may not follow",
        "changes height sharply",
        "tries to change height and fluffs it",
    ),
    "trick": ManeuverWords("Trick", "try anything else, on the GM's terms", "pulls the Trick off", "fluffs the Trick"),
    "hold": ManeuverWords("Hold", "just keep going, with no maneuver roll", "holds steady"),
}

PARTS: dict[Aimed, str] = {"motive": "motive systems", "compartment": "compartment"}

LEG_RESULTS = {
    1: ("mean of Cruise and Max", "Max"),
    2: ("mean of Cruise and Max", "90% of Max, or QR3's speed if higher"),
    3: ("Cruise", "mean of Cruise and Max"),
    4: ("Cruise", "Cruise"),
    7: ("half Cruise", "a delay, then Cruise"),
    10: ("1 to 5 h lost", "a serious mishap"),
}
"""A leg's result for each QR: normal, then hasty."""


_CAUSES: dict[Cause, str] = {"pur": "Pur", "man": "Man", "siz": "Siz", "pm": "PM", "gm": "GM", "trick": "Trick"}
_CAUSES |= {"force": "Siz, DT and Pur", "extra": "modifier", "specific": "specific shot"}
_CAUSES |= {"guide": "Guide", "hinder": "Hinder", "patch": "Patch", "repair": "Repair"}
_STATUS_OF = {penalty: status for status, penalty in PENALTY.items()}


def modifier(of: Modifier) -> str:
    """Such as `Pur -1` or `light wounds -1`."""
    cause, value = of
    if cause in ("wounds", "damage"):
        name = f"{_STATUS_OF[value]} {cause}"
    elif cause == "red":
        name = f"Red {-value} gives" if value else "Red"
    else:
        name = _CAUSES.get(cause, cause.replace("_", " "))
    return f"{name} {signed(value)}"


def ease(ef: float) -> str:
    return {0.5: "1/2", 0.25: "1/4"}.get(ef) or str(int(ef))


def chance(task: Task, ef: float, sc: float) -> str:
    sums = (
        ", ".join([f"BEF {task.bef}", *map(modifier, task.modifiers)]) + " = "
        if task.modifiers or task.bef != ef
        else ""
    )
    return f"{sums}EF {ease(ef)} x PCS {task.pcs} = SC {sc:g}"


def working(check: Check) -> str:
    """BEF 5, bid -1, Pur -1 = EF 3 x PCS 15 = SC 45; rolled 17: QR3"""
    die = f"{'typed' if check.typed else 'rolled'} {check.die}"
    return f"{chance(check.task, check.ef, check.sc)}; {die}: QR{check.qr}"


def skill_working(check: Check) -> str:
    """For a skill that the card does not list, so that a default is owned up to here."""
    return f"{working(check)}{' (default skill)' if check.task.assumed else ''}"


def ratings(of: Net | Mode) -> str:
    return f"Pur {signed(of.pur)}, Man {signed(of.man)}, Red {of.red}"


def speeds(net: Net, pace: str) -> str:
    cruise, top = net.speeds(pace)
    return f"Cruise {figure(cruise)}, Max {figure(top)}"


def condition(damage: Damage, person: bool = False) -> str:
    """Empty when there is nothing wrong."""
    if damage.status in ("light", "medium", "heavy"):
        return f"{damage.status} {'wounds' if person else 'damage'}"
    if damage.status == "unharmed":
        return count(damage.points, "point") + " of damage" if damage.points else ""
    if damage.status == "dead":
        return "dead" if person else "destroyed"
    return f"{damage.status} ({'cannot act' if person else 'disabled' if damage.status == 'Inc 4' else 'destroyed'})"


def points(done: int | None) -> str:
    return "no effect" if done is None else "shaken" if done == SHAKEN else count(done, "point")


def _mishap(vehicle: Vehicle) -> str:
    return "crash" if vehicle.handling == "drive" else "fall"


def odds(of: Odds, vehicle: Vehicle) -> str:
    return f"{percent(of.success, WHOLE)} · {_mishap(vehicle)} {percent(of.crash, WHOLE)}"


def risks(vehicle: Vehicle, own: int, theirs: int) -> str:
    return f"{_mishap(vehicle)}: you {percent(own, WHOLE)}, them {percent(theirs, WHOLE)}"


def trick_terms(terms: Terms) -> str:
    forces = " and forces a safety roll" if terms.forces else ""
    return (
        f"modifier {signed(terms.modifier)}. Success gains {count(terms.gain, 'range')}{forces}; "
        f"failure loses {terms.loss}"
    )
