"""Repairs by the book, with R46 for what it leaves open."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from bot.core.rules.base import Event
from bot.core.rules.dice import Dice
from bot.games.foresight.rules.damage import Damage, Status
from bot.games.foresight.rules.hits import damaged
from bot.games.foresight.rules.journey.events import RepairEnded, RepairRolled
from bot.games.foresight.rules.journey.gm import check_free
from bot.games.foresight.rules.journey.moves import BLOCKED, Moved, played_out
from bot.games.foresight.rules.journey.state import Journey, Party
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.rolls import Modifier, Task

HOURS: Mapping[Status, Fraction] = {
    "light": Fraction(1, 2),
    "medium": Fraction(1),
    "heavy": Fraction(3),
    "Inc 4": Fraction(10),
    "Inc 5": Fraction(50),
}
SHARES = {1: Fraction(1, 2), 2: Fraction(3, 4), 3: Fraction(1)}
"""Of the time, by QR. Any other takes twice as long."""
NO_SPARES = Modifier("spares", -2)


class Job(NamedTuple):
    vehicle: Party
    mechanic: Person
    task: Task
    hours: Fraction
    """At QR3."""

    def hours_at(self, qr: int) -> Fraction:
        return self.hours * SHARES.get(qr, 2)


def why_not(journey: Journey, vehicle: Party, by_gm: bool = False) -> str | None:
    status = vehicle.hull.status
    if vehicle.handling != "drive":
        return "Animals and people are not mended with Repair. The GM can rule, with /travel gm repair."
    if status == "unharmed":
        return f"{vehicle.name} has no damage to repair."
    if status == "dead" or (status == "Inc 5" and not by_gm):
        return f"{vehicle.name} is beyond repair, unless the GM says otherwise."
    if not any(one.able for one in journey.travellers):
        return "Nobody is fit to do the work."
    return BLOCKED["landing"] if vehicle.halt == "landing" else None


def jobs(journey: Journey) -> list[Job]:
    """What the party could repair, with whatever stops them first."""
    found = [job(journey, one) for one in journey.group if not why_not(journey, one)]
    return sorted(found, key=lambda one: not one.vehicle.halt)


def job(journey: Journey, vehicle: Party) -> Job:
    """The work goes to whoever has the best chance."""
    status, modes = vehicle.hull.status, vehicle.specs.modes
    tasks = [(one, one.repairing(status)) for one in journey.travellers if one.able]
    mechanic, task = max(tasks, key=lambda pair: pair[1].sc)
    size = 4 if modes[0].siz <= -1 else 24 if modes[0].siz >= 2 else 8
    complexity = 3 if any(mode.moves == "air" or mode.type == "submarine" for mode in modes) else 1
    hours = size * complexity * HOURS[status]
    return (
        Job(vehicle, mechanic, task, hours)
        if journey.spares
        else Job(vehicle, mechanic, task.then(NO_SPARES), hours * 2)
    )


def attempt(journey: Journey, work: Job, dice: Dice, roll: int | None = None) -> Moved:
    """Nothing comes of it until its hours have passed, and a pursuer may not allow them."""
    check_free(journey)
    check, name = work.task.roll(dice, roll), work.vehicle.name
    hours = work.hours_at(check.qr)
    told: list[Event] = [RepairRolled(who=work.mechanic.who, vehicle=name, hours=hours, check=check)]
    grounded = journey.put(work.vehicle.but(airborne=False))
    after, told = played_out(grounded, [journey.party.standstill(hours)], told, dice)
    vehicle = after.named(name)
    if after.clock - journey.clock < hours:
        return after, [*told, RepairEnded(vehicle=name, how="interrupted")]
    if check.succeeded:
        return after.with_vehicle(vehicle.with_damage(Damage())), [*told, RepairEnded(vehicle=name, how="mended")]
    if check.qr == 7:
        return after, [*told, RepairEnded(vehicle=name, how="no better")]
    vehicle, harm = damaged(vehicle, vehicle.damage.one_worse(vehicle.track))
    return after.with_vehicle(vehicle), [*told, RepairEnded(vehicle=name, how="worse"), *harm]
