"""The choices that sealed orders make, when their moment comes."""

from collections.abc import Mapping, Sequence

from bot.core.rules.scene import other
from bot.games.foresight.play.orders import Orders
from bot.games.foresight.rules.chase.bidding import Bid, Pass, legal_bids
from bot.games.foresight.rules.chase.crew import Guide, Hinder, Patch, SitTight, Stunt, patchable
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.ending import about_to_end
from bot.games.foresight.rules.chase.firing import Fire, aims
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import Maneuver, Quit, may_quit, pursue_or_flee, usual_move
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS, why_barred
from bot.games.foresight.rules.chase.odds import WHOLE, Forecast
from bot.games.foresight.rules.chase.state import OPENING_BID, Chase, Entrant
from bot.games.foresight.rules.chase.turn import Action


def side_bid(chase: Chase, drivers: Sequence[Entrant], orders: Mapping[int, Orders]) -> Action:
    """On a side the lowest floor bids, ties going by seat. If none will, the first passes."""
    step = legal_bids(chase)[0]
    willing = []
    for entrant in drivers:
        own = orders[entrant.driver.id]
        floor = OPENING_BID if own.lowest is None else own.lowest
        first_chance = all(bid.vehicle != entrant.id for bid in chase.bids)
        ef = min(step, own.open) if first_chance and own.open is not None else step
        if floor <= step:
            willing.append((floor, Bid(entrant.driver.id, ef)))
    if not willing:
        return Pass(drivers[0].driver.id)
    return min(willing, key=lambda offer: offer[0])[1]


def choose(chase: Chase, decision: Decision, orders: Orders) -> tuple[Action, bool]:
    """One person's ordered answer, and whether a maneuver had to fall back."""
    match decision.kind:
        case "order":
            return Order(decision.person.id, orders.first or other(decision.entrant.side)), False
        case "maneuver":
            move, fell_back = _maneuver(chase, decision.entrant, orders)
            return (Quit(move.by), False) if _bails(chase, decision.entrant, move, orders) else (move, fell_back)
        case "fire":
            return _shot(chase, decision, orders), False
        case "crew":
            return _crew_action(chase, decision, orders), False
        case "bid" | "trick" | "accept" | "wheel" | "place":
            raise ValueError(f"one person's orders do not answer a {decision.kind}")


def _maneuver(chase: Chase, entrant: Entrant, orders: Orders) -> tuple[Maneuver, bool]:
    contacts = sorted(chase.contacts(entrant), key=lambda pair: pair.range)
    close = [pair.opponent(entrant) for pair in contacts if pair.range == 0]
    target = orders.target if orders.target in [pair.opponent(entrant) for pair in contacts] else None
    target_lost = orders.target is not None and target is None
    at_range_0 = bool(close) if orders.target is None else target in close
    kind = (at_range_0 and orders.close_kind) or orders.kind or usual_move(chase, entrant).kind
    rule = MANEUVERS[kind]
    if why_barred(chase, entrant, kind) or (rule.needs_target and not at_range_0) or (kind == "trick" and target_lost):
        return pursue_or_flee(entrant), True
    if rule.needs_target and target is None:
        target = close[0]
    # The words that go with a Trick would give it away if it is not tried.
    say = "" if orders.has_trick and kind != "trick" else orders.say
    return Maneuver(entrant.driver.id, kind, target, say, terms_first=orders.terms_first), False


def _bails(chase: Chase, entrant: Entrant, move: Maneuver, orders: Orders) -> bool:
    if orders.bail is None or not may_quit(chase, entrant):
        return False
    return Forecast(chase, entrant).odds(move, chase.bid).crash * 100 > orders.bail * WHOLE


def _shot(chase: Chase, decision: Decision, orders: Orders) -> Fire:
    person, targets = decision.person, list(aims(chase, decision.entrant, decision.person))
    target = targets[0] if orders.target is None else orders.target
    if not orders.fire or target not in targets:
        return Fire(person.id, None, out_of_reach=orders.fire)
    return Fire(person.id, target, "" if person.role == "driver" else orders.say, orders.roll, orders.at)


def _crew_action(chase: Chase, decision: Decision, orders: Orders) -> Action:
    """H1: an action that has lost its object is lost too, and says why."""
    entrant, by = decision.entrant, decision.person.id
    if orders.target is not None and not chase.pair_of(entrant, orders.target):
        return SitTight(by, "target_out")
    if orders.fire:
        return SitTight(by, "jammed" if decision.person.jammed_until >= chase.turn else "no_shot")
    pair = chase.nearest(entrant) if orders.target is None else chase.pair_of(entrant, orders.target)
    if orders.action in ("guide", "hinder", "patch") and pair and about_to_end(chase):
        return SitTight(by, "too_late")
    match orders.action:
        case "guide" | "patch" if not chase.contested:
            return SitTight(by, "too_late")
        case "guide":
            return Guide(by, orders.say)
        case "hinder" | "stunt" if not pair:
            return SitTight(by, "target_out")
        case "hinder":
            assert pair
            return Hinder(by, pair.opponent(entrant), orders.skill, orders.say)
        case "stunt":
            return Stunt(by, orders.skill, orders.say, orders.target, orders.terms_first)
        case "patch":
            patients = [one for one in patchable(entrant) if orders.patient in (None, one)]
            return Patch(by, patients[0], orders.say) if patients else SitTight(by, "nothing_to_patch")
        case "sit-tight" | None:
            return SitTight(by, say=orders.say)
