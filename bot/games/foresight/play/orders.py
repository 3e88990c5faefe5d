"""Sealed orders: what they say, when they hold, and the choices that they make."""

from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import Field, model_validator

from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal, Seat, Value
from bot.core.rules.names import Narration
from bot.core.rules.scene import Side, other
from bot.core.store import channels
from bot.games.foresight.rules.chase.bidding import Bid, Pass, legal_bids
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.firing import Fire, aims, in_reach, loaded
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import Maneuver, pursue_or_flee
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS, why_barred
from bot.games.foresight.rules.chase.state import LOWEST_BID, OPENING_BID, Chase, Entrant
from bot.games.foresight.rules.chase.turn import Action
from bot.games.foresight.rules.people import Person


class Orders(Value):
    floor: int | None = Field(None, ge=LOWEST_BID, le=OPENING_BID)
    open: int | None = Field(None, ge=LOWEST_BID, le=OPENING_BID)
    first: Side | None = None
    kind: str | None = None
    close_kind: str | None = None
    target: int | None = None
    fire: bool = False
    say: Narration = ""
    standing: bool = False

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.open is not None and self.floor is not None and self.open < self.floor:
            raise Refusal(f"You cannot open at {self.open} with a floor of {self.floor}. Lower the floor.")
        if "trick" in (self.kind, self.close_kind) and not self.say:
            raise Refusal("A Trick needs words: put what you try in the say option, for the GM to rule on.")
        return self

    @property
    def lowest(self) -> int | None:
        return self.open if self.floor is None else self.floor

    @property
    def for_driving(self) -> bool:
        return self.lowest is not None or bool(self.first or self.kind or self.close_kind)

    def again(self) -> Self:
        """For a later turn. Narration, and so a Trick, is told once."""
        tricks = {name: None for name in ("kind", "close_kind") if getattr(self, name) == "trick"}
        return self.but(say="", **tricks)


class Sealed(Value):
    """A person's last orders. They stay after they lapse, for Same again."""

    owner: Seat | None
    author: Seat
    orders: Orders | None = None
    turn: int = 0
    early: bool = False
    """They also cover the shot that is left in the turn before."""
    held: bool = False
    undone: bool = False
    """They are held only because of an undo."""
    autopilot_on: int = 0
    """The turn that the autopilot plays for them."""

    def covers(self, turn: int) -> bool:
        if not self.orders or self.held:
            return False
        return turn in (self.turn, self.turn - self.early) or (self.orders.standing and self.turn < turn)

    def for_turn(self, turn: int) -> Orders:
        assert self.orders
        return self.orders if turn == self.turn else self.orders.again()


def load(ctx: ActionContext, chase: Chase) -> dict[int, Sealed]:
    stored = channels.orders(ctx.tx, ctx.caller.channel_id, chase.number)
    if not stored:
        return {}
    people = (person for one in chase.entrants for person in one.crew if person.id in stored)
    found = ((person, Sealed.model_validate_json(stored[person.id])) for person in people)
    # A person can pass to another player, who must not inherit their orders.
    return {person.id: sealed for person, sealed in found if sealed.owner == person.seat}


def save(ctx: ActionContext, chase: Chase, person_id: int, sealed: Sealed) -> None:
    body = sealed.model_dump_json()
    channels.save_orders(ctx.tx, ctx.caller.channel_id, chase.number, person_id, sealed.author, body)


def has_decisions(chase: Chase, entrant: Entrant, person: Person) -> bool:
    """Whether anything may yet be asked of them this turn."""
    if person.id == entrant.driver.id and not entrant.moved:
        return True
    weapons = [weapon for holder, weapon in loaded(chase, entrant) if holder.id == person.id]
    return bool(weapons) and (chase.phase != "fire" or bool(in_reach(chase, entrant, weapons[0])))


def turn_for(chase: Chase, entrant: Entrant, person: Person) -> int:
    return chase.turn if has_decisions(chase, entrant, person) else chase.turn + 1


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
    """The ordered answer to anything but a bid, and whether a maneuver had to fall back."""
    match decision.kind:
        case "order":
            return Order(decision.person.id, orders.first or other(decision.entrant.side)), False
        case "maneuver":
            return _maneuver(chase, decision.entrant, orders)
        case "fire":
            return _shot(chase, decision, orders), False
        case "bid" | "trick" | "wheel":
            raise ValueError(f"one person's orders do not answer a {decision.kind}")


def _shot(chase: Chase, decision: Decision, orders: Orders) -> Fire:
    person, targets = decision.person, list(aims(chase, decision.entrant, decision.person))
    target = targets[0] if orders.target is None else orders.target
    if not orders.fire or target not in targets:
        return Fire(person.id, None, out_of_reach=orders.fire)
    return Fire(person.id, target, "" if person.role == "driver" else orders.say)


def _maneuver(chase: Chase, entrant: Entrant, orders: Orders) -> tuple[Action, bool]:
    contacts = sorted(chase.contacts(entrant), key=lambda pair: pair.range)
    close = [pair.opponent(entrant) for pair in contacts if pair.range == 0]
    chosen = orders.target if orders.target in [pair.opponent(entrant) for pair in contacts] else None
    target_lost = orders.target is not None and chosen is None
    at_range_0 = bool(close) if orders.target is None else chosen in close
    kind = (at_range_0 and orders.close_kind) or orders.kind
    if kind is None:  # R35
        kind = pursue_or_flee(entrant).kind if why_barred(chase, entrant, "hold") else "hold"
    rule = MANEUVERS[kind]
    if why_barred(chase, entrant, kind) or (rule.needs_target and not at_range_0) or (kind == "trick" and target_lost):
        return pursue_or_flee(entrant), True
    if rule.needs_target and chosen is None:
        chosen = close[0]
    # The words that go with a Trick would give it away if it is not tried.
    unused_trick = kind != "trick" and "trick" in (orders.kind, orders.close_kind)
    return Maneuver(entrant.driver.id, kind, chosen, "" if unused_trick else orders.say), False
