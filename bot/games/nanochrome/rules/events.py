"""The GM's changes, and the list of all that can happen in NanoChrome."""

from fractions import Fraction

from bot.core.rules.base import Event, Who
from bot.games.nanochrome.rules import actions
from bot.games.nanochrome.rules.chase import Place, VerdictGiven
from bot.games.nanochrome.rules.riggers import Transferred
from bot.games.nanochrome.rules.round_events import RoundEvent


class TrafficSet(Event):
    speed: int | None


class StreetsSet(Event):
    tight: bool


class LoadSet(Event):
    vehicle: str
    loaded: bool


class LimitSet(Event):
    kmh: int | None


class RoundsSet(Event):
    rounds: int


class EscortJoined(Event):
    vehicle: str


class ObstacleSet(Event):
    """For the next round, since somebody has already chosen for this one."""

    place: Place


class Armed(Event):
    who: Who
    vehicle: str
    weapon: str | None


class StuntRefused(Event):
    who: Who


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
    | Transferred
    | RoundEvent
    | RoundsSet
    | EscortJoined
    | ObstacleSet
    | Armed
    | StuntRefused
    | VerdictGiven
    | TrafficSet
    | StreetsSet
    | LoadSet
    | LimitSet
    | Rerouted
    | Delayed
)
