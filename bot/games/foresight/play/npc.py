"""How a vehicle drives itself. It sees the chase and the exact odds: never orders, never the dice.

An option's worth is a rough chance of winning after taking it. A crash is always a loss, even one
that takes the opponent along, so an NPC never wrecks itself out of spite.
"""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from bot.games.foresight.play.tempers import Temper
from bot.games.foresight.rules.chase import maneuvers
from bot.games.foresight.rules.chase.bidding import Bid, Pass, legal_bids
from bot.games.foresight.rules.chase.crew import SitTight
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.firing import Fire, aims
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import Maneuver, Quit, legal_maneuvers, may_quit, pursue_or_flee
from bot.games.foresight.rules.chase.maneuvers import ground_gained
from bot.games.foresight.rules.chase.odds import WHOLE, Forecast, Odds, hit_chance
from bot.games.foresight.rules.chase.state import OPENING_BID, Chase, Entrant, Pair, Switches
from bot.games.foresight.rules.chase.turn import Action, legal_actions
from bot.games.foresight.rules.rolls import WORST_SUCCESS, successes
from bot.games.foresight.rules.scales import LOST

SCRAPE_WEIGHT = 0.4
"""Damage counts as this share of a crash, since it makes the next safety roll harder."""
OUTMATCHED = 0.25
"""With less chance of winning than this, it plays as boldly as it would a turn later."""
PERILOUS = 0.2
"""With this much hazard at the safest bid there is no time for tension to build, so it does not hold back."""

HEADROOM = 1.5
"""Once it presses, it may go this many times past its stake for a bid that suits it better."""

HOPELESS = 0.05


def choose(chase: Chase, decision: Decision, temper: Temper) -> Action:
    entrant, by = decision.entrant, decision.person.id
    pair = chase.nearest(entrant)
    duel = Duel(chase, entrant, pair, temper) if pair and decision.kind in ("bid", "order", "maneuver") else None
    match decision.kind:
        case "bid":
            return duel.bid() if duel else legal_actions(chase, decision)[0]
        case "order":
            return duel.order() if duel else legal_actions(chase, decision)[0]
        case "maneuver":
            return duel.move_or_quit() if duel else Maneuver(by, "hold")
        case "fire":
            shots = aims(chase, entrant, decision.person)
            best = max(shots, key=lambda target: hit_chance(shots[target]))
            return Fire(by, best if hit_chance(shots[best]) else None)
        case "crew":
            return SitTight(by)
        case "trick" | "accept" | "wheel" | "place":
            raise ValueError("an NPC makes no ruling, and proposes no Trick")


@lru_cache(maxsize=1024)
def _mean_gain(gentle_failure: bool, qrs: tuple[tuple[int, int], ...]) -> float:
    switches = Switches(gentle_failure=gentle_failure)
    return sum(faces * ground_gained(switches, qr) for qr, faces in qrs) / 100


