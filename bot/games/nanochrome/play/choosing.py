"""Making, repeating and withdrawing a choice for the round, and the GM's word on a stunt."""

from typing import NamedTuple, get_args

from bot.core.play import sealed
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import TypedDeed
from bot.core.play.permissions import acting_for, as_gm
from bot.core.play.seating import NO_SEAT
from bot.core.rules.base import Refusal
from bot.core.rules.contest import Post
from bot.core.rules.events import ActedFor
from bot.core.rules.fields import read
from bot.core.rules.names import find, pick
from bot.core.rules.scene import other
from bot.games.nanochrome.play import chases, choices
from bot.games.nanochrome.play.choices import Chosen, Sealed
from bot.games.nanochrome.rules import moves
from bot.games.nanochrome.rules.chase import Chase, Entrant
from bot.games.nanochrome.rules.events import StuntRefused
from bot.games.nanochrome.rules.moves import Deed, Terms
from bot.games.nanochrome.rules.people import Person
from bot.games.nanochrome.rules.rounds import actors


class Actor(NamedTuple):
    """Someone with a choice to make, as the caller may see them."""

    chase: Chase
    entrant: Entrant
    person: Person
    last: Chosen | None
    """If the caller made it, or is their player."""
    ready: bool


def in_rounds(ctx: ActionContext) -> Chase:
    if not (chase := ctx.running(Chase)).in_rounds:
        raise Refusal("No round is being played. The GM can begin some with Play it out.")
    return chase


def actor(ctx: ActionContext, person_id: int) -> Actor:
    chase = in_rounds(ctx)
    entrant, person = chase.aboard(person_id)
    acting_for(ctx, chase, person.seat, f"the crew of {entrant.name}")
    if entrant.out or not person.able:
        raise Refusal(
            f"{entrant.name} is out of the chase." if entrant.out else "That character is down, and cannot act."
        )
    own = choices.load(ctx, chase).get(person_id)
    if not own or not own.orders:
        return Actor(chase, entrant, person, None, False)
    last = own.for_turn(chase.turn) if ctx.my_seat in (own.author, own.owner) else None
    ready = own.covers(chase.turn) and choices.move_of(chase, entrant, person, own) is not None
    if last and ready and own.turn < chase.turn and moves.must_avoid(chase, entrant, person):
        last = Chosen(deed="avoid")
    return Actor(chase, entrant, person, last, ready)


def find_actors(ctx: ActionContext, vehicle: str | None = None, player: Member | None = None) -> list[Actor]:
    """The caller's own people or, for the GM, whoever they name."""
    chase = in_rounds(ctx)
    seat = ctx.channel.seat_of(player) if player else ctx.my_seat
    entrants = [chase.named(vehicle)] if vehicle else chase.entrants
    own = [(one, person) for one in entrants for person in one.crew if seat and person.seat == seat]
    ids = [person.id for one, person in own if person.able and not one.out] or [person.id for _, person in own]
    if not ids and vehicle and not player:
        ids = [entrants[0].driver.id]
    if not ids:
        raise Refusal("They have no seat in this chase." if player else NO_SEAT)
    return [actor(ctx, person_id) for person_id in ids]


def typed_choice(ctx: ActionContext, at: Actor, typed: TypedDeed) -> Chosen:
    deed = "shoot" if typed.action == "fire" else typed.action
    if deed not in get_args(Deed):
        raise Refusal(f"Choose an action from: {', '.join(get_args(Deed))}.")
    if typed.target and deed not in ("shoot", "ram"):
        raise Refusal("That takes no target. Leave it out.")
    chosen = read(Chosen, {"deed": deed, "say": typed.say, "standing": typed.standing})
    if typed.target:
        target, victim = pick(typed.target, targets(ctx, at.chase, at.entrant), "opponent")
        return chosen.but(target=target, victim=victim if deed == "shoot" else None)
    usual = next((one for one in moves.legal(at.chase, at.entrant, at.person) if one.deed == deed), None)
    return chosen.but(target=usual.target, victim=usual.victim) if usual else chosen


