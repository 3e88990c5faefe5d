"""/redline."""

import discord
from discord.app_commands import Choice, Group, choices, describe

from bot.core.play import server
from bot.core.play.options import GameOptions
from bot.core.ui import checkup
from bot.core.ui import server as cards
from bot.core.ui.lookup.cards import help_card
from bot.games.foresight.play import options as foresight
from bot.games.nanochrome.play import options as nanochrome
from bot.games.nanochrome.rules.people import DiceChoice
from cogs.common import IN_SERVERS, SYSTEMS, Interaction, serve, who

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
    crew_actions="ForeSight: everyone aboard has an action (house rule H1)",
    dice="NanoChrome: the dice for a roll",
)
@choices(system=SYSTEMS, channel_system=[*SYSTEMS, Choice(name=server.AS_THE_SERVER, value=server.AS_THE_SERVER)])
async def settings(
    interaction: Interaction,
    system: str | None = None,
    channel_system: str | None = None,
    typed_rolls: bool | None = None,
    speed_kills: bool | None = None,
    gentle_failure: bool | None = None,
    crew_actions: bool | None = None,
    dice: DiceChoice | None = None,
) -> None:
    options = GameOptions(
        foresight.TypedSettings(speed_kills=speed_kills, gentle_failure=gentle_failure, crew_actions=crew_actions),
        nanochrome.TypedSettings(dice=dice),
    )
    await serve(
        interaction,
        lambda ctx: cards.settings(
            ctx,
            server.configure(
                ctx, system=system, channel_system=channel_system, typed_rolls=typed_rolls, options=options
            ),
        ),
    )


@redline.command(description="Manage Server: try posting, pinging, the clock and storage here")
async def check(interaction: Interaction) -> None:
    await serve(interaction, checkup.check)


@redline.command(description="Manage Server: get all of this server's data")
async def export(interaction: Interaction) -> None:
    await serve(interaction, cards.export)


@redline.command(description="Delete your data in this server, after confirming")
@describe(member="Manage Server: another member's instead", everything="Manage Server: the whole server's instead")
async def forget(interaction: Interaction, member: discord.User | None = None, everything: bool = False) -> None:
    await serve(interaction, lambda ctx: cards.ask_to_forget(ctx, member=who(member), everything=everything))
