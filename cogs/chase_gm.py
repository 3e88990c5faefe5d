"""/chase gm."""

import discord
from discord.app_commands import Range, describe

from bot.core.play import deadlines
from bot.core.play.game import game_for
from bot.core.play.options import GameOptions, SeatChange
from bot.core.rules.scene import Side
from bot.core.ui import suggestions
from bot.core.ui.game import party_cards
from bot.games.foresight.play import options as foresight
from bot.games.foresight.play.scenery import Change
from bot.games.foresight.rules.chase.state import Style
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.people import Role
from bot.games.foresight.ui import places as place_list
from bot.games.foresight.ui import suggestions as foresight_suggestions
from bot.games.nanochrome.play import chases as verdicts
from bot.games.nanochrome.play import options as nanochrome
from bot.games.nanochrome.rules.chase import MAX_ROUNDS
from bot.games.nanochrome.ui import suggestions as nanochrome_suggestions
from cogs.chase import NAME, PLACES, chase
from cogs.common import (
    ROLL,
    Adjustment,
    Difficulty,
    Interaction,
    Pcs,
    Speed,
    Traffic,
    by_game,
    completing,
    graded,
    serve,
    who,
)
from cogs.scene_gm import gm_group

gm = gm_group(chase, "chase")


@gm.command(description="Add a vehicle to the chase")
@describe(
    side="Whether it flees or chases",
    vehicle="From the garage or the catalogue",
    driver="Leave out for an NPC",
    range="ForeSight: to each opponent; 2, unless you say",
    skill="ForeSight: the driver's PCS",
    terrain="ForeSight: its own terrain",
    npc="ForeSight: how its NPCs play",
    name=NAME,
    loaded="NanoChrome: it has a heavy load",
    escort="NanoChrome: it fights, but is not in the race",
)
@completing(vehicle=suggestions.vehicles, terrain=foresight_suggestions.terrains)
@graded("skill")
async def add(
    interaction: Interaction,
    side: Side,
    vehicle: str,
    driver: discord.Member | None = None,
    range: Range[int, 0, 6] | None = None,
    skill: Pcs | None = None,
    terrain: str | None = None,
    npc: Style | None = None,
    name: str | None = None,
    loaded: bool | None = None,
    escort: bool | None = None,
) -> None:
    options = GameOptions(
        foresight.ChaseAdd(range=range, skill=skill, terrain=terrain, npc=npc, name=name),
        nanochrome.ChaseAdd(loaded=loaded, escort=escort),
    )
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options, "chase").chase_setup.add(
            ctx, side=side, vehicle=vehicle, driver=who(driver), options=options
        ),
    )


@gm.command(description="Put a member or an NPC aboard, or change their seat")
@describe(
    vehicle="The vehicle",
    member="A member, with their current character",
    npc="Or a character's name, or any name",
    role="Passenger, unless you say",
    weapon="From the list, or none; a gunner takes a mounted one",
    wounds="ForeSight: set their wounds",
    remove="Take them off instead",
)
@completing(
    vehicle=suggestions.in_chase,
    npc=suggestions.characters,
    weapon=by_game("chase", foresight=foresight_suggestions.weapons, nanochrome=nanochrome_suggestions.weapons),
)
async def seat(
    interaction: Interaction,
    vehicle: str,
    member: discord.Member | None = None,
    npc: str | None = None,
    role: Role | None = None,
    weapon: str | None = None,
    wounds: Status | None = None,
    remove: bool = False,
) -> None:
    change = SeatChange(vehicle, who(member), npc, role, weapon, remove)
    options = GameOptions(foresight.SeatDetails(wounds=wounds))
    await serve(interaction, lambda ctx: game_for(ctx, options, "chase").crewing.seat(ctx, change, options))


