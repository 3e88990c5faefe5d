"""Step 2: whoever made the final bid says which side moves first."""

from dataclasses import dataclass

from bot.core.rules.scene import Side, other
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.decision import Answer, Decision, of_drivers
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase


def asked(chase: Chase) -> list[Decision]:
    """The last bidder or, if they are out, the first on their side."""
    winners = chase.running(chase.initiative) if chase.contested else []
    return of_drivers("order", [one for one in winners if one.id == chase.bids[-1].vehicle] or winners[:1])


def legal(decision: Decision) -> list["Order"]:
    side = decision.entrant.side
    return [Order(decision.person.id, first) for first in (other(side), side)]


@dataclass(frozen=True)
class Order(Answer):
    answers = "order"

    first: Side

    def play(self, run: Run) -> None:
        run.chase = run.chase.but(phase="maneuver", first=self.first)
        run.tell(events.OrderChosen(vehicle=run.vehicle_of(self.by).name, bid=run.chase.bid, first=self.first))
