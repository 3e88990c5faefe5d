"""`/redline check`: trying, against the real Discord, what no simulator can vouch for."""

import shutil
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.core.play.context import ActionContext
from bot.core.play.permissions import require_manager
from bot.core.store import outages
from bot.core.store.database import NotSaved
from bot.core.ui import render
from bot.core.ui.access import DISCORD_ERRORS
from bot.core.ui.background import Background
from bot.core.ui.cards import Card, lines
from bot.core.ui.clock import now
from bot.core.ui.pictures import Chart
from bot.core.ui.text import count
from bot.core.ui.work import Later

MOST_SKEW = 2
"""Seconds, the trip from Discord included."""
SLOW_WRITE = 0.5
LOW_DISK = 200 * 2**20
_ATTACH = "Give me the Attach Files permission here"
_REINVITE = "Invite me again by the link that I print as I start, so that I am a member here and not only commands"


class Finding(NamedTuple):
    what: str
    advice: str | None = None
    """What to change, if it failed."""


def check(ctx: ActionContext) -> Later:
    require_manager(ctx, "run the check")
    arrived_at = ctx.now

    async def job(background: Background) -> Card:
        findings = [
            *await _messages(background),
            *_threads(background),
            _clock(background, arrived_at),
            await _storage(background),
        ]
        failed = sum(bool(one.advice) for one in findings)
        results = (f"❌ **{what}**: {advice}." if advice else f"✅ {what}" for what, advice in findings)
        return Card(lines(f"**{count(failed, 'thing')} to change**" if failed else "**All is well here**", *results))

    return Later(job)


async def _attempt(request: Awaitable[discord.Message], if_refused: str) -> discord.Message | str:
    """The message, or else the advice."""
    try:
        return await request
    except (discord.Forbidden, discord.NotFound):
        return if_refused
    except DISCORD_ERRORS as error:
        return f"Discord did not take it ({type(error).__name__}). Check the host's network, and try again"


def _advice(result: discord.Message | str) -> str | None:
    return result if isinstance(result, str) else None


async def _messages(background: Background) -> list[Finding]:
    """They go the way that a reminder does, and are deleted afterwards."""
    channel = background.interaction.client.get_partial_messageable(background.caller.channel_id)
    member = background.caller.member.id
    ping = Card(f"<@{member}> This is a test, and will be deleted.", pings=[member], layout="note")
    may_attach = background.interaction.app_permissions.attach_files
    obstacle = await background.why_unable_to_post() or _REINVITE
    posted = await _attempt(channel.send(**render.message(ping)), obstacle)
    if isinstance(posted, str):
        return [
            Finding("Posting, and so editing and pinging", posted),
            *[Finding("Attaching", _ATTACH)] * (not may_attach),
        ]
    chart = Card("A test picture.", layout="note", picture=Chart("A test", ("red", "blue"), (("1", 0.5, 0.5),)))
    edited = await _attempt(
        posted.edit(content="A test edit."), "Give me View Channel here, and check any AutoMod rule"
    )
    attached = await _attempt(channel.send(**render.message(chart)), _ATTACH)
    for message in (posted, attached):
        if not isinstance(message, str):
            with suppress(*DISCORD_ERRORS):
                await message.delete()
    pinged = any(one.id == member for one in posted.mentions)
    return [
        Finding("Posting"),
        Finding("Editing", _advice(edited)),
        Finding("Attaching", _advice(attached) if may_attach else _ATTACH),
        Finding("Pinging", None if pinged else "Discord dropped the mention. Check any AutoMod rule on mentions"),
    ]


def _threads(background: Background) -> list[Finding]:
    """In a thread, posting has tried it."""
    if isinstance(background.interaction.channel, discord.Thread):
        return []
    allowed = background.interaction.app_permissions.send_messages_in_threads
    advice = None if allowed else "Give me the Send Messages in Threads permission here"
    return [Finding("Threads, by permission (run this in one to try it)", advice)]


def _clock(background: Background, arrived_at: float) -> Finding:
    skew = arrived_at - background.interaction.created_at.timestamp()
    advice = (
        f"The host's is {abs(skew):.0f} s {'ahead of' if skew > 0 else 'behind'} Discord's. Turn on its time sync (NTP)"
    )
    return Finding("The clock", advice if abs(skew) > MOST_SKEW else None)


async def _storage(background: Background) -> Finding:
    began, at, advice = time.perf_counter(), now(), None
    try:
        await background.database.run(lambda tx: outages.mark_alive(tx, at))
    except NotSaved:
        advice = "It cannot be written to. Free some disk, and check who owns the file at REDLINE_DATABASE"
    if not advice and time.perf_counter() - began > SLOW_WRITE:
        advice = "A write was slow. Put REDLINE_DATABASE on a local disk, not a network drive"
    if not advice and shutil.disk_usage(background.database.path).free < LOW_DISK:
        advice = f"Its disk has under {LOW_DISK // 2**20} MiB free. Free some"
    return Finding("The database", advice)
