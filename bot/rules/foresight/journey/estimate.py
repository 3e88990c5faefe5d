"""What a journey would take, without making it."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from bot.rules.foresight.journey.legs import leg_task
from bot.rules.foresight.journey.speeds import cruising, spells
from bot.rules.foresight.journey.state import REST_HOURS, Journey, Party
from bot.rules.foresight.rolls import Task, spread
from bot.rules.route import Route


class Estimate(NamedTuple):
    party: Party
    route: Route
    hours: Fraction
    """At Cruise, without rests."""
    rests: int
    task: Task
    faces: Mapping[int, int]
    """Of the D100, for each QR of a leg."""

    @property
    def hours_with_rests(self) -> Fraction:
        return self.hours + self.rests * REST_HOURS


def estimate(journey: Journey) -> Estimate:
    party = journey.party
    hours = sum((spell.hours for spell in spells(party, journey.route, cruising, None)), Fraction())
    task = leg_task(journey, party)
    return Estimate(party, journey.route, hours, ceil(hours / party.hours_left) - 1, task, spread(task.sc))
