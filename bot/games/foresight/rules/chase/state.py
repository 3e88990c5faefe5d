"""How a chase stands."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, NamedTuple, Self

from bot.core.rules.base import Refusal, Value
from bot.core.rules.scene import Scene, Side, Slot
from bot.core.rules.state import GameSettings
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.ratings import Net
from bot.games.foresight.rules.scales import Scale, scale_for
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.rules.vehicle import Vehicle

OPENING_BID = 2
LOWEST_BID = -10  # R22
WATER_HANDICAP = (-1, -1, 1)
"""Pur, Man and Red of a water vehicle that is opposed by any other kind."""
AIR_ADVANTAGE = (3, -3, -3)
"""Pur, Man and Red of an aircraft that pursues any other kind."""

Style = Literal["cautious", "steady", "reckless", "manual"]
Exit = Literal["crashed", "disabled", "driverless", "quit", "escaped", "dropped"]
Outcome = Literal["escaped", "caught", "split", "wrecked"]


class Switches(GameSettings):
    """A server's optional rules."""

    system = "foresight"

    speed_kills: bool = False
    """The lower the bid, the higher a crash's DC."""
    gentle_failure: bool = False
    """Failing to Pursue, Flee or Climb costs no ground (R25)."""


class Entrant(Vehicle):
    id: int
    side: Side
    style: Style = "steady"
    """How its NPCs play."""
    own_terrain: bool = False
    muscle_powered: bool = False
    aim: int = 0
    """The GM's modifier on shots from it."""
    out: Exit | None = None
    out_on: int = 0
    passed: bool = False
    moved: bool = False
    climbed: bool = False


class Pair(Value):
    """R21: one pursuer, one quarry and the range between them."""

    pursuer: int
    quarry: int
    range: int
    lost: bool = False
    countdown: int | None = None
    """Turns since the quarry's Reverse, while that holds the range (R29)."""
    gained: int = 0
    """Ground closed this turn that a successful climb takes back (R30)."""

    @property
    def held(self) -> bool:
        return self.countdown is not None

    def opponent(self, of: Entrant) -> int:
        return self.quarry if of.side == "pursuers" else self.pursuer


class MadeBid(NamedTuple):
    vehicle: int
    ef: int


class PendingTrick(NamedTuple):
    vehicle: int
    say: str
    target: int | None


class Chase(Scene):
    slot: ClassVar[Slot] = "chase"

    system: Literal["foresight"] = "foresight"
    terrain: str = "road"
    turning: bool | None = None
    """The GM's word on whether there is somewhere to turn (R28)."""
    switches: Switches = Switches()
    entrants: tuple[Entrant, ...] = ()
    """In seat order."""
    pairs: tuple[Pair, ...] = ()
    turn: int = 1
    phase: Literal["bid", "order", "maneuver", "fire"] = "bid"
    bids: tuple[MadeBid, ...] = ()
    first: Side = "quarry"
    trick: PendingTrick | None = None
    fired: tuple[int, ...] = ()
    outcome: Outcome | None = None
    people: int = 0
    """The highest id that anyone aboard has had."""
    first_free_id: int = 0
    """Lower ids were given out in steps that have been undone."""

    def __getitem__(self, entrant_id: int) -> Entrant:
        for entrant in self.entrants:
            if entrant.id == entrant_id:
                return entrant
        raise Refusal("That vehicle is no longer in the chase.")

    def has(self, entrant_id: int) -> bool:
        return any(one.id == entrant_id for one in self.entrants)

    @property
    def next_id(self) -> int:
        return max([self.people, *(one.id for one in self.entrants)]) + 1

    @property
    def vehicles(self) -> Sequence[Entrant]:
        return self.entrants

    @property
    def moment(self) -> str:
        return f"{self.turn}{self.phase[0]}{len(self.bids)}"

    @property
    def bid(self) -> int:
        return self.bids[-1].ef if self.bids else OPENING_BID

    @property
    def initiative(self) -> Side | None:
        return self[self.bids[-1].vehicle].side if self.bids else None

    def running(self, side: Side | None = None) -> list[Entrant]:
        return [one for one in self.entrants if not one.out and side in (None, one.side)]

    @property
    def contested(self) -> bool:
        """Whether both sides still have a vehicle running."""
        return len({one.side for one in self.entrants if not one.out}) == 2

    def in_this_turn(self) -> list[Entrant]:
        """A vehicle that crashes still counts until the turn ends, so ratings hold steady through it."""
        return [one for one in self.entrants if not one.out or one.out_on == self.turn]

    def contacts(self, entrant: Entrant) -> list[Pair]:
        """Its pairs with the opponents that are still running and in contact."""
        return [
            pair
            for pair in self.pairs
            if entrant.id in (pair.pursuer, pair.quarry)
            and not (pair.lost or self[pair.pursuer].out or self[pair.quarry].out)
        ]

    def nearest(self, entrant: Entrant) -> Pair | None:
        return min(self.contacts(entrant), key=lambda pair: pair.range, default=None)

    def aboard(self, person_id: int) -> tuple[Entrant, Person]:
        return next((one, person) for one in self.entrants for person in one.crew if person.id == person_id)

    @property
    def scale(self) -> Scale:
        return scale_for(one.moves for one in self.in_this_turn())

    def net(self, entrant: Entrant) -> Net:
        """Ratings after the terrain and then the changes for a mixed chase (R20)."""
        net = entrant.in_terrain()
        moves = net.mode.moves
        if moves == "ground" or (moves == "air" and entrant.side == "quarry"):
            return net
        if all(one.moves == moves for one in self.in_this_turn() if one.side != entrant.side):
            return net
        pur, man, red = WATER_HANDICAP if moves == "water" else AIR_ADVANTAGE
        return net._replace(pur=net.pur + pur, man=net.man + man, red=net.red + red)

    def can_turn(self, entrant: Entrant) -> bool:
        if self.turning is not None:
            return self.turning
        return TERRAINS[entrant.terrain].ground in ("land", "marsh", "ice")

    def with_vehicle(self, entrant: Entrant) -> Self:
        return self.but(entrants=tuple([entrant if one.id == entrant.id else one for one in self.entrants]))

    def with_each(self, change: Callable[[Entrant], Entrant]) -> Self:
        return self.but(entrants=tuple(map(change, self.entrants)))
