"""A chase is a comparison, with a driving roll to settle a tie (N7)."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, NamedTuple, Self

from bot.core.rules.base import Event
from bot.core.rules.dice import Dice
from bot.core.rules.names import unique
from bot.core.rules.scene import Scene, Side, Slot, check_room
from bot.games.nanochrome.rules.actions import Drove
from bot.games.nanochrome.rules.people import DiceChoice, roll
from bot.games.nanochrome.rules.vehicles import Vehicle


class Entrant(Vehicle):
    side: Side
    total: int | None = None
    """Its driving roll, once a tie has called for one."""


class Verdict(NamedTuple):
    quarry: str
    pursuer: str
    winner: Literal["quarry", "pursuers", "nobody"] | None
    """None while a tie waits for its rolls."""
    by: Literal["service", "size", "speed", "roll"]
    figures: tuple[int, int]
    """The quarry's and the pursuer's, in whatever decided it."""


class VerdictGiven(Event):
    verdicts: tuple[Verdict, ...]


class Chase(Scene):
    slot: ClassVar[Slot] = "chase"

    system: Literal["nanochrome"] = "nanochrome"
    entrants: tuple[Entrant, ...] = ()
    traffic: int | None = None
    """The highest speed class that the traffic allows."""
    tight: bool = False
    round: int = 1

    @property
    def vehicles(self) -> Sequence[Entrant]:
        return self.entrants

    @property
    def moment(self) -> str:
        return str(self.round)

    @property
    def settled(self) -> bool:
        return self.over or not self.to_roll()

    def speed(self, entrant: Vehicle) -> int:
        return min(entrant.speed_class, self.traffic or entrant.speed_class)

    def compare(self, quarry: Entrant, pursuer: Entrant) -> Verdict:
        names = (quarry.name, pursuer.name)
        if quarry.out_of_service or pursuer.out_of_service:
            if quarry.out_of_service and pursuer.out_of_service:
                return Verdict(*names, "nobody", "service", (0, 0))
            return Verdict(*names, "pursuers" if quarry.out_of_service else "quarry", "service", (0, 0))
        if self.tight and quarry.size != pursuer.size:  # N1, N12
            smaller: Side = "quarry" if quarry.size < pursuer.size else "pursuers"
            return Verdict(*names, smaller, "size", (quarry.size, pursuer.size))
        speeds = (self.speed(quarry), self.speed(pursuer))
        if speeds[0] != speeds[1]:
            return Verdict(*names, "quarry" if speeds[0] > speeds[1] else "pursuers", "speed", speeds)
        if quarry.total is None or pursuer.total is None:
            return Verdict(*names, None, "speed", speeds)
        higher: Side = "quarry" if quarry.total >= pursuer.total else "pursuers"
        return Verdict(*names, higher, "roll", (quarry.total, pursuer.total))

    def verdicts(self) -> tuple[Verdict, ...]:
        quarries = [entrant for entrant in self.entrants if entrant.side == "quarry"]
        return tuple(self.compare(q, p) for q in quarries for p in self.entrants if p.side == "pursuers")

    def to_roll(self) -> list[Entrant]:
        tied = {name for verdict in self.verdicts() if not verdict.winner for name in verdict[:2]}
        return [
            entrant for entrant in self.entrants if entrant.name in tied and entrant.total is None and not self.over
        ]

    def entering(self, vehicle: Vehicle, side: Side) -> Self:
        check_room(self.entrants)
        name = unique(vehicle.name, (entrant.name for entrant in self.entrants))
        return self.but(entrants=(*self.entrants, Entrant(**{**dict(vehicle), "name": name}, side=side)))

    def with_vehicle(self, entrant: Vehicle) -> Self:
        return self.but(entrants=tuple(entrant if one.name == entrant.name else one for one in self.entrants))

    def with_each(self, change: Callable[[Entrant], Entrant]) -> Self:
        return self.but(entrants=tuple(map(change, self.entrants)))

    def afresh(self) -> Self:
        """Forget the rolls, so that the verdict is given again."""
        return self.but(round=self.round + 1, entrants=tuple(entrant.but(total=None) for entrant in self.entrants))


def break_tie(
    chase: Chase, entrant: Entrant, choice: DiceChoice, dice: Dice, typed: int | None = None
) -> tuple[Chase, Drove]:
    made = roll(choice, entrant.driving(), None, dice, typed)
    return chase.with_vehicle(entrant.but(total=made.total)), Drove(
        who=entrant.at_controls.who, vehicle=entrant.name, roll=made
    )
