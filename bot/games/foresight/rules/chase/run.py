"""The working copy on which one action is played out."""

from dataclasses import dataclass, field
from typing import Any, Literal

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

    def tell(self, *events: Event) -> None:
        self.events += events

    def set(self, **changes: Any) -> None:
        self.chase = self.chase.but(**changes)

    def put(self, entrant: Entrant, events: list[Event] | None = None) -> None:
        self.chase = self.chase.with_vehicle(entrant)
        self.events += events or ()

    def take_out(self, entrant_id: int, how: Exit) -> None:
        entrant = self[entrant_id]
        self.put(entrant.but(out=how, out_on=self.chase.turn), [Left(vehicle=entrant.name, side=entrant.side, how=how)])

    def names(self, pair: Pair) -> dict[str, Any]:
        return {"pursuer": self[pair.pursuer].name, "quarry": self[pair.quarry].name}

    def change_pair(self, pair: Pair, **changes: Any) -> None:
        key = (pair.pursuer, pair.quarry)
        pairs = self.chase.pairs
        self.set(pairs=tuple(p.but(**changes) if (p.pursuer, p.quarry) == key else p for p in pairs))

    def move(
        self,
        pair: Pair,
        to: int,
        cause: Literal["maneuver", "climb", "countdown", "gm"] = "maneuver",
        **changes: Any,
    ) -> Pair:
        """R23: never below 0, and for now it may pass 7."""
        to = max(0, to)
        self.change_pair(pair, range=to, **changes)
        if to != pair.range:
            metres = self.chase.scale.metres[to] if to < LOST else None
            self.tell(
                RangeMoved(
                    **self.names(pair),
                    before=pair.range,
                    after=to,
                    metres=metres,
                    cause=cause,
                    one_of_many=len(self.chase.pairs) > 1,
                )
            )
        return pair.but(range=to, **changes)

    def lose_contact(self, pair: Pair) -> None:
        self.change_pair(pair, lost=True)
        self.tell(ContactLost(**self.names(pair)))
