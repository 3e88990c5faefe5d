"""/travel and /travel gm."""

from typing import Literal

import discord
from discord.app_commands import Choice, Group, Range, choices, describe

from bot.core.play.game import asked_about, game_for
from bot.core.play.options import GameOptions
from bot.core.ui import log as logs
from bot.core.ui import scenes, suggestions
from bot.games.foresight.play import journeys, pursuit
from bot.games.foresight.play import options as foresight
from bot.games.foresight.rules.ratings import PACES
from bot.games.foresight.ui import suggestions as foresight_suggestions
from bot.games.nanochrome.play import options as nanochrome
from cogs.common import (
    ROLL,
    SYSTEM,
    SYSTEMS,
    Difficulty,
    Interaction,
    Pcs,
    completing,
    completing_anywhere,
    exact,
    portable,
    serve,
    serve_anywhere,
    who,
)
from cogs.scene_gm import gm_group

travel = portable(Group(name="travel", description="Make a journey"))

Hours = Range[float, 0, 1000]
Limit = Range[int, 1, 100_000]
paces = choices(pace=[Choice(name=pace, value=pace) for pace in PACES])
PACE = "ForeSight: on foot or swimming"
ROUTE = "Such as 120 km road, 45 km uneven light vegetation"
JOURNEY = {
    "vehicle": "From the garage or the catalogue",
    "route": ROUTE,
    "skill": "ForeSight: the driver's PCS",
    "willpower": "ForeSight: the driver's WP",
    "pace": PACE,
    "limit": "NanoChrome: a speed limit in km/h",
    "difficulty": "NanoChrome: of the Constitution roll",
}


@travel.command(description="See how long a journey would take, and its odds")
@describe(**JOURNEY, system=SYSTEM)
@paces
@choices(system=SYSTEMS)
@completing_anywhere(vehicle=suggestions.any_vehicles)
async def estimate(
    interaction: Interaction,
    vehicle: str,
    route: str,
    skill: Pcs | None = None,
    willpower: Pcs | None = None,
    pace: str | None = None,
    limit: Limit | None = None,
    difficulty: Difficulty | None = None,
    system: str | None = None,
) -> None:
    options = GameOptions(
        foresight.JourneyStart(skill=skill, willpower=willpower, pace=pace),
        nanochrome.JourneyStart(limit=limit, difficulty=difficulty),
    )
    await serve_anywhere(
        interaction,
        lambda ctx: scenes.estimate(
            asked_about(ctx, system, options, vehicle), vehicle=vehicle, route=route, options=options
        ),
    )


@travel.command(description="Start a journey, with you as its GM")
@describe(
    **JOURNEY,
    navigator="ForeSight: who navigates, in unfamiliar country",
    navigation="ForeSight: the navigator's PCS",
    driver="You, unless you say",
)
@paces
@completing(vehicle=suggestions.vehicles)
async def start(
    interaction: Interaction,
    vehicle: str,
    route: str,
    skill: Pcs | None = None,
    willpower: Pcs | None = None,
    navigator: discord.Member | None = None,
    navigation: Pcs | None = None,
    driver: discord.Member | None = None,
    pace: str | None = None,
    limit: Limit | None = None,
    difficulty: Difficulty | None = None,
) -> None:
    options = GameOptions(
        foresight.JourneyStart(
            skill=skill, willpower=willpower, pace=pace, navigator=who(navigator), navigation=navigation
        ),
        nanochrome.JourneyStart(limit=limit, difficulty=difficulty),
    )
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options).travel.start(
            ctx, vehicle=vehicle, route=route, driver=who(driver), options=options
        ),
    )


@travel.command(description="Travel the next leg")
@describe(
    hasty="ForeSight: faster, at the risk of a mishap",
    roll=ROLL,
    onward="Keep going until something needs a decision",
    pace=PACE,
    mode="ForeSight: the way of moving to prefer",
    hours="NanoChrome: stop after this long",
)
@paces
@completing(mode=foresight_suggestions.modes)
async def leg(
    interaction: Interaction,
    hasty: bool | None = None,
    roll: int | None = None,
    onward: bool = False,
    pace: str | None = None,
    mode: str | None = None,
    hours: Range[float, 0.1, 24.0] | None = None,
) -> None:
    options = GameOptions(foresight.Leg(hasty=hasty, pace=pace, mode=mode), nanochrome.Leg(hours=exact(hours)))
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options, "journey").travel.leg(ctx, roll=roll, onward=onward, options=options),
    )


@travel.command(description="Rest, which refreshes everyone")
@describe(hours="8, unless the GM says")
async def rest(interaction: Interaction, hours: Range[float, 0.1, 1000.0] | None = None) -> None:
    await serve(interaction, lambda ctx: ctx.game_in("journey").travel.rest(ctx, hours=exact(hours)))


