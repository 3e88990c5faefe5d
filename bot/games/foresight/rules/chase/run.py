"""The working copy on which one action is played out."""

from dataclasses import dataclass, field
from typing import Literal

from bot.core.rules.base import Event
from bot.core.rules.dice import Dice
from bot.games.foresight.rules.chase.events import ContactLost, Left, RangeMoved
from bot.games.foresight.rules.chase.state import Chase, Entrant, Exit, Pair
from bot.games.foresight.rules.scales import LOST


@dataclass
class Run:
    chase: Chase
    dice: Dice
    events: list[Event] = field(default_factory=list)

    def __getitem__(self, entrant_id: int) -> Entrant:
        return self.chase[entrant_id]

    def vehicle_of(self, person_id: int) -> Entrant:
        return self.chase.aboard(person_id)[0]

    def tell(self, *events: Event) -> None:
        self.events += events

    def put(self, entrant: Entrant, events: list[Event] | None = None) -> None:
        self.chase = self.chase.with_vehicle(entrant)
        self.events += events or ()

    def take_out(self, entrant_id: int, how: Exit) -> None:
        entrant = self[entrant_id]
        self.put(entrant.but(out=how, out_on=self.chase.turn), [Left(vehicle=entrant.name, side=entrant.side, how=how)])

    def put_pair(self, pair: Pair) -> None:
        key = (pair.pursuer, pair.quarry)
        pairs = tuple([pair if (one.pursuer, one.quarry) == key else one for one in self.chase.pairs])
        self.chase = self.chase.but(pairs=pairs)

    def move(self, pair: Pair, to: int, cause: Literal["maneuver", "climb", "countdown", "gm"] = "maneuver") -> None:
        """Keep the pair at a new range. R23: never below 0, and for now it may pass 7."""
        to = max(0, to)
        self.put_pair(pair.but(range=to))
        if to != pair.range:
            self.tell(
                RangeMoved(
                    pursuer=self[pair.pursuer].name,
                    quarry=self[pair.quarry].name,
                    before=pair.range,
                    after=to,
                    metres=self.chase.scale.metres[to] if to < LOST else None,
                    cause=cause,
                    one_of_many=len(self.chase.pairs) > 1,
                )
            )

    def lose_contact(self, pair: Pair) -> None:
        self.put_pair(pair.but(lost=True))
        self.tell(ContactLost(pursuer=self[pair.pursuer].name, quarry=self[pair.quarry].name))
