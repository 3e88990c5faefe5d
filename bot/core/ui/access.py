"""Asking Discord who is where, and who can see what."""

import aiohttp
import discord

from bot.core.rules.base import listed

UNKNOWN_CHANNEL = 10003
DISCORD_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


def is_gone(error: Exception) -> bool:
    return isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL


async def channel_is_gone(client: discord.Client, channel_id: int) -> bool:
    try:
        client.get_channel(channel_id) or await client.fetch_channel(channel_id)
    except DISCORD_ERRORS as error:
        return is_gone(error)
    return False


async def has_left(guild: discord.Guild, member_id: int) -> bool:
    try:
        await guild.fetch_member(member_id)
    except DISCORD_ERRORS as error:
        return isinstance(error, discord.NotFound)
    return False


async def can_view(member: discord.Member, channel_id: int) -> bool:
    """False too when Discord will not say."""
    if member.guild.unavailable:
        return False
    if member.guild_permissions.administrator:
        return True
    try:
        channel = member.guild.get_channel_or_thread(channel_id) or await member.guild.fetch_channel(channel_id)
        permissions = channel.permissions_for(member)
        if isinstance(channel, discord.Thread) and channel.is_private() and not permissions.manage_threads:
            await channel.fetch_member(member.id)
    except (*DISCORD_ERRORS, discord.ClientException):
        return False
    return permissions.view_channel


async def why_unable_to_post(interaction: discord.Interaction) -> str | None:
    """What stops the bot from posting here unprompted, and how to mend it."""
    channel, allowed = interaction.channel, interaction.app_permissions
    needed = {"View Channel": allowed.view_channel}
    if isinstance(channel, discord.Thread):
        needed["Send Messages in Threads"] = allowed.send_messages_in_threads
    else:
        needed["Send Messages"] = allowed.send_messages
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed["Connect"] = allowed.connect
    if missing := [name for name, held in needed.items() if not held]:
        return f"I need the {listed(missing)} permission here"
    if await _outside_private_thread(interaction):
        return "I am not in this private thread. Send a message here that @mentions me, which lets me in"
    return None


async def _outside_private_thread(interaction: discord.Interaction) -> bool:
    thread, me = interaction.channel, interaction.client.user
    if not (me and isinstance(thread, discord.Thread) and thread.is_private()):
        return False
    try:
        await thread.fetch_member(me.id)
    except DISCORD_ERRORS as error:
        return (
            isinstance(error, discord.NotFound | discord.Forbidden) and not interaction.app_permissions.manage_threads
        )
    return False
