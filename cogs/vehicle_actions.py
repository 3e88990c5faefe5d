"""/vehicle: single actions, which need no scene."""

from typing import Literal

from discord.app_commands import Choice, Range, choices, describe

from bot.core.play import vehicle_actions
from bot.core.ui import suggestions
from bot.core.ui.garage import undo_last
from bot.core.ui.vehicle_actions import result
from bot.games.foresight.play import vehicles as hits
from bot.games.foresight.rules.weapons import HitKind
from bot.games.nanochrome.play import transfers
from bot.games.nanochrome.play import vehicles as actions
from bot.games.nanochrome.rules.actions import Direction
from bot.games.nanochrome.rules.people import DIFFICULTY, Trait
from bot.games.nanochrome.rules.weapons import Calibre
from cogs.common import Adjustment, Difficulty, Interaction, Speed, completing, serve
from cogs.vehicle import vehicle

NAME = "In a scene here, in the garage or in the catalogue"
ROLL = "The dice's total, thrown at the table"
ROLLER = "A saved NPC, or anyone else; you, unless you say"
with_character = completing(name=suggestions.targets, character=suggestions.characters)
by_name = completing(name=suggestions.targets)


@vehicle.command(description="ForeSight: put a hit through the hit table")
@describe(
    name=NAME,
    dc="The damage class",
    kind="What kind of hit",
    qr="Random, unless you say",
    aboard="People aboard, outside a scene",
)
@by_name
async def damage(
    interaction: Interaction,
    name: str,
    dc: Range[int, 0, 1000],
    kind: HitKind,
    qr: Range[int, 1, 4] | None = None,
    aboard: Range[int, 1, 300] | None = None,
) -> None:
    await serve(
        interaction, lambda ctx: result(ctx, hits.damage(ctx, name=name, dc=dc, kind=kind, qr=qr, aboard=aboard))
    )


@vehicle.command(description="Clear a vehicle's damage")
@describe(name=NAME)
@by_name
async def repair(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: result(ctx, vehicle_actions.repair(ctx, name=name)))


@vehicle.command(description="Take back the last change to a garage vehicle")
@describe(name="The vehicle")
@completing(name=suggestions.garage)
async def undo(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: undo_last(ctx, model=ctx.game.sheet, name=name))


@vehicle.command(description="NanoChrome: make a driving roll")
@describe(
    name=NAME,
    difficulty="11, unless the GM says",
    trait="The better of Dexterity and Intelligence, unless you say",
    wired="Whether wired in; your character's interface, unless you say",
    modifier="Anything else",
    roll=ROLL,
    character=ROLLER,
)
@with_character
async def drive(
    interaction: Interaction,
    name: str,
    difficulty: Difficulty = DIFFICULTY,
    trait: Trait | None = None,
    wired: bool | None = None,
    modifier: Adjustment = 0,
    roll: int | None = None,
    character: str | None = None,
) -> None:
    await serve(
        interaction,
        lambda ctx: result(
            ctx,
            actions.drive(
                ctx,
                name=name,
                difficulty=difficulty,
                trait=trait,
                wired=wired,
                modifier=modifier,
                roll=roll,
                character=character,
            ),
        ),
    )


@vehicle.command(description="NanoChrome: shoot at a vehicle, or at someone aboard")
@describe(
    name=NAME,
    calibre="The shooter's own weapon, unless you say",
    speed="Its top speed, unless you say",
    aboard="Aim at someone aboard",
    protection="That person's protection bonus",
    damage="The weapon's dice, such as 1d6+3",
    modifier="Anything besides your Dexterity",
    roll=ROLL,
    character=ROLLER,
)
@choices(
    calibre=[
        Choice(name="bow or other projectile", value="projectile"),
        Choice(name="pistol or other firearm", value="firearm"),
        Choice(name="assault rifle", value="assault rifle"),
        Choice(name="heavy gun, rocket or missile", value="heavy weapon"),
    ]
)
@with_character
async def shoot(
    interaction: Interaction,
    name: str,
    calibre: Calibre | None = None,
    speed: Literal["stationary", Speed] | None = None,
    aboard: bool = False,
    protection: Range[int, 0, 20] | None = None,
    damage: str | None = None,
    modifier: Adjustment = 0,
    roll: int | None = None,
    character: str | None = None,
) -> None:
    await serve(
        interaction,
        lambda ctx: result(
            ctx,
            actions.shoot(
                ctx,
                name=name,
                calibre=calibre,
                speed=speed,
                aboard=aboard,
                protection=protection,
                damage=damage,
                modifier=modifier,
                roll=roll,
                character=character,
            ),
        ),
    )


@vehicle.command(description="NanoChrome: work out a collision")
@describe(name=NAME, speed="Its speed at the time", direction="From the side, unless you say")
@by_name
async def collide(interaction: Interaction, name: str, speed: Speed, direction: Direction = "side") -> None:
    await serve(interaction, lambda ctx: result(ctx, actions.collide(ctx, name=name, speed=speed, direction=direction)))


@vehicle.command(description="NanoChrome: a rigger transfers in or out, or takes a wound")
@describe(name=NAME, how="In from aboard, in by remote, out, or take its last wound", character="Yours, unless you say")
@with_character
async def transfer(
    interaction: Interaction, name: str, how: transfers.Transfer = "in", character: str | None = None
) -> None:
    await serve(interaction, lambda ctx: result(ctx, transfers.transfer(ctx, name=name, how=how, character=character)))
