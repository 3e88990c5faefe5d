"""Step 1: the sides bid the ease factor down."""

from dataclasses import dataclass

from bot.core.rules.base import Refusal
from bot.core.rules.scene import other
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.decision import Answer, Decision, of_drivers
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import LOWEST_BID, OPENING_BID, Chase, MadeBid


def legal_bids(chase: Chase) -> range:
    return range(chase.bid - 1 if chase.bids else OPENING_BID, LOWEST_BID - 1, -1)


def asked(chase: Chase) -> list[Decision]:
    """R22: any driver on the side that does not hold the bid, until all of them have passed."""
    if not chase.contested or not legal_bids(chase):
        return []
    side = other(chase.initiative or "pursuers")
    return of_drivers("bid", [entrant for entrant in chase.running(side) if not entrant.passed])


def legal(chase: Chase, decision: Decision) -> list["Bid | Pass"]:
    by = decision.person.id
    return [*([Pass(by)] if chase.bids else []), *(Bid(by, ef) for ef in legal_bids(chase))]


@dataclass(frozen=True)
class Bid(Answer):
    answers = "bid"

    ef: int

    def play(self, run: Run) -> None:
        chase, entrant = run.chase, run.vehicle_of(self.by)
        if self.ef not in (allowed := legal_bids(chase)):
            standing = f"The bid stands at {chase.bid}. " if chase.bids else ""
            raise Refusal(f"{standing}Bid from {allowed[0]} down to {LOWEST_BID}{', or pass' if chase.bids else ''}.")
        entrants = tuple(one.but(passed=False) if one.passed else one for one in chase.entrants)
        gaps = chase.gaps or ((chase.closest.range,) if chase.closest else ())
        run.chase = chase.but(
            gaps=gaps, lobby=False, bids=(*chase.bids, MadeBid(entrant.id, self.ef)), entrants=entrants
        )
        run.tell(events.BidMade(vehicle=entrant.name, ef=self.ef, opens=None if chase.bids else chase.turn))


@dataclass(frozen=True)
class Pass(Answer):
    answers = "bid"

    def play(self, run: Run) -> None:
        if not run.chase.bids:
            raise Refusal("The quarry must open the bidding, at 2 or lower.")
        entrant = run.vehicle_of(self.by)
        run.put(entrant.but(passed=True), [events.Passed(vehicle=entrant.name)])
