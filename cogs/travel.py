"""/travel."""

import discord
from discord.app_commands import Choice, Group, Range, choices, describe

from bot.core.play.game import asked_about, game_for
from bot.core.play.options import GameOptions
from bot.core.ui import log as logs
from bot.core.ui import scenes, suggestions
from bot.games.foresight.play import journeys, pursuit
from bot.games.foresight.play import options as foresight
from bot.games.foresight.rules.ratings import PACES
from bot.games.foresight.ui import journey_controls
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

travel = portable(Group(name="travel", description="Make a journey"))

Limit = Range[int, 1, 100_000]
paces = choices(pace=[Choice(name=pace, value=pace) for pace in PACES])
PACE = "ForeSight: on foot or swimming"
ROUTE = "Such as 120 km road to Dry Wells, 45 km uneven light vegetation"
WHICH = "ForeSight: which of a convoy's vehicles"
on_journey = completing(vehicle=suggestions.on_journey)
JOURNEY = {
    "vehicle": "From the garage or the catalogue",
    "route": ROUTE,
    "skill": "ForeSight: the driver's PCS",
    "willpower": "ForeSight: the driver's WP",
    "pace": PACE,
    "convoy": "ForeSight: the other vehicles, with commas between",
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
    convoy: str | None = None,
    limit: Limit | None = None,
    difficulty: Difficulty | None = None,
    system: str | None = None,
) -> None:
    options = GameOptions(
        foresight.JourneyStart(skill=skill, willpower=willpower, pace=pace, convoy=convoy),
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
    start="The time that it begins, such as 6am or day 3, 18:00",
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
    convoy: str | None = None,
    start: str | None = None,
    limit: Limit | None = None,
    difficulty: Difficulty | None = None,
) -> None:
    options = GameOptions(
        foresight.JourneyStart(
            skill=skill,
            willpower=willpower,
            pace=pace,
            navigator=who(navigator),
            navigation=navigation,
            convoy=convoy,
            start=start,
        ),
        nanochrome.JourneyStart(limit=limit, difficulty=difficulty, start=start),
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
@describe(member="You, unless you say", npc="Or an NPC, by name", skill="ForeSight: their PCS", vehicle=WHICH)
@completing(npc=suggestions.characters, vehicle=suggestions.on_journey)
async def driver(
    interaction: Interaction,
    member: discord.Member | None = None,
    npc: str | None = None,
    skill: Pcs | None = None,
    vehicle: str | None = None,
) -> None:
    options = GameOptions(foresight.Driver(npc=npc, skill=skill, vehicle=vehicle), nanochrome.Driver(npc=npc))
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options, "journey").travel.change_driver(ctx, member=who(member), options=options),
    )


@travel.command(description="ForeSight: take a seat")
@describe(vehicle="Which of a convoy's vehicles", wheel="Drive it")
@on_journey
async def join(interaction: Interaction, vehicle: str | None = None, wheel: bool = False) -> None:
    await serve(interaction, lambda ctx: journey_controls.join(ctx, vehicle=vehicle, wheel=wheel))


@travel.command(description="ForeSight: see a repair's odds and hours, and try it")
@describe(vehicle="Which of a convoy's vehicles", roll=ROLL)
@on_journey
async def repair(interaction: Interaction, vehicle: str | None = None, roll: int | None = None) -> None:
    await serve(interaction, lambda ctx: journey_controls.repair(ctx, vehicle=vehicle, roll=roll))


@travel.command(description="ForeSight: start the chase once the other party is in sight, or end the pursuit")
@describe(chase="False ends the pursuit, at any distance")
async def contact(interaction: Interaction, chase: bool = True) -> None:
    await serve(interaction, pursuit.give_chase if chase else journeys.let_go)


@travel.command(description="See how the journey stands, privately")
@describe(repost="Post the card again for everyone")
async def status(interaction: Interaction, repost: bool = False) -> None:
    await serve(interaction, lambda ctx: scenes.status_or_repost(ctx, slot="journey", repost=repost))


@travel.command(description="Get the whole journey as a Markdown file")
async def log(interaction: Interaction) -> None:
    await serve(interaction, lambda ctx: logs.log(ctx, "journey"))
