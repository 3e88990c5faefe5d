"""A question that the chase is waiting on, and what every answer to one has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from bot.core.rules.base import Seat
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.people import Person

Kind = Literal["bid", "order", "maneuver", "fire", "crew", "trick", "accept", "wheel", "place"]
FOR_THE_GM: tuple[Kind, ...] = ("trick", "wheel", "place")


class Decision(NamedTuple):
    kind: Kind
    entrant: Entrant
    person: Person

    @property
    def for_gm(self) -> bool:
        return self.kind in FOR_THE_GM

    def seat(self, chase: Chase) -> Seat:
        """Who answers it."""
        return chase.gm if self.for_gm else chase.player(self.person.seat)


@dataclass(frozen=True)
class Answer(ABC):
    answers: ClassVar[Kind | None]
    """None for something that can be done out of turn."""

    by: int
    """The person who acts or, in a ruling, the person whom it is about."""

    @abstractmethod
    def play(self, run: Run) -> None:
        """Do it, or refuse."""


def of_drivers(kind: Kind, entrants: list[Entrant]) -> list[Decision]:
    return [Decision(kind, entrant, entrant.driver) for entrant in entrants]