@travel.command(description="Change drivers")
@describe(member="You, unless you say", npc="Or an NPC, by name", skill="ForeSight: their PCS")
@completing(npc=suggestions.characters)
async def driver(
    interaction: Interaction, member: discord.Member | None = None, npc: str | None = None, skill: Pcs | None = None
) -> None:
    options = GameOptions(foresight.Driver(npc=npc, skill=skill), nanochrome.Driver(npc=npc))
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options, "journey").travel.change_driver(ctx, member=who(member), options=options),
    )


@travel.command(description="ForeSight: with the quarry in sight, start the chase or end the pursuit")
@describe(chase="False lets the quarry go")
async def contact(interaction: Interaction, chase: bool = True) -> None:
    await serve(interaction, pursuit.give_chase if chase else journeys.let_go)


@travel.command(description="See how the journey stands, privately")
@describe(repost="Post the card again for everyone")
async def status(interaction: Interaction, repost: bool = False) -> None:
    await serve(interaction, lambda ctx: scenes.status_or_repost(ctx, slot="journey", repost=repost))


@travel.command(description="Get the whole journey as a Markdown file")
async def log(interaction: Interaction) -> None:
    await serve(interaction, lambda ctx: logs.log(ctx, "journey"))


gm = gm_group(travel, "journey")


@gm.command(description="Change the route ahead")
@describe(route=ROUTE, familiar="ForeSight: whether it needs no navigator", limit="NanoChrome: km/h, or 0 for no limit")
async def route(
    interaction: Interaction,
    route: str | None = None,
    familiar: bool | None = None,
    limit: Range[int, 0, 100_000] | None = None,
) -> None:
    options = GameOptions(foresight.Reroute(familiar=familiar), nanochrome.Reroute(limit=limit))
    await serve(
        interaction, lambda ctx: game_for(ctx, options, "journey").travel.reroute(ctx, route=route, options=options)
    )


@gm.command(description="Swap the vehicle")
@describe(vehicle=JOURNEY["vehicle"])
@completing(vehicle=suggestions.vehicles)
async def vehicle(interaction: Interaction, vehicle: str) -> None:
    await serve(interaction, lambda ctx: ctx.game_in("journey").travel.swap(ctx, vehicle=vehicle))


@gm.command(description="Set a delay's length")
@describe(hours="How long", which="ForeSight: the last leg's delay if it had one, a new one, or all future ones")
async def delay(interaction: Interaction, hours: Hours, which: Literal["last", "new", "future"] | None = None) -> None:
    options = GameOptions(foresight.Delay(which=which))
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options, "journey").travel.delay(ctx, hours=exact(hours), options=options),
    )


@gm.command(description="ForeSight: say how long a repair takes")
@describe(hours="How long", leaving="Damage that it does not clear")
async def repair(
    interaction: Interaction, hours: Hours, leaving: Literal["light", "medium", "heavy"] | None = None
) -> None:
    await serve(interaction, lambda ctx: journeys.repair(ctx, hours=exact(hours), leaving=leaving or "unharmed"))


@gm.command(description="ForeSight: put a member or an NPC aboard")
@describe(member="A member, with their current character", npc="Or a character's name, or any name", role="Their job")
@completing(npc=suggestions.characters)
async def seat(
    interaction: Interaction,
    member: discord.Member | None = None,
    npc: str | None = None,
    role: Literal["passenger", "driver", "navigator", "gunner", "lookout"] = "passenger",
) -> None:
    await serve(interaction, lambda ctx: journeys.seat(ctx, member=who(member), npc=npc, role=role))


@gm.command(description="ForeSight: call for a landing roll")
@describe(roll=ROLL)
async def land(interaction: Interaction, roll: int | None = None) -> None:
    await serve(interaction, lambda ctx: journeys.land(ctx, roll=roll))


@gm.command(description="ForeSight: put a quarry on the route ahead, for a long pursuit")
@describe(
    vehicle="The quarry's vehicle",
    lead="Its head start, such as 40 km",
    speed="A steady km/h; leave out and it rolls its own legs",
    hasty="Its legs are hasty",
    driver="Leave out for an NPC",
    skill="Its driver's PCS",
)
@completing(vehicle=suggestions.vehicles)
async def quarry(
    interaction: Interaction,
    vehicle: str,
    lead: str,
    speed: Range[float, 0, 100_000] | None = None,
    hasty: bool = False,
    driver: discord.Member | None = None,
    skill: Pcs | None = None,
) -> None:
    await serve(
        interaction,
        lambda ctx: journeys.pursue(
            ctx, vehicle=vehicle, lead=lead, speed=exact(speed), hasty=hasty, driver=who(driver), skill=skill
        ),
    )
