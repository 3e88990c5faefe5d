"""Giving, repeating and withdrawing sealed orders."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import one_vehicle
from bot.core.play.permissions import acting_for, is_gm
from bot.core.play.sealed import save
from bot.core.play.seating import NO_SEAT
from bot.core.rules.base import Refusal, Seat
from bot.core.rules.contest import Post
from bot.core.rules.events import ActedFor
from bot.core.rules.fields import read
from bot.games.foresight.play import awaited, chases, orders
from bot.games.foresight.play.options import TypedOrders
from bot.games.foresight.play.orders import Orders, Sealed
from bot.games.foresight.rules.chase.crew import patchable
from bot.games.foresight.rules.chase.firing import in_reach
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.people import Person


class PersonOrders(NamedTuple):
    """A person who can be given orders, as the caller may see them."""

    chase: Chase
    entrant: Entrant
    person: Person
    turn: int
    last: Orders | None
    """Their last orders, if the caller wrote them or is their player."""
    sealed: bool
    undone: bool = False
    """Their last orders wait to be confirmed after an undo."""
    then_next_turn: bool = False
    """Their orders are for this turn's shot and all of the next."""

    @property
    def only_the_shot(self) -> bool:
        """A driver who has moved this turn, and has yet to fire."""
        return self.driving and self.entrant.moved and self.turn == self.chase.turn

    @property
    def driving(self) -> bool:
        return self.person.id == self.entrant.driver.id

    @property
    def armed(self) -> bool:
        return self.entrant.weapon_of(self.person) is not None

    @property
    def has_an_action(self) -> bool:
        return orders.has_an_action(self.chase, self.entrant, self.person)

    def why_no_shot(self) -> str | None:
        """Why firing is no use to them in the turn that they are choosing for."""
        weapon, chase = self.entrant.weapon_of(self.person), self.chase
        if not weapon:
            return "you have no weapon. The GM can give you one with /chase gm seat"
        if self.person.jammed_until >= self.turn:
            return f"your {weapon.name} is jammed until Turn {self.person.jammed_until + 1}"
        ranges_settled = self.turn == chase.turn and chase.phase in ("fire", "crew")
        if ranges_settled and not in_reach(chase, self.entrant, weapon):
            return f"nobody is in reach of your {weapon.name}"
        return "the shooting is over for this turn" if ranges_settled and chase.phase == "crew" else None


def person_orders(ctx: ActionContext, person_id: int) -> PersonOrders:
    chase = ctx.running(Chase)
    found = [(one, person) for one in chase.running() for person in one.crew if person.id == person_id]
    if not found:
        raise Refusal("They are no longer in the chase.")
    entrant, person = found[0]
    acting_for(ctx, chase, person.seat, f"the crew of {entrant.name}")
    turn, sealed = orders.turn_for(chase, entrant, person), orders.load(ctx, chase).get(person_id)
    if not sealed or not sealed.orders:
        return PersonOrders(chase, entrant, person, turn, None, False)
    readable = ctx.my_seat in (sealed.author, sealed.owner)
    early = sealed.early and sealed.turn == turn + 1
    last = sealed.for_turn(turn + early) if readable else None
    return PersonOrders(chase, entrant, person, turn, last, sealed.covers(turn), sealed.undone, early)


def played_by(chase: Chase, seat: Seat | None, entrants: Sequence[Entrant]) -> list[int]:
    """A member's people who have anything to decide."""
    return [
        person.id
        for entrant in entrants
        for person in entrant.crew
        if person.able and not awaited.is_npc(entrant, person) and chase.player(person.seat) == seat
        if person.id == entrant.driver.id or entrant.weapon_of(person) or orders.has_an_action(chase, entrant, person)
    ]


def find_orders(ctx: ActionContext, vehicle: str | None = None, player: Member | None = None) -> list[PersonOrders]:
    """The caller's own people or, for the GM, whoever they name."""
    chase = ctx.running(Chase)
    seat = ctx.channel.seat_of(player) if player else ctx.my_seat
    entrants = [chase.named(vehicle)] if vehicle else chase.running()
    ids = played_by(chase, seat, entrants)
    if not ids and vehicle and not player:
        ids = [entrants[0].driver.id]
    if not ids:
        raise Refusal(_why_none(chase, seat, is_gm(ctx, chase) and not player))
    return [person_orders(ctx, person_id) for person_id in ids]


def _why_none(chase: Chase, seat: Seat | None, for_gm: bool) -> str:
    places = [(one, person) for one in chase.entrants for person in one.crew if seat and person.seat == seat]
    if not places:
        return "You play nobody here. Name the vehicle or the player that this is for." if for_gm else NO_SEAT
    entrant, person = places[0]
    if entrant.out:
        return f"{entrant.name} is out of the chase, so nobody aboard has a move."
    if not person.able:
        return "That character is too badly hurt to act."
    if not chase.switches.crew_actions:
        return "Crew actions are off this turn, so only those who drive or hold a weapon have a move."
    return f"That character is aboard {entrant.name}, not the vehicle that you named."


