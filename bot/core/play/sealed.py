"""Sealed choices: secret, kept outside the scene's state, and in force for a turn or standing."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, Self, TypeVar

from bot.core.play.context import ActionContext
from bot.core.rules.base import Seat, Value
from bot.core.rules.contest import Contest, Post
from bot.core.rules.events import OrdersHeld
from bot.core.rules.names import Narration
from bot.core.store import channels


class Choice(Value):
    say: Narration = ""
    standing: bool = False

    def again(self) -> Self:
        """For a later turn. Narration is told once."""
        return self.but(say="")


C = TypeVar("C", bound=Choice)


class SealedChoice(Value, Generic[C]):
    """A person's last choice. It stays after it lapses, for Same again."""

    owner: Seat | None
    author: Seat
    orders: C | None = None
    turn: int = 0
    held: bool = False
    undone: bool = False
    """It is held only because of an undo."""
    autopilot_on: int = 0
    """The turn that the autopilot plays for them."""
    post: Post | None = None

    def covers(self, turn: int) -> bool:
        if not self.orders or self.held:
            return False
        return turn == self.turn or (self.orders.standing and self.turn < turn)

    def for_turn(self, turn: int) -> C:
        assert self.orders
        return self.orders if turn == self.turn else self.orders.again()

    def ending_with(self, turn: int) -> Self:
        """Standing no longer."""
        return self.but(orders=self.for_turn(turn).but(standing=False), turn=turn)

    def withdrawn(self) -> Self:
        return self.but(held=True, undone=False, autopilot_on=0)


S = TypeVar("S", bound=SealedChoice[Any])


def load(ctx: ActionContext, chase: Contest, model: type[S]) -> dict[int, S]:
    """By person. A choice does not go with someone who passes to another player, another vehicle or the wheel."""
    stored, found = channels.orders(ctx.tx, ctx.caller.channel_id, chase.number), {}
    for person_id, (seat, post) in chase.posts().items() if stored else ():
        if person_id in stored:
            sealed = model.model_validate_json(stored[person_id])
            if sealed.owner == seat and sealed.post in (None, post):
                found[person_id] = sealed
    return found


def save(ctx: ActionContext, chase: Contest, person_id: int, sealed: SealedChoice[Any]) -> None:
    body = sealed.model_dump_json(exclude_defaults=True)
    channels.save_orders(ctx.tx, ctx.caller.channel_id, chase.number, person_id, sealed.author, body)


def covered(chase: Contest, sealed: Mapping[int, SealedChoice[Any]]) -> frozenset[int]:
    """The people whose decisions this turn are made by their choices or by the autopilot."""
    return frozenset(id_ for id_, one in sealed.items() if one.covers(chase.turn) or one.autopilot_on == chase.turn)


def to_autopilot(ctx: ActionContext, chase: Contest, model: type[S], people: Iterable[int]) -> None:
    """For this turn only."""
    found, posts = load(ctx, chase, model), chase.posts()
    for person_id in people:
        seat = posts[person_id][0]
        last = found.get(person_id) or model(owner=seat, author=chase.player(seat))
        save(ctx, chase, person_id, last.but(autopilot_on=chase.turn))


def hold_all(ctx: ActionContext, model: type[S]) -> None:
    """After an undo, until their owners confirm them."""
    chase = ctx.channel.state.chase
    assert isinstance(chase, Contest)
    found = load(ctx, chase, model)
    in_force = {id_ for id_, one in found.items() if one.covers(max(one.turn, chase.turn))}
    for person_id, one in found.items():
        save(ctx, chase, person_id, one.but(held=True, undone=one.undone or person_id in in_force, autopilot_on=0))
    if in_force:
        ctx.output.tell(chase, [OrdersHeld()])


def release_all(ctx: ActionContext, model: type[S]) -> None:
    """All that was undone is back, so the choices that it held are in force again."""
    chase = ctx.channel.state.chase
    assert isinstance(chase, Contest)
    for person_id, one in load(ctx, chase, model).items():
        if one.undone:
            save(ctx, chase, person_id, one.but(held=False, undone=False))
