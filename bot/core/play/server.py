"""A server's settings and its data."""

from typing import Any, Literal

from bot.core.play.table import Member, Table
from bot.core.play.visit import visit_elsewhere
from bot.core.rules.base import Refusal, Seat
from bot.core.rules.scene import SystemKey
from bot.core.store import channels, erasures, export, guilds, records
from bot.core.store.channels import Channel
from bot.games.foresight.rules.chase.state import Switches


def require_manager(table: Table, to: str) -> None:
    if not table.caller.manager:
        raise Refusal(f"You need the Manage Server permission to {to}.")


def configure(table: Table, channel_system: SystemKey | Literal["server"] | None, **options: Any) -> bool:
    """Change whichever settings were given. False if none were."""
    chosen = {name: value for name, value in options.items() if value is not None}
    if not chosen and not channel_system:
        return False
    require_manager(table, "change settings")
    caller, rules = table.caller, table.rules
    switches = rules.switches.but(**{name: chosen.pop(name) for name in Switches.model_fields if name in chosen})
    guilds.save_rules(table.tx, caller.guild_id, rules.but(switches=switches, **chosen))
    if channel_system:
        own = None if channel_system == "server" else channel_system
        channels.set_system(table.tx, caller.guild_id, caller.channel_id, own)
    del table.settings
    return True


def todo(table: Table) -> list[tuple[Channel, Seat]]:
    return channels.awaiting(table.tx, table.caller.guild_id, table.caller.member.id)


def lent_out(table: Table) -> list[tuple[str, int]]:
    return records.lent_out(table.tx, table.caller.guild_id, table.caller.member.id)


def channels_to_export(table: Table) -> list[int]:
    require_manager(table, "export the server's data")
    return export.channel_ids(table.tx, table.caller.guild_id)


def check_forget(table: Table, member: Member | None) -> None:
    if member is None or member.id != table.caller.member.id:
        require_manager(table, "delete data that is not your own")


def forget(table: Table, member: Member | None) -> None:
    """Begin to delete a member's data in this server or, with no member, all of the server's."""
    check_forget(table, member)
    guild_id = table.caller.guild_id
    if not member:
        return erasures.begin_server(table.tx, guild_id)
    held_up = [channel for channel in channels.in_play(table.tx, guild_id, member.id) if _needs(table, channel, member)]
    erasures.begin_member(table.tx, guild_id, member.id)
    for channel_id in held_up:
        visit_elsewhere(table, channel_id, _call_the_gm)
    return None


def _needs(table: Table, channel_id: int, member: Member) -> bool:
    """Whether a scene there waits for the member, or has them as its GM."""
    there = table.elsewhere(channel_id)
    seat = there.seat_of(member)
    awaited = any(seat in seats for seats in there.channel.awaited.values())
    return awaited or any(scene.gm == seat for scene in there.state.running)


def _call_the_gm(table: Table) -> None:
    for scene in table.state.running:
        table.tell(scene)
