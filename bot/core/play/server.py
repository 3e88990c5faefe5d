"""A server's settings and its data."""

from typing import Any, Literal

from bot.core.play.context import ActionContext, Member
from bot.core.play.execution import execute_elsewhere
from bot.core.rules.base import Refusal, Seat
from bot.core.rules.scene import SystemKey
from bot.core.store import channels, erasures, export, guilds, record_store
from bot.core.store.channels import Channel
from bot.games.foresight.rules.chase.state import Switches


def require_manager(ctx: ActionContext, to: str) -> None:
    if not ctx.caller.manager:
        raise Refusal(f"You need the Manage Server permission to {to}.")


def configure(ctx: ActionContext, channel_system: SystemKey | Literal["server"] | None, **options: Any) -> bool:
    """Change whichever settings were given. False if none were."""
    chosen = {name: value for name, value in options.items() if value is not None}
    if not chosen and not channel_system:
        return False
    require_manager(ctx, "change settings")
    caller, rules = ctx.caller, ctx.rules
    switches = rules.switches.but(**{name: chosen.pop(name) for name in Switches.model_fields if name in chosen})
    guilds.save_rules(ctx.tx, caller.guild_id, rules.but(switches=switches, **chosen))
    if channel_system:
        own = None if channel_system == "server" else channel_system
        channels.set_system(ctx.tx, caller.guild_id, caller.channel_id, own)
    del ctx.settings
    return True


def todo(ctx: ActionContext) -> list[tuple[Channel, Seat]]:
    return channels.awaiting(ctx.tx, ctx.caller.guild_id, ctx.caller.member.id)


def lent_out(ctx: ActionContext) -> list[tuple[str, int]]:
    return record_store.lent_out(ctx.tx, ctx.caller.guild_id, ctx.caller.member.id)


def channels_to_export(ctx: ActionContext) -> list[int]:
    require_manager(ctx, "export the server's data")
    return export.channel_ids(ctx.tx, ctx.caller.guild_id)


def check_forget(ctx: ActionContext, member: Member | None) -> None:
    if member is None or member.id != ctx.caller.member.id:
        require_manager(ctx, "delete data that is not your own")


def forget(ctx: ActionContext, member: Member | None) -> None:
    """Begin to delete a member's data in this server or, with no member, all of the server's."""
    check_forget(ctx, member)
    guild_id = ctx.caller.guild_id
    if not member:
        return erasures.begin_server(ctx.tx, guild_id)
    held_up = [channel for channel in channels.in_play(ctx.tx, guild_id, member.id) if _needs(ctx, channel, member)]
    erasures.begin_member(ctx.tx, guild_id, member.id)
    for channel_id in held_up:
        execute_elsewhere(ctx, channel_id, _call_the_gm)
    return None


def _needs(ctx: ActionContext, channel_id: int, member: Member) -> bool:
    """Whether a scene there waits for the member, or has them as its GM."""
    there = ctx.elsewhere(channel_id)
    seat = there.seat_of(member)
    awaited = any(seat in seats for seats in there.channel.awaited.values())
    return awaited or any(scene.gm == seat for scene in there.state.running)


def _call_the_gm(ctx: ActionContext) -> None:
    for scene in ctx.state.running:
        ctx.tell(scene)
