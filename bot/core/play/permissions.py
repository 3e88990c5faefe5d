"""Who may do what in a scene."""

from typing import TypeVar

from bot.core.play.channel_state import COMMANDS
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal, Seat, Via
from bot.core.rules.scene import Scene

S = TypeVar("S", bound=Scene)


def is_gm(ctx: ActionContext, scene: Scene) -> bool:
    return ctx.my_seat == scene.gm


def as_gm(ctx: ActionContext, scene: S) -> S:
    """The scene, if the caller is its GM."""
    if not is_gm(ctx, scene):
        who = "You" if ctx.caller.manager else "If they have left the server, a player"
        takeover = f"{who} can take over with {COMMANDS[scene.slot]} gm handover."
        raise Refusal(f"Only this {scene.slot}'s GM can do that. {takeover}")
    return scene


def acting_for(ctx: ActionContext, scene: Scene, seat: Seat | None, name: str) -> Via:
    """Refuse unless the seat is the caller's or they are the GM, whose stand-in moves are labelled."""
    if seat is not None and seat == ctx.my_seat:
        return ""
    if not is_gm(ctx, scene):
        raise Refusal(f"That is for {name} or the GM to do. {COMMANDS[scene.slot]} status shows your own moves.")
    return "" if seat is None else "gm"


def allow_typed(ctx: ActionContext, roll: int | None, scene: Scene | None) -> None:
    """Refuse a typed roll from a player, unless the server allows it. Outside a scene, any GM here may type one."""
    if roll is None or ctx.settings.typed_rolls:
        return
    scenes = [scene] if scene else ctx.channel.state.running
    if not any(is_gm(ctx, one) for one in scenes) and (scene or not ctx.caller.manager):
        raise Refusal("This server lets only a scene's GM type a roll. Leave roll out, and the bot will roll.")


def require_manager(ctx: ActionContext, to: str) -> None:
    if not ctx.caller.manager:
        raise Refusal(f"You need the Manage Server permission to {to}.")


def opened(ctx: ActionContext, scene: S) -> S:
    """Make the caller the GM of a new scene, if its slot is free."""
    old = ctx.channel.state.scene(scene.slot)
    if old and not old.over and not (old.settled and (is_gm(ctx, old) or ctx.caller.manager)):
        command = COMMANDS[old.slot]
        raise Refusal(
            f"This channel already has a {old.slot}. Its GM can close it with {command} gm end, or use a thread. "
            f"If the GM has left the server, a player can take over with {command} gm handover."
        )
    return scene.but(number=ctx.channel.step, gm=ctx.channel.seat(ctx.member))
