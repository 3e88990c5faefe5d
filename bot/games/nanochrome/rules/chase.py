"""A chase is a comparison, with a driving roll to settle a tie (N7). Some rounds may be played before it (H5)."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from typing import Literal, NamedTuple, Self

from bot.core.rules.base import Event, Refusal, Seat, Value
from bot.core.rules.contest import Berth, Contest, Post
from bot.core.rules.dice import Dice
from bot.core.rules.names import pick, unique
from bot.core.rules.scene import Side, check_room
from bot.games.nanochrome.rules.actions import Drove
from bot.games.nanochrome.rules.people import DiceChoice, Modifier, Person, roll
from bot.games.nanochrome.rules.vehicles import SPEEDS, Vehicle
from bot.games.nanochrome.rules.weapons import Weapon

USUAL_ROUNDS = 3
MAX_ROUNDS = 20
GUIDED = 2
FASTEST = len(SPEEDS) - 1


class Place(Value):
    """Where a round is played. With a difficulty, it has an obstacle."""

    name: str
    about: str = ""
    difficulty: int | None = None
    speed: int = 2
    """Of a collision with its obstacle."""


class Entrant(Vehicle):
    id: int = 0
    side: Side
    total: int | None = None
    """Its driving roll, once a tie has called for one."""
    escort: bool = False
    """It fights for its side, but is neither chased nor chasing."""
    open: bool = True
    spare_weapon: Weapon | None = None
    """For anyone who joins it without one."""
    stunt: int | None = None
    """The speed classes that its one stunt has gained."""
    guided: bool = False
    evading: bool = False
    from_journey: bool = False

    @property
    def out(self) -> bool:
        return self.out_of_service or not any(person.able for person in self.crew)

    @property
    def guidance(self) -> tuple[Modifier, ...]:
        """On its driver's next roll."""
        return (Modifier("guided", GUIDED),) if self.guided else ()

    def as_vehicle(self) -> Vehicle:
        return Vehicle(**{field: getattr(self, field) for field in Vehicle.model_fields})


class Verdict(NamedTuple):
    quarry: str
    pursuer: str
    winner: Literal["quarry", "pursuers", "nobody"] | None
    """None while a tie waits for its rolls."""
    by: Literal["service", "crew", "size", "speed", "roll"]
    figures: tuple[int, int]
    """The quarry's and the pursuer's, in whatever decided it."""


class VerdictGiven(Event):
    verdicts: tuple[Verdict, ...]


