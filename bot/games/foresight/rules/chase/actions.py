"""What a player can do in a chase. `by` is a vehicle's id, except in Fire, where it is a person's."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.core.rules.scene import Side
from bot.games.foresight.rules.chase.state import Entrant
from bot.games.foresight.rules.people import Person


class Decision(NamedTuple):
    """A question that the chase is waiting on. The GM answers `trick` and `wheel`."""

    kind: Literal["bid", "order", "maneuver", "fire", "trick", "wheel"]
    entrant: Entrant
    person: Person

    @property
    def for_gm(self) -> bool:
        return self.kind in ("trick", "wheel")


@dataclass(frozen=True)
class Bid:
    by: int
    ef: int


@dataclass(frozen=True)
class Pass:
    by: int


@dataclass(frozen=True)
class Order:
    by: int
    first: Side


@dataclass(frozen=True)
class Maneuver:
    by: int
    kind: str
    target: int | None = None
    say: str = ""
    roll: int | None = None


@dataclass(frozen=True)
class Quit:
    by: int


@dataclass(frozen=True)
class ChangeMode:
    by: int
    mode: str


@dataclass(frozen=True)
class Fire:
    by: int
    target: int | None
    """None holds fire."""
    say: str = ""
    roll: int | None = None
    out_of_reach: bool = False
    """Fire is held only because the intended target cannot be reached."""


@dataclass(frozen=True)
class RuleTrick:
    """The GM's terms for a Trick, given before the roll."""

    by: int
    allowed: bool = True
    modifier: int = 0
    gain: int = 0
    loss: int = 0
    forces: bool = False
    """On success the target must make a safety roll."""
    terms: str = ""
    roll: int | None = None


@dataclass(frozen=True)
class TakeWheel:
    """R24: the GM names a new driver, or nobody."""

    by: int
    person: int | None


Action = Bid | Pass | Order | Maneuver | Quit | ChangeMode | Fire | RuleTrick | TakeWheel