class Duel:
    """One vehicle's prospects against its nearest opponent."""

    def __init__(self, chase: Chase, entrant: Entrant, pair: Pair, temper: Temper) -> None:
        self.chase, self.me, self.pair, self.temper = chase, entrant, pair, temper
        self.rival = chase[pair.opponent(entrant)]
        self.mine, self.theirs = Forecast(chase, entrant), Forecast(chase, self.rival)
        self.fleeing = entrant.side == "quarry"

    def hazard(self, odds: Odds, fear: float = 1) -> float:
        return 1 - math.pow(1 - (odds.crash + SCRAPE_WEIGHT * odds.scrape) / WHOLE, fear)

    def prospect(self, bid: int) -> "Prospect":
        mine, theirs = self.mine.plain(bid), self.theirs.plain(bid)
        lead = self.mean_gain(mine) - self.mean_gain(theirs)
        return Prospect(
            self.fleeing,
            lead if self.fleeing else -lead,
            self.hazard(mine, self.temper.fear),
            self.hazard(theirs),
        )

    def mean_gain(self, odds: Odds) -> float:
        return _mean_gain(self.chase.switches.gentle_failure, tuple(odds.qrs.items()))

    @cached_property
    def reply(self) -> float:
        """The ground that the rival can be expected to gain yet this turn."""
        return 0 if self.rival.moved else self.mean_gain(self.theirs.plain(self.chase.bid))

    @cached_property
    def stage(self) -> int:
        """The turn whose boldness it plays with. Nobody goes for broke before the chase has got going."""
        calm = self.prospect(OPENING_BID)
        if 1 - calm.safe > PERILOUS:
            return max(self.chase.turn, self.temper.daring_from)
        return self.chase.turn + (self.chase.turn > 2 and calm.worth(self.pair.range) < OUTMATCHED)

    def affordable_bids(self) -> list[int]:
        """Those that add no more than this turn's stake to the chance of a crash, on either side."""
        others = (one for one in self.chase.running() if one.id not in (self.me.id, self.rival.id))
        forecasts = [self.mine, self.theirs, *(Forecast(self.chase, one) for one in others)]

        def crashes(ef: int) -> list[int]:
            return [one.plain(ef).crash for one in forecasts]

        headroom = HEADROOM if self.stage >= self.temper.presses_from else 1
        usual, most = crashes(OPENING_BID), self.temper.stake(self.stage) * headroom * WHOLE

        def affordable(ef: int) -> bool:
            return all(risk - base <= most for risk, base in zip(crashes(ef), usual, strict=True))

        return list(takewhile(affordable, legal_bids(self.chase)))

    def bid(self) -> Action:
        chase, by = self.chase, self.me.driver.id
        prospects = {ef: self.prospect(ef) for ef in (chase.bid, *self.affordable_bids())}
        if self.stage >= self.temper.presses_from:
            prospects = self.decisive(prospects)
        # A lower bid has to be clearly better than the standing one.
        chosen = max(prospects, key=lambda ef: prospects[ef].worth(self.pair.range) + 0.01 * (ef == chase.bid))
        return Pass(by) if chase.bids and chosen == chase.bid else Bid(by, chosen)

    def decisive(self, prospects: dict[int, "Prospect"]) -> dict[int, "Prospect"]:
        """The bids that would bring things to a head, or else the one that comes nearest."""
        wanted = self.temper.stake(self.stage)
        enough = {ef: one for ef, one in prospects.items() if one.ends(self.pair.range) >= wanted}
        return enough or {min(prospects): prospects[min(prospects)]}

    def order(self) -> Action:
        """Opponents go first, since they may crash, unless waiting would spoil a better move."""
        strikes = self.best()[0].kind in ("force", "quick-turn")
        threatened = self.pair.range == 0 and self.knockout(self.theirs, self.mine) > 0.05
        return Order(self.me.driver.id, self.me.side if strikes or threatened else self.rival.side)

    def knockout(self, forcer: Forecast, target: Forecast) -> float:
        force = forcer.odds(Maneuver(forcer.entrant.driver.id, "force", target.entrant.id), self.chase.bid)
        crash, scrape = target.safety(self.chase.bid)
        return force.success / WHOLE * (crash + SCRAPE_WEIGHT * scrape) / 100

    def ranked(self, moves: Sequence[Maneuver]) -> list[tuple[Maneuver, float]]:
        """Each with its rough chance of winning, best first."""
        prospect, worths = self.prospect(self.chase.bid), []
        for move in moves:
            odds = self.mine.odds(move, self.chase.bid)
            worths.append((move, (1 - self.hazard(odds, self.temper.fear)) * self.prospects(move, odds, prospect)))
        return sorted(worths, key=lambda one: -one[1])

    def best(self) -> tuple[Maneuver, float]:
        # Early on it keeps to the road, though it answers a Reverse or a climb.
        daring = self.stage >= self.temper.daring_from or self.pair.held or self.rival.climbed
        return self.ranked(legal_maneuvers(self.chase, self.me) if daring else [pursue_or_flee(self.me)])[0]

    def move_or_quit(self) -> Action:
        move, worth = self.best()
        deadly = self.mine.odds(move, self.chase.bid).crash >= self.temper.gives_up_at * WHOLE
        hopeless = deadly and worth < HOPELESS and self.chase.turn > 1 and may_quit(self.chase, self.me)
        return Quit(move.by) if hopeless else move

    def prospects(self, move: Maneuver, odds: Odds, prospect: "Prospect") -> float:
        """The worth of a maneuver, if the vehicle survives it."""
        range_, success = self.pair.range, odds.success / WHOLE
        # A countdown that runs out is an escape.
        staying = (0.8 if self.fleeing else 0.2) if self.pair.held else prospect.worth(range_)
        if move.kind == "force" and move.target is not None:
            blow = self.knockout(self.mine, Forecast(self.chase, self.chase[move.target]))
            return blow + (1 - blow) * staying
        if move.kind == "reverse" and not self.fleeing:
            return success * prospect.worth(min(range_, LOST - 1))
        if move.kind == "hold" or (self.pair.held and move.kind != "trick"):
            return staying if self.fleeing or not self.pair.countdown else 0
        if move.kind == "reverse":
            answer = self.theirs.odds(Maneuver(self.rival.driver.id, "reverse"), OPENING_BID).success / WHOLE
            failed = prospect.worth(maneuvers.range_after_failed_reverse(range_))
            unanswered = answer * prospect.worth(0) + (1 - answer) * (answer * prospect.worth(LOST - 1) + 1 - answer)
            return success * unanswered + (1 - success) * failed
        if move.kind == "quick-turn" and range_ > maneuvers.NEAR:
            return sum(faces / 100 * self.after_turning(qr, prospect) for qr, faces in odds.qrs.items())
        if move.kind in ("pursue", "flee", "climb", "quick-turn"):
            return sum(faces / 100 * prospect.worth(self.range_after(move, qr)) for qr, faces in odds.qrs.items())
        return -1

    def range_after(self, move: Maneuver, qr: int) -> float:
        gain, reply = ground_gained(self.chase.switches, qr), self.reply
        if not self.fleeing:
            follows = move.kind == "climb" and maneuvers.ceiling_against(self.me, self.rival)
            gain = min(gain, 0) if self.rival.climbed and not follows else gain
            return max(0, self.pair.range - gain) + reply
        if move.kind == "climb" and qr <= WORST_SUCCESS:
            gain += LOST - maneuvers.lost_at(self.rival, self.me)
            if not maneuvers.ceiling_against(self.rival, self.me):
                gain, reply = gain + self.pair.gained, 0
        return max(0, max(0, self.pair.range + gain) - reply)

    def after_turning(self, qr: int, prospect: "Prospect") -> float:
        reply = self.reply
        if qr > WORST_SUCCESS:
            return prospect.worth(max(0, self.pair.range - reply))
        _, task, worst = maneuvers.lookout(self.rival, self.pair.range, qr)
        found = successes(task.sc, worst) / 100
        return 1 - found + found * prospect.worth(max(0, maneuvers.range_when_found(self.pair.range) - reply))


class Prospect(NamedTuple):
    """A chase that goes on at one bid, seen as three things that may happen first."""

    fleeing: bool
    drift: float
    """How much the range opens in an average turn."""
    own_hazard: float
    their_hazard: float

    @property
    def safe(self) -> float:
        return (1 - self.own_hazard) * (1 - self.their_hazard)

    def escape(self, range_: float) -> float:
        # Even a quarry that is losing ground gets lucky sometimes.
        opening = max(self.drift, 0) + 0.6 * math.exp(-abs(self.drift))
        return min(1, opening / max(LOST - range_, 0.01))

    def ends(self, range_: float) -> float:
        """The chance that any one turn is the last."""
        return 1 - self.safe + self.safe * self.escape(range_)

    def worth(self, range_: float) -> float:
        if range_ >= LOST:
            return float(self.fleeing)
        wins = self.their_hazard * (1 - self.own_hazard) + (self.safe * self.escape(range_) if self.fleeing else 0)
        return wins / self.ends(range_)