class Chase(Contest):
    system: Literal["nanochrome"] = "nanochrome"
    entrants: tuple[Entrant, ...] = ()
    traffic: int | None = None
    """The highest speed class that the traffic allows."""
    tight: bool = False
    verdict: int = 1
    """Counts the times that one has been asked for."""
    rounds: int = 0
    """To be played before it. The turn is the round in hand."""
    place: Place | None = None
    ahead: tuple[Place, ...] = ()
    last_id: int = 0
    hurt: tuple[tuple[Seat, int], ...] = ()
    """The hit points lost by members who have got out, in case they get in again."""

    def __getitem__(self, entrant_id: int) -> Entrant:
        for entrant in self.entrants:
            if entrant.id == entrant_id:
                return entrant
        raise Refusal("That vehicle is no longer in the chase.")

    def named(self, text: str) -> Entrant:
        return pick(text, {entrant.name: entrant for entrant in self.entrants}, "vehicle in this chase")

    def aboard(self, person_id: int) -> tuple[Entrant, Person]:
        for entrant in self.entrants:
            for person in entrant.crew:
                if person.id == person_id:
                    return entrant, person
        raise Refusal("They are no longer in the chase.")

    def running(self, side: Side | None = None) -> list[Entrant]:
        return [one for one in self.entrants if not one.out and side in (None, one.side)]

    def berths(self) -> list[Berth]:
        return [
            Berth(
                one.id,
                one.name,
                one.side,
                one.handling,
                running=not one.out,
                open=one.open,
                has_room=one.free_places > 0,
                wheel_is_free=one.wheel_is_free,
                seats=tuple([person.seat for person in one.crew]),
                unmanned=not one.occupants,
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
        return self.last_id + 1

    @property
    def in_rounds(self) -> bool:
        return self.turn <= self.rounds and not self.over and self.contested

    @property
    def contested(self) -> bool:
        return len({one.side for one in self.running() if not one.escort}) == 2

    @property
    def obstacle(self) -> int | None:
        """This round's difficulty."""
        return self.place.difficulty if self.place else None

    @property
    def vehicles(self) -> Sequence[Entrant]:
        return self.entrants

    @property
    def moment(self) -> str:
        return f"{self.verdict}.{self.turn}"

    @property
    def settled(self) -> bool:
        return self.over or not (self.in_rounds or self.to_roll())

    def speed(self, entrant: Entrant) -> int:
        """N13: a stunt counts after the traffic."""
        return min(min(entrant.speed_class, self.traffic or FASTEST) + (entrant.stunt or 0), FASTEST)

    def size(self, entrant: Entrant) -> int:
        """N13: where size decides, a stunt counts as a size less."""
        return entrant.size - (entrant.stunt or 0)

    def compare(self, quarry: Entrant, pursuer: Entrant) -> Verdict:
        names = (quarry.name, pursuer.name)
        if quarry.out or pursuer.out:
            if quarry.out and pursuer.out:
                return Verdict(*names, "nobody", "service", (0, 0))
            wrecked = quarry.out_of_service or pursuer.out_of_service
            return Verdict(*names, "pursuers" if quarry.out else "quarry", "service" if wrecked else "crew", (0, 0))
        sizes = (self.size(quarry), self.size(pursuer))
        if self.tight and sizes[0] != sizes[1]:  # N1, N12
            return Verdict(*names, "quarry" if sizes[0] < sizes[1] else "pursuers", "size", sizes)
        speeds = (self.speed(quarry), self.speed(pursuer))
        if speeds[0] != speeds[1]:
            return Verdict(*names, "quarry" if speeds[0] > speeds[1] else "pursuers", "speed", speeds)
        if quarry.total is None or pursuer.total is None:
            return Verdict(*names, None, "speed", speeds)
        higher: Side = "quarry" if quarry.total >= pursuer.total else "pursuers"
        return Verdict(*names, higher, "roll", (quarry.total, pursuer.total))

    def verdicts(self) -> tuple[Verdict, ...]:
        """During the rounds, these are how it stands."""
        racing = [entrant for entrant in self.entrants if not entrant.escort]
        return tuple(self.compare(q, p) for q in racing if q.side == "quarry" for p in racing if p.side == "pursuers")

    def winner(self) -> Side | None:
        """The quarry's side, if any of it gets clean away. None while that hangs on a tie."""
        by_quarry: dict[str, set[str | None]] = defaultdict(set)
        for verdict in self.verdicts():
            by_quarry[verdict.quarry].add(verdict.winner)
        if any(results <= {"quarry"} for results in by_quarry.values()):
            return "quarry"
        return "pursuers" if all("pursuers" in results for results in by_quarry.values()) else None

    def to_roll(self) -> list[Entrant]:
        if self.over or self.in_rounds:
            return []
        tied = {name for verdict in self.verdicts() if not verdict.winner for name in verdict[:2]}
        return [entrant for entrant in self.entrants if entrant.name in tied and entrant.total is None]

    def entering(self, vehicle: Vehicle, side: Side) -> Self:
        check_room(self.entrants)
        name = unique(vehicle.name, (entrant.name for entrant in self.entrants))
        entrant = Entrant(**dict(vehicle.but(name=name).with_crew(lambda one: one.but(id=0))), side=side)
        return self.but(entrants=(*self.entrants, entrant)).numbered()

    def numbered(self) -> Self:
        """With an id for each vehicle and person that has none."""
        ids = count(self.next_id)

        def number(entrant: Entrant) -> Entrant:
            crewed = entrant.with_crew(lambda one: one if one.id else one.but(id=next(ids)))
            return crewed if entrant.id else crewed.but(id=next(ids))

        return self.with_each(number).but(last_id=next(ids) - 1)

    def with_vehicle(self, entrant: Vehicle) -> Self:
        return self.but(entrants=tuple(entrant if one.name == entrant.name else one for one in self.entrants))

    def with_each(self, change: Callable[[Entrant], Entrant]) -> Self:
        return self.but(entrants=tuple(map(change, self.entrants)))

    def afresh(self) -> Self:
        """Forget the rolls, so that the verdict is given again."""
        return self.but(verdict=self.verdict + 1, entrants=tuple(entrant.but(total=None) for entrant in self.entrants))


def break_tie(
    chase: Chase, entrant: Entrant, choice: DiceChoice, dice: Dice, typed: int | None = None
) -> tuple[Chase, Drove]:
    made = roll(choice, (*entrant.driving(), *entrant.guidance), None, dice, typed)
    rolled = entrant.but(total=made.total, guided=False)
    return chase.with_vehicle(rolled), Drove(who=entrant.driver.who, vehicle=entrant.name, roll=made)
