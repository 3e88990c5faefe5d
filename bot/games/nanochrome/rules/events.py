"""The GM's changes, and the list of all that can happen in NanoChrome."""

from fractions import Fraction

from bot.core.rules.base import Event
from bot.games.nanochrome.rules import actions
from bot.games.nanochrome.rules.chase import VerdictGiven


class TrafficSet(Event):
    speed: int | None


class StreetsSet(Event):
    tight: bool


class LoadSet(Event):
    vehicle: str
    loaded: bool


class LimitSet(Event):
    kmh: int | None


class Rerouted(Event):
    typed: str


class Delayed(Event):
    hours: Fraction


NanoChromeEvent = (
    actions.Drove
    | actions.Collided
    | actions.ShotAt
    | actions.Glanced
    | actions.OccupantHit
    | actions.PoolDrained
    | actions.Wounded
    | actions.Transferred
    | VerdictGiven
    | TrafficSet
    | StreetsSet
    | LoadSet
    | LimitSet
    | Rerouted
    | Delayed
)
