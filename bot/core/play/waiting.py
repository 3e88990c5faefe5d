"""Whom a scene is waiting for."""

from typing import NamedTuple

from bot.core.play.context import ActionContext
from bot.core.rules.base import Seat
from bot.core.rules.scene import Scene


class Waiting(NamedTuple):
    now: frozenset[Seat] = frozenset()
    soon: frozenset[Seat] = frozenset()
    """Those with decisions to come this turn, who could seal orders."""
    turn: int = 0
    sealed: frozenset[int] = frozenset()
    """The people who have orders in. Their content never leaves `orders`."""
    repeatable: bool = False
    stood_in_for: frozenset[int] = frozenset()
    """Those of the sealed whom the autopilot plays instead."""
    details: object = None
    """Whatever else the game's own board needs."""


def waiting_for(ctx: ActionContext, scene: Scene | None) -> Waiting:
    if not scene or scene.over:
        return Waiting()
    waiting, seats = ctx.use_cases(scene).waiting(ctx, scene), ctx.channel.seats
    if any(seats[seat].member_id is None for seat in waiting.now):
        # A member who asked to be forgotten has left their seat to the GM, and a GM theirs to the players.
        heirs = {scene.gm} if seats[scene.gm].member_id else scene.seats
        return waiting._replace(now=waiting.now | heirs)
    return waiting
