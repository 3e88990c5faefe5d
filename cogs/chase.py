"""/chase: starting one, joining it and following it."""

from typing import Literal

import discord
from discord.app_commands import Group, Range, describe

from bot.core.play.game import game_for
from bot.core.play.options import GameOptions
from bot.core.ui import joining, scenes, suggestions
from bot.core.ui import log as logs
from bot.core.ui.game import party_cards
from bot.games.foresight.play import options as foresight
from bot.games.foresight.rules.chase.state import Style
from bot.games.foresight.ui import suggestions as foresight_suggestions
from bot.games.nanochrome.play import options as nanochrome
from bot.games.nanochrome.rules.chase import MAX_ROUNDS
from cogs.common import IN_SERVERS, Interaction, Pcs, Traffic, completing, graded, serve, who

chase = Group(name="chase", description="Run a chase", allowed_contexts=IN_SERVERS)

WHICH = "Which vehicle, if you play several"
NAME = "ForeSight: a name for it in this chase"
PLACES = "ForeSight: one a turn, like High Street: urban; Market: urban, hazard -1; Coast: road"
own_vehicle = completing(vehicle=suggestions.in_chase)


@chase.command(description="Start a chase, with you as its GM")
@describe(
    quarry="The vehicle that flees, such as old rover",
    pursuer="The vehicle that chases it",
    quarry_driver="Leave out for an NPC",
    pursuer_driver="Leave out for an NPC",
    terrain="ForeSight: road, unless you say",
    range="ForeSight: 2, unless you say",
    quarry_skill="ForeSight: the driver's PCS",
    pursuer_skill="ForeSight: the driver's PCS",
    pursuer_terrain="ForeSight: if it differs from the quarry's",
    npcs="ForeSight: how NPCs drive; manual leaves them to you",
    places=PLACES,
    title="A title for the chase",
    about="A line that sets the scene",
    quarry_name=NAME,
    pursuer_name=NAME,
    traffic="NanoChrome: the most speed that traffic allows",
    tight_streets="NanoChrome: the smaller vehicle wins",
    loaded="NanoChrome: who has a heavy load",
    rounds="NanoChrome: play these before the verdict",
)
@completing(
    quarry=suggestions.vehicles,
    pursuer=suggestions.vehicles,
    terrain=foresight_suggestions.terrains,
    pursuer_terrain=foresight_suggestions.terrains,
)
@graded("quarry_skill", "pursuer_skill")
async def start(
    interaction: Interaction,
    quarry: str,
    pursuer: str,
    quarry_driver: discord.Member | None = None,
    pursuer_driver: discord.Member | None = None,
    terrain: str | None = None,
    range: Range[int, 0, 5] | None = None,
    quarry_skill: Pcs | None = None,
    pursuer_skill: Pcs | None = None,
    pursuer_terrain: str | None = None,
    npcs: Style | None = None,
    places: str | None = None,
    title: Range[str, 1, 80] | None = None,
    about: Range[str, 1, 200] | None = None,
    quarry_name: str | None = None,
    pursuer_name: str | None = None,
    traffic: Traffic | None = None,
    tight_streets: bool | None = None,
    loaded: Literal["quarry", "pursuers", "both"] | None = None,
    rounds: Range[int, 1, MAX_ROUNDS] | None = None,
) -> None:
    options = GameOptions(
        foresight.ChaseStart(
            terrain=terrain,
            pursuer_terrain=pursuer_terrain,
            range=range,
            quarry_skill=quarry_skill,
            pursuer_skill=pursuer_skill,
            npcs=npcs,
            places=places,
            title=title,
            about=about,
            quarry_name=quarry_name,
            pursuer_name=pursuer_name,
        ),
        nanochrome.ChaseStart(
            traffic=traffic, tight_streets=tight_streets, loaded=loaded, rounds=rounds, title=title, about=about
        ),
    )
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options).chase_setup.start(
            ctx,
            quarry=quarry,
            pursuer=pursuer,
            quarry_driver=who(quarry_driver),
            pursuer_driver=who(pursuer_driver),
            options=options,
        ),
    )


@chase.command(description="Take a free seat")
@describe(vehicle="The party's, unless you say", drive="Take the wheel")
@own_vehicle
async def join(interaction: Interaction, vehicle: str | None = None, drive: bool = False) -> None:
    await serve(interaction, lambda ctx: joining.join(ctx, vehicle=vehicle, wheel=drive))


@chase.command(description="Hold off your deadlines in this server while you are away")
@describe(until="Such as 24 Dec or 5 days; or back")
async def away(interaction: Interaction, until: str) -> None:
    await serve(interaction, lambda ctx: scenes.away(ctx, until=until))


@chase.command(description="See how the chase stands, privately")
@describe(repost="Post the card again for everyone")
async def status(interaction: Interaction, repost: bool = False) -> None:
    await serve(interaction, lambda ctx: scenes.status_or_repost(ctx, slot="chase", repost=repost))


@chase.command(description="See the exact odds of each choice, privately")
@describe(vehicle="Yours, unless you say")
@own_vehicle
async def odds(interaction: Interaction, vehicle: str | None = None) -> None:
    await serve(interaction, lambda ctx: party_cards(ctx).odds(ctx, vehicle))


@chase.command(description="Get the whole chase as a Markdown file")
async def log(interaction: Interaction) -> None:
    await serve(interaction, lambda ctx: logs.log(ctx, "chase"))
