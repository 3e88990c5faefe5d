"""A member's absence, which covers all of their scenes in the server."""

from bot.core.play.context import ActionContext
from bot.core.play.dates import read_return
from bot.core.play.execution import execute_elsewhere
from bot.core.rules.base import Refusal
from bot.core.rules.events import Away
from bot.core.store import channels


def away(ctx: ActionContext, until: str) -> float | None:
    """Returns when they are back, or None if that is now."""
    back, guild_id = read_return(until, ctx.now), ctx.caller.guild_id
    if back is None and (channels.away_until(ctx.tx, guild_id, ctx.member.id) or 0) <= ctx.now:
        raise Refusal("You are not marked as away.")
    seat = ctx.channel.seat(ctx.member)
    ctx.channel.reseat(seat, ctx.channel.seats[seat]._replace(away_until=back))
    channels.set_away(ctx.tx, guild_id, ctx.member.id, back)
    _announce(ctx, back)
    for channel_id in channels.in_play(ctx.tx, guild_id, ctx.member.id):
        if channel_id != ctx.caller.channel_id:
            execute_elsewhere(ctx, channel_id, lambda there: _announce(there, back))
    return back


def _announce(ctx: ActionContext, back: float | None) -> None:
    seat = ctx.my_seat
    for scene in ctx.channel.state.running[:1]:
        if seat is not None and seat in scene.seats:
            ctx.output.tell(scene, [Away(seat=seat, until=back)])
