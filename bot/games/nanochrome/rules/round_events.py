"""What happens in a round."""

from typing import Literal, NamedTuple

from bot.core.rules.base import Event, Value, Weight, Who
from bot.games.nanochrome.rules.chase import Place
from bot.games.nanochrome.rules.people import Roll


class Initiative(NamedTuple):
    who: Who
    vehicle: str
    roll: Roll


class InitiativeRolled(Event):
    weight = Weight.ROUTINE
    rolls: tuple[Initiative, ...]


class Attempt(Value):
    """What every roll in a round tells."""

    who: Who
    vehicle: str
    round: int
    say: str = ""
    roll: Roll


class Evaded(Attempt, Event):
    pass


class Avoided(Attempt, Event):
    pass


class Rammed(Attempt, Event):
    target: str


class Guided(Attempt, Event):
    outdone: bool
    """The driver was guided already."""


class StuntTried(Attempt, Event):
    gain: int
    tight: bool


class Idled(Event):
    weight = Weight.ROUTINE
    who: Who
    vehicle: str
    why: Literal["chosen", "down", "vehicle_out", "target_out", "stunt_done"]
    say: str = ""


class PlaceEntered(Event):
    place: Place


RoundEvent = InitiativeRolled | Evaded | Avoided | Rammed | Guided | StuntTried | Idled | PlaceEntered
