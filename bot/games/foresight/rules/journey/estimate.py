"""What a journey would take, without making it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import ceil, prod
from typing import NamedTuple

from bot.core.rules.route import Route
from bot.games.foresight.rules.journey.legs import leg_task, why_no_landing
from bot.games.foresight.rules.journey.speeds import HASTY, NORMAL, Speed, cruising
from bot.games.foresight.rules.journey.state import REST_HOURS, Group, Journey
from bot.games.foresight.rules.rolls import QRS, Task, successes


class Estimate(NamedTuple):
    group: Group
    route: Route
    hours: Fraction
    """At Cruise, without rests."""
    rests: int
    task: Task
    """That of the driver with the worst chance."""
    chances: Mapping[int, Fraction]
    """That each QR is the worst of a leg's rolls."""
    speeds: tuple[Mapping[int, Fraction], Mapping[int, Fraction]]
    """The mean over the route if all roll a QR that makes progress: normal, then hasty."""
    overhead: Sequence[tuple[str, str]]
    """Each aircraft that cannot land at the end, and why."""
    restless: bool
    """A rest is needed, and on some stretch an aircraft could not land for it."""

    @property
    def hours_with_rests(self) -> Fraction:
        return self.hours + self.rests * REST_HOURS


def estimate(journey: Journey) -> Estimate:
    group = journey.group
    by_terrain: dict[str, Fraction] = defaultdict(Fraction)
    for stretch in journey.route:
        by_terrain[stretch.terrain] += stretch.km
    rated = [(km, [one.in_terrain(terrain).speeds(one.pace) for one in group]) for terrain, km in by_terrain.items()]

    @cache
    def hours_at(speed_of: Speed) -> Fraction:
        return sum((km / min(speed_of(*speeds) for speeds in each) for km, each in rated), Fraction())

    hours, km = hours_at(cruising), journey.km_left
    normal, hasty = ({qr: km / hours_at(speed_of) for qr, speed_of in table.items()} for table in (NORMAL, HASTY))
    tasks = [leg_task(journey, one) for one in group]
    rests = ceil(hours / min(one.hours_left for one in group)) - 1
    overhead = [(one.name, why) for one in group if (why := why_no_landing(one, journey.route[-1].terrain))]
    restless = rests > 0 and any(why_no_landing(one, terrain) for one in group for terrain in by_terrain)
    worst = min(tasks, key=lambda task: task.sc)
    return Estimate(
        group, journey.route, hours, rests, worst, worst_results(tasks), (normal, hasty), overhead, restless
    )


def worst_results(tasks: Sequence[Task]) -> dict[int, Fraction]:
    no_worse = [Fraction(prod(successes(task.sc, qr) for task in tasks), 100 ** len(tasks)) for qr in QRS]
    return {qr: chance - better for qr, chance, better in zip(QRS, no_worse, [Fraction(), *no_worse], strict=False)}
