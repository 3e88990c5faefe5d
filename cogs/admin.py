"""/redline."""

from typing import Literal

import discord
from discord.app_commands import Group, describe

from bot.core.play import server
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.rules.scene import SystemKey
from bot.core.ui import server as cards
from bot.core.ui.cards import Card
from bot.core.ui.lookup.cards import help_card
from bot.games.nanochrome.rules.people import DiceChoice
from cogs.common import IN_SERVERS, Interaction, options, serve

redline = Group(name="redline", description="Help, settings and your data", allowed_contexts=IN_SERVERS)


@redline.command(name="help", description="Learn a first chase in one screen")
async def help_(interaction: Interaction) -> None:
    await serve(interaction, help_card)


@redline.command(description="List the scenes in this server that are waiting for you")
async def todo(interaction: Interaction) -> None:
    await serve(interaction, cards.todo)


@redline.command(description="See the settings or, with Manage Server, change them")
@describe(
    system="The server's rule set",
    channel_system="This channel's rule set, and its threads'",
    typed_rolls="Players may type dice thrown at the table",
    speed_kills="ForeSight: a crash's DC rises at low bids",
    gentle_failure="ForeSight: a failed Pursue, Flee or Climb costs no ground",
    dice="NanoChrome: the dice for a roll",
)
async def settings(
    interaction: Interaction,
    system: SystemKey | None = None,
    channel_system: Literal[SystemKey, "server"] | None = None,
    typed_rolls: bool | None = None,
    speed_kills: bool | None = None,
    gentle_failure: bool | None = None,
    dice: DiceChoice | None = None,
) -> None:
    await serve(interaction, lambda ctx: cards.settings(ctx, server.configure(ctx, **options(interaction))))


@redline.command(description="Manage Server: get all of this server's data")
async def export(interaction: Interaction) -> None:
    await serve(interaction, cards.export)


@redline.command(description="Delete your data in this server, after confirming")
@describe(member="Manage Server: another member's instead", everything="Manage Server: the whole server's instead")
async def forget(interaction: Interaction, member: discord.User | None = None, everything: bool = False) -> None:
    def work(ctx: ActionContext) -> Card:
        if member and everything:
            raise Refusal("Choose one member or everything, not both.")
        return cards.ask_to_forget(ctx, None if everything else options(interaction)["member"] or ctx.caller.member)

    await serve(interaction, work)
