"""A server's settings and its data."""

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.execution import execute_elsewhere
from bot.core.play.options import GameOptions
from bot.core.play.permissions import require_manager
from bot.core.rules.base import Seat
from bot.core.rules.scene import GameKey
from bot.core.rules.state import ServerSettings
from bot.core.store import channels, erasures, export, guilds, record_store
from bot.core.store.channels import Channel

AS_THE_SERVER = "server"


def configure(
    ctx: ActionContext,
    *,
    system: GameKey | None,
    channel_system: str | None,
    typed_rolls: bool | None,
    options: GameOptions,
) -> bool:
    """Change whichever settings were given. False if none were."""
    of_games = {one.system: given for one in options.each if (given := one.given())}
    if not (system or channel_system or of_games or typed_rolls is not None):
        return False
    require_manager(ctx, "change settings")
    old = ctx.settings
    new = ServerSettings(
        system=system or old.system,
        typed_rolls=old.typed_rolls if typed_rolls is None else typed_rolls,
        games=old.games | {key: old.games.get(key, {}) | given for key, given in of_games.items()},
    )
    guilds.save_settings(ctx.tx, ctx.caller.guild_id, new)
    if channel_system:
        own = None if channel_system == AS_THE_SERVER else channel_system
        channels.set_system(ctx.tx, ctx.caller.guild_id, ctx.caller.channel_id, own)
    del ctx.chosen
    return True


def todo(ctx: ActionContext) -> list[tuple[Channel, Seat]]:
    """The channels that await this member, with their seat in each."""
    return channels.awaiting(ctx.tx, ctx.caller.guild_id, ctx.member.id)


def lent_out(ctx: ActionContext) -> list[tuple[str, int]]:
    return record_store.lent_out(ctx.tx, ctx.caller.guild_id, ctx.member.id)


def channels_to_export(ctx: ActionContext) -> list[int]:
    require_manager(ctx, "export the server's data")
    return export.channel_ids(ctx.tx, ctx.caller.guild_id)


def check_forget(ctx: ActionContext, member: Member | None) -> None:
    if member is None or member.id != ctx.member.id:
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
    seat = there.channel.seat_of(member)
    awaited = any(seat in seats for seats in there.channel.row.awaited.values())
    return awaited or any(scene.gm == seat for scene in there.channel.state.running)


def _call_the_gm(ctx: ActionContext) -> None:
    for scene in ctx.channel.state.running:
        ctx.output.tell(scene)
