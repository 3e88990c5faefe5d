"""/travel gm."""

from typing import Literal

import discord
from discord.app_commands import Range, describe

from bot.core.play.game import game_for
from bot.core.play.options import GameOptions
from bot.core.ui import suggestions, trips
from bot.games.foresight.play import journey_gm, travellers
from bot.games.foresight.play import options as foresight
from bot.games.nanochrome.play import options as nanochrome
from cogs.common import (
    ROLL,
    Interaction,
    Pcs,
    completing,
    exact,
    serve,
    who,
)
from cogs.scene_gm import gm_group
from cogs.travel import JOURNEY, ROUTE, WHICH, on_journey, travel

Hours = Range[float, 0, 1000]
Speed = Range[float, 0, 100_000]
gm = gm_group(travel, "journey")


@gm.command(description="Change the route ahead")
@describe(
    route=ROUTE,
    familiar="ForeSight: whether it needs no navigator",
    spares="ForeSight: whether a repair has the parts that it needs",
    limit="NanoChrome: km/h, or 0 for no limit",
)
async def route(
    interaction: Interaction,
    route: str | None = None,
    familiar: bool | None = None,
    spares: bool | None = None,
    limit: Range[int, 0, 100_000] | None = None,
) -> None:
    options = GameOptions(foresight.Reroute(familiar=familiar, spares=spares), nanochrome.Reroute(limit=limit))
    await serve(
        interaction, lambda ctx: game_for(ctx, options, "journey").travel.reroute(ctx, route=route, options=options)
    )


@gm.command(description="Swap the vehicle")
@describe(vehicle=JOURNEY["vehicle"], instead_of=WHICH)
@completing(vehicle=suggestions.vehicles, instead_of=suggestions.on_journey)
async def vehicle(interaction: Interaction, vehicle: str, instead_of: str | None = None) -> None:
    options = GameOptions(foresight.Swap(instead_of=instead_of))
    await serve(
        interaction, lambda ctx: game_for(ctx, options, "journey").travel.swap(ctx, vehicle=vehicle, options=options)
    )


@gm.command(description="ForeSight: add a vehicle to the convoy")
@describe(vehicle=JOURNEY["vehicle"], driver="Leave out for an NPC", skill="Its driver's PCS")
@completing(vehicle=suggestions.vehicles)
async def add(
    interaction: Interaction, vehicle: str, driver: discord.Member | None = None, skill: Pcs | None = None
) -> None:
    await serve(interaction, lambda ctx: journey_gm.add(ctx, vehicle=vehicle, driver=who(driver), skill=skill))


@gm.command(description="ForeSight: leave one of a convoy's vehicles behind")
@describe(vehicle="Its people ride on in the others")
@on_journey
async def leave(interaction: Interaction, vehicle: str) -> None:
    await serve(interaction, lambda ctx: journey_gm.leave(ctx, vehicle=vehicle))


@gm.command(description="Put a stop on the road ahead, in secret, or see those that are there")
@describe(ahead="How far, such as 40 km", say="What the party is told there", clear="Remove the stops ahead")
async def stop(interaction: Interaction, ahead: str | None = None, say: str | None = None, clear: bool = False) -> None:
    await serve(interaction, lambda ctx: trips.secret_stops(ctx, ahead=ahead, say=say, clear=clear))


@gm.command(description="Set a delay's length")
@describe(hours="How long", which="ForeSight: the last leg's delay if it had one, a new one, or all future ones")
async def delay(interaction: Interaction, hours: Hours, which: Literal["last", "new", "future"] | None = None) -> None:
    options = GameOptions(foresight.Delay(which=which))
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options, "journey").travel.delay(ctx, hours=exact(hours), options=options),
    )


@gm.command(description="ForeSight: say how long a repair takes, with no roll")
@describe(hours="How long", leaving="Damage that it does not clear", vehicle="The party's damaged one, unless you say")
@on_journey
async def repair(
    interaction: Interaction,
    hours: Hours,
    leaving: Literal["light", "medium", "heavy"] | None = None,
    vehicle: str | None = None,
) -> None:
    await serve(
        interaction,
        lambda ctx: journey_gm.repair(ctx, hours=exact(hours), leaving=leaving or "unharmed", vehicle=vehicle),
    )


@gm.command(description="ForeSight: put a member or an NPC aboard")
@describe(
    member="A member, with their current character",
    npc="Or a character's name, or any name",
    role="Their job",
    vehicle="Which of a convoy's vehicles",
)
@completing(npc=suggestions.characters, vehicle=suggestions.on_journey)
async def seat(
    interaction: Interaction,
    member: discord.Member | None = None,
    npc: str | None = None,
    role: Literal["passenger", "driver", "navigator", "gunner", "lookout"] = "passenger",
    vehicle: str | None = None,
) -> None:
    await serve(interaction, lambda ctx: travellers.seat(ctx, member=who(member), npc=npc, role=role, vehicle=vehicle))


@gm.command(description="ForeSight: call for a landing roll")
@describe(roll=ROLL)
async def land(interaction: Interaction, roll: int | None = None) -> None:
    await serve(interaction, lambda ctx: journey_gm.land(ctx, roll=roll))


RIVAL = {
    "vehicle": "Its vehicle. Name the one that is there to change its terms",
    "speed": "A steady km/h; leave out and it rolls its own legs",
    "hasty": "Its legs are hasty",
    "driver": "Leave out for an NPC",
    "skill": "Its driver's PCS",
}


@gm.command(description="ForeSight: put a quarry on the route ahead, for a long pursuit")
@describe(**RIVAL, lead="Its head start, such as 40 km")
@completing(vehicle=suggestions.vehicles)
async def quarry(
    interaction: Interaction,
    vehicle: str,
    lead: str | None = None,
    speed: Speed | None = None,
    hasty: bool = False,
    driver: discord.Member | None = None,
    skill: Pcs | None = None,
) -> None:
    rival = journey_gm.Rival(vehicle, lead, exact(speed), hasty, who(driver), skill)
    await serve(interaction, lambda ctx: journey_gm.pursue(ctx, rival, hunts=False))


@gm.command(description="ForeSight: put a pursuer on the party's trail")
@describe(**RIVAL, behind="How far, such as 40 km")
@completing(vehicle=suggestions.vehicles)
async def pursuer(
    interaction: Interaction,
    vehicle: str,
    behind: str | None = None,
    speed: Speed | None = None,
    hasty: bool = False,
    driver: discord.Member | None = None,
    skill: Pcs | None = None,
) -> None:
    rival = journey_gm.Rival(vehicle, behind, exact(speed), hasty, who(driver), skill)
    await serve(interaction, lambda ctx: journey_gm.pursue(ctx, rival, hunts=True))
