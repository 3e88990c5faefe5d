"""What a journey would take, without making it."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from math import ceil
from typing import NamedTuple

from bot.core.rules.route import Route
from bot.games.foresight.rules.journey.legs import leg_task
from bot.games.foresight.rules.journey.speeds import HASTY, NORMAL, Speed, cruising
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Party
from bot.games.foresight.rules.rolls import Task, spread


class Estimate(NamedTuple):
    party: Party
    route: Route
    hours: Fraction
    """At Cruise, without rests."""
    rests: int
    task: Task
    faces: Mapping[int, int]
    """Of the D100, for each QR of a leg."""
    speeds: tuple[Mapping[int, Fraction], Mapping[int, Fraction]]
    """The mean over the route for each QR that makes progress: normal, then hasty."""

    @property
    def hours_with_rests(self) -> Fraction:
        return self.hours + self.rests * REST_HOURS


def estimate(journey: Journey) -> Estimate:
    party = journey.party
    by_terrain: dict[str, Fraction] = defaultdict(Fraction)
    for stretch in journey.route:
        by_terrain[stretch.terrain] += stretch.km
    rated = [(km, party.in_terrain(terrain).speeds(party.pace)) for terrain, km in by_terrain.items()]

    @cache
    def hours_at(speed_of: Speed) -> Fraction:
        return sum((km / speed_of(*speeds) for km, speeds in rated), Fraction())

    hours, km = hours_at(cruising), journey.km_left
    normal, hasty = ({qr: km / hours_at(speed_of) for qr, speed_of in table.items()} for table in (NORMAL, HASTY))
    task = leg_task(journey, party)
    return Estimate(
        party, journey.route, hours, ceil(hours / party.hours_left) - 1, task, spread(task.sc), (normal, hasty)
    )