def targets(ctx: ActionContext, chase: Chase, entrant: Entrant) -> dict[str, tuple[int, int | None]]:
    """Each opponent and each person aboard one, by name."""
    opponents = chase.running(other(entrant.side))
    found: dict[str, tuple[int, int | None]] = {one.name: (one.id, None) for one in opponents}
    for one in opponents:
        for person in one.occupants:
            name = person.name or (ctx.channel.seats[person.seat].name if person.seat else "")
            if person.id == one.driver.id:
                found[f"{one.name}'s driver"] = (one.id, person.id)
            if name:
                found[f"{name} in {one.name}" if find(name, found) else name] = (one.id, person.id)
    return found


def ruling(ctx: ActionContext, at: Actor) -> Terms | None:
    """The GM's terms hold for the round, however often its choice is changed."""
    own = choices.load(ctx, at.chase).get(at.person.id)
    return own.ruling if own and own.turn == at.chase.turn else None


def seal(ctx: ActionContext, at: Actor, chosen: Chosen) -> Actor:
    """Seal it, and play the round if that was all that it was waiting for."""
    if why := moves.why_not(at.chase, at.entrant, at.person, chosen.move):
        raise Refusal(f"You cannot {chosen.deed}: {why}. Press My move to see your choices.")
    if chosen.deed == "stunt" and not chosen.say:
        raise Refusal("A stunt needs words: put what you try in the say option.")
    if chosen.standing and chosen.deed in ("stunt", "avoid"):
        raise Refusal("That is for one round only. Leave standing out.")
    post = Post(at.entrant.id, moves.drives(at.entrant, at.person))
    own = Sealed(owner=at.person.seat, author=ctx.my_seat or 0, orders=chosen, turn=at.chase.turn, post=post)
    sealed.save(ctx, at.chase, at.person.id, own.but(ruling=ruling(ctx, at)))
    ctx.output.redrawn = True
    if at.person.seat not in (None, ctx.my_seat):
        ctx.output.tell(at.chase, [ActedFor(who=at.person.who, what="sealed")])
    chases.advance(ctx, at.chase)
    return at._replace(last=chosen, ready=True)


def stand(ctx: ActionContext, at: Actor, last: Chosen) -> Actor:
    """If its round has been played meanwhile, it stands from that round, and so still avoids an obstacle."""
    own = choices.load(ctx, at.chase)[at.person.id]
    if last.deed in ("stunt", "avoid") or not own.orders:
        raise Refusal("That is for one round only. Press My move to choose afresh.")
    sealed.save(ctx, at.chase, at.person.id, own.but(orders=own.orders.but(standing=True), held=False, undone=False))
    ctx.output.redrawn = True
    standing = actor(ctx, at.person.id)
    if not standing.ready:
        raise Refusal("That can no longer be done. Press My move to choose afresh.")
    chases.advance(ctx, at.chase)
    return standing


def repeatable(at: Actor) -> Chosen | None:
    """Their last choice, if it still makes sense. Repeating one never drives into an obstacle."""
    if not at.last or moves.why_not(at.chase, at.entrant, at.person, at.last.move):
        return None
    crashes = at.last.deed != "avoid" and moves.must_avoid(at.chase, at.entrant, at.person)
    return None if crashes or (at.last.deed == "stunt" and not at.last.say) else at.last


def withdraw(ctx: ActionContext, at: Actor) -> Actor:
    if not at.ready:
        raise Refusal("There is no choice in to withdraw.")
    sealed.save(ctx, at.chase, at.person.id, choices.load(ctx, at.chase)[at.person.id].withdrawn())
    ctx.output.redrawn = True
    if at.person.seat not in (None, ctx.my_seat):
        ctx.output.tell(at.chase, [ActedFor(who=at.person.who, what="withdrew")])
    return at._replace(ready=False)


def declared_stunts(ctx: ActionContext) -> list[tuple[Person, Sealed]]:
    """The GM alone may read these, to set their terms. The round does not wait for that."""
    chase = as_gm(ctx, in_rounds(ctx))
    found = choices.load(ctx, chase)
    ready = ((person, found[person.id]) for _, person in actors(chase) if person.id in found)
    return [
        (person, own) for person, own in ready if own.covers(chase.turn) and own.for_turn(chase.turn).deed == "stunt"
    ]


def rule(ctx: ActionContext, person: Person, own: Sealed, terms: Terms | None) -> None:
    """With no terms, it is refused, and its player is asked again."""
    chase = in_rounds(ctx)
    sealed.save(ctx, chase, person.id, own.but(ruling=terms) if terms else own.withdrawn().but(orders=None))
    if not terms:
        ctx.output.tell(chase, [StuntRefused(who=person.who)])
