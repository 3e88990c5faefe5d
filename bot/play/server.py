"""A server's settings and its data."""

import io
import zipfile
from typing import Any, Literal

from bot.play.table import Caller, Member, Table
from bot.play.visit import RETRY_SECONDS, visit
from bot.rules.base import Refusal, Seat
from bot.rules.foresight.chase.state import Switches
from bot.rules.scene import SystemKey
from bot.store import channels, guilds
from bot.store.channels import Channel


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


def export(table: Table) -> bytes:
    require_manager(table, "export the server's data")
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as zipped:
        for name, rows in guilds.export(table.tx, table.caller.guild_id):
            zipped.writestr(f"{name}.json", rows)
    return archive.getvalue()


def check_forget(table: Table, member: Member | None) -> None:
    if member is None or member.id != table.caller.member.id:
        require_manager(table, "delete data that is not your own")


def forget(table: Table, member: Member | None) -> None:
    """Delete a member's data in this server or, with no member, all of the server's."""
    check_forget(table, member)
    guild_id = table.caller.guild_id
    if not member:
        return guilds.forget(table.tx, guild_id)
    held_up = channels.awaiting(table.tx, guild_id, member.id)
    guilds.forget_member(table.tx, guild_id, member.id)
    for channel, _ in held_up:
        visit(Table(table.tx, Caller(guild_id, channel.channel_id), table.now, table.dice), _call_the_gm)
        table.wake_at = table.now + RETRY_SECONDS
    return None


def _call_the_gm(table: Table) -> None:
    for scene in table.state.running:
        table.tell(scene)