def by_command(
    ctx: ActionContext, found: list[PersonOrders], action: str | None, typed: TypedOrders
) -> list[PersonOrders]:
    if action and typed.given():
        raise Refusal(f"Give new orders or choose {action}, not both.")
    if action == "same-again":
        return same_again(ctx, found)
    one_vehicle(one.entrant.name for one in found)
    if action == "withdraw":
        return [withdraw(ctx, found[0])]
    target = found[0].chase.named(typed.target).id if typed.target else None
    return [seal(ctx, found[0], read(Orders, {**typed.given(), "target": target}))]


def seal(ctx: ActionContext, at: PersonOrders, given: Orders) -> PersonOrders:
    """Seal them, and play on if that was all that the chase was waiting for."""

    at = at._replace(last=given, sealed=True, then_next_turn=at.only_the_shot and given.for_driving)
    _store(ctx, at, given)
    chases.advance(ctx, at.chase)
    return at


def _store(ctx: ActionContext, at: PersonOrders, given: Orders) -> None:
    _check_role(at, given)
    _check_target(at, given)
    early = at.then_next_turn and at.only_the_shot
    sealed = Sealed(owner=at.person.seat, author=ctx.my_seat or 0, orders=given, turn=at.turn + early, early=early)
    save(ctx, at.chase, at.person.id, sealed.but(post=Post(at.entrant.id, at.driving)))
    _show(ctx, at, "sealed")


def _check_role(at: PersonOrders, given: Orders) -> None:
    entrant, chase = at.entrant, at.chase
    if chase.trick and chase.trick.person == at.person.id:
        raise Refusal("Your stunt is with the GM. Wait for their terms.")
    if not at.driving and given.for_driving:
        raise Refusal("Only a driver bids and maneuvers. Choose what you do with /chase act.")
    if given.action and not at.has_an_action:
        why = "A driver drives, and may only fire" if at.driving else "Crew actions are off this turn"
        raise Refusal(f"{why}. Press My move to see your choices.")
    if given.at and not given.fire:
        raise Refusal("Only a shot is aimed at a part. Choose to fire, or leave that out.")
    if given.fire and not at.armed:
        raise Refusal("You have no weapon to fire. The GM can give you one with /chase gm seat.")
    if given.action == "stunt" and (given.standing or not given.say):
        raise Refusal("A stunt is for one turn only. Press My move to choose afresh.")
    for kind in filter(None, (given.kind, given.close_kind)):
        if MANEUVERS[kind].side not in (None, entrant.side):
            raise Refusal(f"The {kind} maneuver is for the {MANEUVERS[kind].side}, and {entrant.name} is not.")


def check_not_wasted(at: PersonOrders, given: Orders) -> None:
    if given.fire and not given.standing and (why := at.why_no_shot()):
        raise Refusal(f"You cannot fire: {why}.")
    if given.action == "patch" and not any(given.patient in (None, one) for one in patchable(at.entrant)):
        raise Refusal("There is no damage or wound there to patch. Press My move to choose something else.")


def _check_target(at: PersonOrders, given: Orders) -> None:
    if given.target is None:
        return
    if not at.chase.has(given.target) or at.chase[given.target].out:
        raise Refusal("The target of those orders is no longer in the chase. Press My move to give new ones.")
    if at.chase[given.target].side == at.entrant.side:
        raise Refusal(f"{at.chase[given.target].name} is on your own side. Name an opponent.")


def _show(ctx: ActionContext, at: PersonOrders, what: Literal["sealed", "withdrew"]) -> None:
    ctx.output.redrawn = True
    if at.person.seat not in (None, ctx.my_seat):
        ctx.output.tell(at.chase, [ActedFor(who=at.person.who, what=what)])


def same_again(ctx: ActionContext, mine: list[PersonOrders]) -> list[PersonOrders]:
    if all(at.sealed for at in mine):
        raise Refusal(
            f"Orders for {mine[0].entrant.name} are already in for Turn {mine[0].turn}. Press My move to change them."
        )
    repeated = [at for at in mine if at.last and not at.sealed]
    if not repeated:
        raise Refusal("You have no earlier orders to repeat. Press My move, or use /chase orders.")
    for at in repeated:
        if at.has_an_action and at.last:
            check_not_wasted(at, at.last)
        _store(ctx, at, at.last or Orders())
    chases.advance(ctx, mine[0].chase)
    return [at._replace(sealed=True) for at in repeated]


def withdraw(ctx: ActionContext, at: PersonOrders) -> PersonOrders:
    sealed = orders.load(ctx, at.chase).get(at.person.id)
    if not sealed or not (at.sealed or sealed.autopilot_on == at.chase.turn):
        raise Refusal("There are no orders in to withdraw.")
    save(ctx, at.chase, at.person.id, sealed.withdrawn())
    _show(ctx, at, "withdrew")
    return at._replace(sealed=False)