@gm.command(name="set", description="Override something, for the whole chase or one vehicle")
@describe(
    vehicle="The vehicle that it applies to",
    range="ForeSight: the range",
    opponent="ForeSight: set only the range to this one",
    terrain="ForeSight: the terrain",
    turning="ForeSight: whether there is somewhere to turn",
    damage="ForeSight: its damage",
    modifier="ForeSight: on its driving and safety rolls",
    aim="ForeSight: on shots from it",
    driver="Its new driver",
    skill="ForeSight: its driver's PCS",
    npc="ForeSight: make its driver an NPC of this style",
    muscle="ForeSight: it is rowed or pedalled",
    traffic="NanoChrome: the most speed that traffic allows",
    tight_streets="NanoChrome: the smaller vehicle wins",
    loaded="NanoChrome: it has a heavy load",
    rounds="NanoChrome: how many to play",
)
@completing(vehicle=suggestions.in_chase, opponent=suggestions.in_chase, terrain=foresight_suggestions.terrains)
@graded("skill")
async def set_(
    interaction: Interaction,
    vehicle: str | None = None,
    range: Range[int, 0, 7] | None = None,
    opponent: str | None = None,
    terrain: str | None = None,
    turning: bool | None = None,
    damage: Status | None = None,
    modifier: Adjustment | None = None,
    aim: Adjustment | None = None,
    driver: discord.Member | None = None,
    skill: Pcs | None = None,
    npc: Style | None = None,
    muscle: bool | None = None,
    traffic: Traffic | None = None,
    tight_streets: bool | None = None,
    loaded: bool | None = None,
    rounds: Range[int, 1, MAX_ROUNDS] | None = None,
) -> None:
    options = GameOptions(
        foresight.ChaseSet(
            range=range,
            opponent=opponent,
            terrain=terrain,
            turning=turning,
            damage=damage,
            modifier=modifier,
            aim=aim,
            skill=skill,
            npc=npc,
            muscle=muscle,
        ),
        nanochrome.ChaseSet(traffic=traffic, tight_streets=tight_streets, loaded=loaded, rounds=rounds),
    )
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options, "chase").chase_setup.adjust(
            ctx, vehicle=vehicle, driver=who(driver), options=options
        ),
    )


@gm.command(description="Give your terms for a Trick or a stunt")
@describe(
    modifier="On its roll",
    gain="Ranges, or speed classes, gained on success",
    loss="ForeSight: ranges lost on failure",
    forces="ForeSight: success forces a safety roll",
    terms="ForeSight: anything else, in words",
    allowed="False refuses it",
    roll=ROLL,
)
async def trick(
    interaction: Interaction,
    modifier: Adjustment = 0,
    gain: Range[int, 0, 10] | None = None,
    loss: Range[int, 0, 10] | None = None,
    forces: bool | None = None,
    terms: str | None = None,
    allowed: bool = True,
    roll: int | None = None,
) -> None:
    options = GameOptions(foresight.Ruling(loss=loss, forces=forces, terms=terms, roll=roll))
    await serve(
        interaction,
        lambda ctx: party_cards(ctx, options).rule(ctx, allowed=allowed, modifier=modifier, gain=gain, options=options),
    )


@gm.command(description="ForeSight: lay out the places ahead; with no options, open a form")
@describe(places=PLACES, now="The first replaces this turn's place", change="Skip the next place, or repeat this one")
async def place(
    interaction: Interaction, places: str | None = None, now: bool = False, change: Change | None = None
) -> None:
    await serve(interaction, lambda ctx: place_list.place(ctx, places=places, change=change, now=now))


@gm.command(description="Throw something in the way")
@describe(
    say="What it is",
    who="ForeSight: a vehicle or a side; everyone, unless you say",
    modifier="ForeSight: for a driving roll to avoid it; left out, it is a safety roll",
    difficulty="NanoChrome: 11, unless you say",
    speed="NanoChrome: of a collision; slow, unless you say",
)
@completing(who=foresight_suggestions.exposed)
async def hazard(
    interaction: Interaction,
    say: str | None = None,
    who: str | None = None,
    modifier: Adjustment | None = None,
    difficulty: Difficulty | None = None,
    speed: Speed | None = None,
) -> None:
    options = GameOptions(
        foresight.Hazard(who=who, modifier=modifier), nanochrome.Obstacle(difficulty=difficulty, speed=speed)
    )
    await serve(
        interaction, lambda ctx: game_for(ctx, options, "chase").chase_setup.hazard(ctx, say=say, options=options)
    )


@gm.command(name="move-on", description="Play this turn without those who are holding it up")
@describe(player="Only this player")
async def move_on(interaction: Interaction, player: discord.Member | None = None) -> None:
    await serve(interaction, lambda ctx: deadlines.move_on(ctx, player=who(player)))


@gm.command(description="NanoChrome: give the verdict now, or again")
async def verdict(interaction: Interaction) -> None:
    await serve(interaction, verdicts.verdict_again)
