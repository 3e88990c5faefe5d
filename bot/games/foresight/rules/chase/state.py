"""How a chase stands."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Self

from pydantic import Field

from bot.core.rules.base import Refusal, Seat, Value
from bot.core.rules.contest import Berth, Contest, Post
from bot.core.rules.fields import Whole
from bot.core.rules.names import Name, Narration, pick
from bot.core.rules.scene import MAX_VEHICLES, Side
from bot.core.rules.state import GameSettings
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.ratings import Net
from bot.games.foresight.rules.scales import Scale, scale_for
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import Weapon

OPENING_BID = 2
LOWEST_BID = -10  # R22
WATER_HANDICAP = (-1, -1, 1)
"""Pur, Man and Red of a water vehicle that is opposed by any other kind."""
AIR_ADVANTAGE = (3, -3, -3)
"""Pur, Man and Red of an aircraft that pursues any other kind."""

Style = Literal["cautious", "steady", "reckless", "manual"]
Exit = Literal["crashed", "disabled", "driverless", "quit", "escaped", "dropped", "blocked", "cornered"]
Outcome = Literal["escaped", "caught", "split", "wrecked", "abandoned"]
GAPS_KEPT = 24


class Switches(GameSettings):
    """A server's optional rules."""

    system = "foresight"

    speed_kills: bool = False
    """The lower the bid, the higher a crash's DC."""
    gentle_failure: bool = False
    """Failing to Pursue, Flee or Climb costs no ground (R25)."""
    crew_actions: bool = True
    """H1: everyone aboard has an action."""


class Effect(NamedTuple):
    """H1: what somebody's action does to a vehicle's rolls, for one turn."""

    cause: Literal["guide", "hinder", "blunder"]
    value: int
    turn: int


class Place(Value):
    """H2: somewhere that the chase passes through."""

    name: Name
    terrain: str
    about: Narration = ""
    turning: bool = True
    hazard: Whole = Field(0, ge=-3, le=0)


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
    effects: tuple[Effect, ...] = ()
    patched: Status | None = None
    """H1: the damage that was last patched."""
    open: bool = True
    """Whether members may seat themselves in it."""
    spare_weapon: Weapon | None = None
    """For anyone who joins it without one."""

    def as_rider(self, person: Person) -> Person:
        """Someone with no weapon takes a free mount, or else the spare."""
        if not person.weapon and self.free_mounts > 0:
            return person.but(role="gunner")
        return person.but(role="passenger", weapon=person.weapon or self.spare_weapon)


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


class Terms(NamedTuple):
    """R34: what the GM says of a Trick or a stunt, before the roll."""

    modifier: int = 0
    gain: int = 0
    loss: int = 0
    forces: bool = False
    """On success the target must make a safety roll."""
    words: str = ""


class PendingTrick(NamedTuple):
    vehicle: int
    say: str
    target: int | None
    person: int | None = None
    """Whose stunt it is. A Trick is the driver's."""
    skill: str = ""
    terms_first: bool = False
    """Its player wants to see the terms before it goes ahead."""
    terms: Terms | None = None


class Chase(Contest):
    system: Literal["foresight"] = "foresight"
    place: Place | None = None
    ahead: tuple[Place, ...] = ()
    terrain: str = "road"
    turning: bool | None = None
    """The GM's word on whether there is somewhere to turn (R28)."""
    switches: Switches = Switches()
    entrants: tuple[Entrant, ...] = ()
    """In seat order."""
    pairs: tuple[Pair, ...] = ()
    phase: Literal["bid", "order", "maneuver", "fire", "crew", "place"] = "bid"
    bids: tuple[MadeBid, ...] = ()
    first: Side = "quarry"
    trick: PendingTrick | None = None
    fired: tuple[int, ...] = ()
    acted: tuple[int, ...] = ()
    """H1: those who have fired or taken their action this turn."""
    last_bid: int = OPENING_BID
    gaps: tuple[int, ...] = ()
    """The nearest range as the first turn was played and as each one ended, for the closing card."""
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

    def named(self, text: str) -> Entrant:
        return pick(text, {one.name: one for one in self.entrants}, "vehicle in this chase")

    def berths(self) -> list[Berth]:
        """Nobody can ride on a runner, but one can run with another member."""
        room = len(self.entrants) < MAX_VEHICLES
        return [
            Berth(
                one.id,
                one.name,
                one.side,
                one.handling,
                running=not one.out,
                open=one.open,
                has_room=room and one.carries_members if one.specs.on_foot else one.free_places > 0,
                wheel_is_free=one.wheel_is_free,
                seats=tuple([person.seat for person in one.crew]),
            )
            for one in self.entrants
        ]

    def posts(self) -> dict[int, tuple[Seat | None, Post]]:
        return {
            person.id: (person.seat, Post(one.id, driving=not place))
            for one in self.entrants
            for place, person in enumerate(one.crew)
        }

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
    def final_bid(self) -> int:
        """H3: this turn's or, until that is settled, the last turn's."""
        return self.last_bid if self.phase == "bid" else self.bid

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

    def pair_of(self, entrant: Entrant, opponent: int) -> Pair | None:
        """Its pair with an opponent, if they are in contact."""
        return next((pair for pair in self.contacts(entrant) if pair.opponent(entrant) == opponent), None)

    def nearest(self, entrant: Entrant) -> Pair | None:
        return min(self.contacts(entrant), key=lambda pair: pair.range, default=None)

    @property
    def closest(self) -> Pair | None:
        """The pair that is nearest together, of all that are in contact."""
        pairs = (pair for quarry in self.running("quarry") for pair in self.contacts(quarry))
        return min(pairs, key=lambda pair: pair.range, default=None)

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
        if self.place and not self.place.turning:
            return False
        return TERRAINS[entrant.terrain].ground in ("land", "marsh", "ice")

    def with_vehicle(self, entrant: Entrant) -> Self:
        return self.but(entrants=tuple([entrant if one.id == entrant.id else one for one in self.entrants]))

    def with_each(self, change: Callable[[Entrant], Entrant]) -> Self:
        return self.but(entrants=tuple(map(change, self.entrants)))
