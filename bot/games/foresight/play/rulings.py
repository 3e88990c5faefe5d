"""The GM's word on a Trick or a stunt, at its moment or ahead of it."""

from typing import NamedTuple

from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.play.sealed import save
from bot.core.rules.base import Refusal
from bot.games.foresight.play import awaited, chases, moves, orders
from bot.games.foresight.play.orders import Orders
from bot.games.foresight.rules.chase import tricks
from bot.games.foresight.rules.chase.state import Chase, Terms
from bot.games.foresight.rules.chase.tricks import RuleTrick
from bot.games.foresight.rules.chase.turn import decisions
from bot.games.foresight.rules.people import Person


class Declared(NamedTuple):
    """A sealed stunt, which only its player and the GM can see."""

    person: Person
    orders: Orders


def declared(ctx: ActionContext, chase: Chase) -> list[Declared]:
    sealed = orders.load(ctx, as_gm(ctx, chase))
    unruled = awaited.unruled_stunts(chase, sealed)
    return [Declared(chase.aboard(id_)[1], sealed[id_].for_turn(chase.turn)) for id_ in unruled]


def rule(ctx: ActionContext, allowed: bool, terms: Terms, roll: int | None) -> Declared | None:
    """On the Trick or stunt that is holding the chase up, or else on the first that is declared, which it returns."""
    chase = as_gm(ctx, ctx.running(Chase))
    if asked := [decision for decision in decisions(chase) if decision.kind == "trick"]:
        moves.act(ctx, RuleTrick(asked[0].person.id, allowed, terms, roll))
        return None
    if not (stunts := declared(ctx, chase)):
        raise Refusal("No Trick or stunt is waiting for a ruling. They come from /chase maneuver and /chase act.")
    if roll is not None:
        raise Refusal("That stunt is not rolled until its moment comes. Leave roll out.")
    rule_early(ctx, chase, stunts[0].person, allowed, terms)
    return stunts[0]


def rule_early(ctx: ActionContext, chase: Chase, person: Person, allowed: bool, terms: Terms) -> None:
    """Terms stay as secret as the stunt. A refusal asks its player again."""
    terms = tricks.checked(terms)
    if allowed:
        save(ctx, chase, person.id, orders.load(ctx, chase)[person.id].but(ruling=terms))
    else:
        entrant = chase.aboard(person.id)[0]
        ctx.output.tell(chase, [tricks.ruling(entrant.name, person.who, False, terms)])
        chases.stop_orders(ctx, chase, entrant, [person], None)
