"""A chase is a comparison, with a driving roll to settle a tie (N7)."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, NamedTuple, Self

from bot.core.rules.base import Event
from bot.core.rules.dice import Dice
from bot.core.rules.names import unique
from bot.core.rules.scene import Scene, Side, Slot, check_room
from bot.games.nanochrome.rules.actions import Drove
from bot.games.nanochrome.rules.people import DiceChoice, roll
from bot.games.nanochrome.rules.vehicles import Machine


class Racer(Machine):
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


class Race(Scene):
    slot: ClassVar[Slot] = "chase"

    system: Literal["nanochrome"] = "nanochrome"
    racers: tuple[Racer, ...] = ()
    traffic: int | None = None
    """The highest speed class that the traffic allows."""
    tight: bool = False
    round: int = 1

    @property
    def vehicles(self) -> Sequence[Racer]:
        return self.racers

    @property
    def moment(self) -> str:
        return str(self.round)

    @property
    def settled(self) -> bool:
        return self.over or not self.to_roll()

    def speed(self, racer: Machine) -> int:
        return min(racer.speed_class, self.traffic or racer.speed_class)

    def compare(self, quarry: Racer, pursuer: Racer) -> Verdict:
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
        quarries = [racer for racer in self.racers if racer.side == "quarry"]
        return tuple(self.compare(q, p) for q in quarries for p in self.racers if p.side == "pursuers")

    def to_roll(self) -> list[Racer]:
        tied = {name for verdict in self.verdicts() if not verdict.winner for name in verdict[:2]}
        return [racer for racer in self.racers if racer.name in tied and racer.total is None and not self.over]

    def entering(self, machine: Machine, side: Side) -> Self:
        check_room(self.racers)
        name = unique(machine.name, (racer.name for racer in self.racers))
        return self.but(racers=(*self.racers, Racer(**{**dict(machine), "name": name}, side=side)))

    def with_vehicle(self, racer: Machine) -> Self:
        return self.but(racers=tuple(racer if one.name == racer.name else one for one in self.racers))

    def with_each(self, change: Callable[[Racer], Racer]) -> Self:
        return self.but(racers=tuple(map(change, self.racers)))

    def afresh(self) -> Self:
        """Forget the rolls, so that the verdict is given again."""
        return self.but(round=self.round + 1, racers=tuple(racer.but(total=None) for racer in self.racers))


def break_tie(race: Race, racer: Racer, choice: DiceChoice, dice: Dice, typed: int | None = None) -> tuple[Race, Drove]:
    made = roll(choice, racer.driving(), None, dice, typed)
    return race.with_vehicle(racer.but(total=made.total)), Drove(who=racer.pilot.who, vehicle=racer.name, roll=made)
