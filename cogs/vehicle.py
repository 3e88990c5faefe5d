"""/vehicle: looking vehicles up, and the garage."""

from typing import Literal

import discord
from discord.app_commands import Group, Range, choices, describe

from bot.core.play import garage
from bot.core.play.context import Context
from bot.core.play.game import asked_about
from bot.core.play.options import GameOptions
from bot.core.ui import garage as cards
from bot.core.ui import lists, suggestions
from bot.core.ui.cards import Card
from bot.core.ui.game import shown
from bot.core.ui.spreadsheet import export_card, import_file
from bot.core.ui.work import read_aside
from bot.games.foresight.play import options as foresight
from bot.games.foresight.rules.specs import Medium
from bot.games.foresight.ui import suggestions as foresight_suggestions
from bot.games.nanochrome.play import options as nanochrome
from bot.games.nanochrome.ui import suggestions as nanochrome_suggestions
from cogs.common import (
    SYSTEM,
    SYSTEMS,
    Interaction,
    Speed,
    by_game,
    completing,
    completing_anywhere,
    portable,
    serve,
    serve_anywhere,
)

vehicle = portable(Group(name="vehicle", description="The catalogue, the garage and single actions"))

NAME = "From the garage or the catalogue"
MODS = "ForeSight: such as old, police"
TERRAIN = "ForeSight: give net ratings there"

FIGURES = {
    "type": "ForeSight: such as wheeled or VTOL",
    "cruise": "ForeSight: km/h",
    "max": "ForeSight: km/h",
    "dt": "ForeSight: a number, or A to F",
    "pur": "ForeSight: acceleration",
    "man": "ForeSight: handling",
    "red": "ForeSight: lowest safe bid",
    "siz": "ForeSight: size",
    "ceiling": "ForeSight: metres; negative for a depth",
    "tl": "ForeSight: tech level",
    "cargo": "ForeSight: capacity in kg",
    "passengers": "ForeSight: besides the driver",
    "price": "ForeSight: SVU",
    "carried": "ForeSight: kg of cargo aboard",
    "weapons": "Mounted, parted by semicolons",
    "mods": MODS,
    "armour": "ForeSight: extra points. NanoChrome: none to heavy",
    "speed": "NanoChrome: speed class",
    "size": "NanoChrome: 1 to 5",
    "wounds": "NanoChrome: 1 to 5",
    "equipment": "NanoChrome: free text",
    "kmh": "NanoChrome: its own top speed",
    "loaded": "NanoChrome: it has a heavy load",
}
FIGURE_SOURCES = {
    "type": foresight_suggestions.types,
    "weapons": by_game(foresight=foresight_suggestions.weapons, nanochrome=nanochrome_suggestions.weapons),
    "mods": foresight_suggestions.modifications,
    "armour": nanochrome_suggestions.armours,
}


@vehicle.command(description="Show a vehicle's figures")
@describe(
    name=NAME,
    terrain=TERRAIN,
    mods=MODS,
    tl="ForeSight: give its price at this TL",
    gravity="ForeSight: in g, for its diving depth",
    system=SYSTEM,
)
@choices(system=SYSTEMS)
@completing_anywhere(
    name=suggestions.any_vehicles, terrain=foresight_suggestions.terrains, mods=foresight_suggestions.modifications
)
async def show(
    interaction: Interaction,
    name: str,
    terrain: str | None = None,
    mods: str | None = None,
    tl: Range[float, 0, 20] | None = None,
    gravity: Range[float, 0.01, 100.0] | None = None,
    system: str | None = None,
) -> None:
    options = GameOptions(foresight.Show(terrain=terrain, mods=mods, tl=tl, gravity=gravity))

    def card(ctx: Context) -> Card:
        return shown(ctx.game).cards.vehicle_card(ctx, name=name, options=options)

    await serve_anywhere(interaction, lambda ctx: card(asked_about(ctx, system, options, name)))


@vehicle.command(name="list", description="List the garage and the catalogue")
@describe(search="Part of a name", source="Both, unless you say", page="The page to open at", system=SYSTEM)
@choices(system=SYSTEMS)
async def list_(
    interaction: Interaction,
    search: str = "",
    source: Literal["garage", "catalogue"] | None = None,
    page: Range[int, 1, 999] = 1,
    system: str | None = None,
) -> None:
    await serve_anywhere(
        interaction, lambda ctx: lists.vehicles(ctx.about(system), search=search, source=source or "", page=page)
    )


@vehicle.command(description="Compare two vehicles")
@describe(first=NAME, second=NAME, terrain=TERRAIN, system=SYSTEM)
@choices(system=SYSTEMS)
@completing_anywhere(
    first=suggestions.any_vehicles, second=suggestions.any_vehicles, terrain=foresight_suggestions.terrains
)
async def compare(
    interaction: Interaction, first: str, second: str, terrain: str | None = None, system: str | None = None
) -> None:
    options = GameOptions(foresight.Show(terrain=terrain))

    def card(ctx: Context) -> Card:
        return shown(ctx.game).cards.comparison(ctx, first=first, second=second, options=options)

    await serve_anywhere(interaction, lambda ctx: card(asked_about(ctx, system, options, first, second)))


@vehicle.command(description="Put a named copy of a vehicle in the garage")
@describe(name="What to call it", base=NAME, mods=MODS)
@completing(base=suggestions.vehicles, mods=foresight_suggestions.modifications)
async def add(interaction: Interaction, name: str, base: str, mods: str | None = None) -> None:
    options = GameOptions(foresight.TypedFigures(mods=mods))
    await serve(interaction, lambda ctx: cards.added(ctx, garage.add(ctx, name=name, base=base, options=options)))


@vehicle.command(description="Make a vehicle from scratch")
@describe(name="What to call it", moves="ForeSight: its type's, unless you say", **FIGURES)
@completing(**FIGURE_SOURCES)
async def create(
    interaction: Interaction,
    name: str,
    type: str | None = None,
    cruise: float | None = None,
    max: float | None = None,
    dt: str | None = None,
    pur: int | None = None,
    man: int | None = None,
    red: int | None = None,
    siz: int | None = None,
    ceiling: int | None = None,
    tl: float | None = None,
    cargo: int | None = None,
    passengers: int | None = None,
    price: int | None = None,
    carried: int | None = None,
    weapons: str | None = None,
    mods: str | None = None,
    moves: Medium | None = None,
    armour: str | None = None,
    speed: Speed | None = None,
    size: int | None = None,
    wounds: int | None = None,
    equipment: str | None = None,
    kmh: int | None = None,
    loaded: bool | None = None,
) -> None:
    options = GameOptions(
        foresight.TypedFigures(
            type=type,
            cruise=cruise,
            max=max,
            dt=dt,
            pur=pur,
            man=man,
            red=red,
            siz=siz,
            ceiling=ceiling,
            tl=tl,
            cargo=cargo,
            passengers=passengers,
            price=price,
            carried=carried,
            weapons=weapons,
            mods=mods,
            armour=armour,
            moves=moves,
        ),
        nanochrome.TypedFigures(
            armour=armour,
            speed=speed,
            size=size,
            wounds=wounds,
            equipment=equipment,
            weapons=weapons,
            kmh=kmh,
            loaded=loaded,
        ),
    )
    await serve(interaction, lambda ctx: cards.added(ctx, garage.create(ctx, name=name, options=options)))


@vehicle.command(description="Change a garage vehicle; the word none clears a text option")
@describe(name="The vehicle", new_name="Rename it", **FIGURES)
@completing(name=suggestions.garage, **FIGURE_SOURCES)
async def edit(
    interaction: Interaction,
    name: str,
    new_name: str | None = None,
    type: str | None = None,
    cruise: float | None = None,
    max: float | None = None,
    dt: str | None = None,
    pur: int | None = None,
    man: int | None = None,
    red: int | None = None,
    siz: int | None = None,
    ceiling: int | None = None,
    tl: float | None = None,
    cargo: int | None = None,
    passengers: int | None = None,
    price: int | None = None,
    carried: int | None = None,
    weapons: str | None = None,
    mods: str | None = None,
    armour: str | None = None,
    speed: Speed | None = None,
    size: int | None = None,
    wounds: int | None = None,
    equipment: str | None = None,
    kmh: int | None = None,
    loaded: bool | None = None,
) -> None:
    options = GameOptions(
        foresight.TypedFigures(
            type=type,
            cruise=cruise,
            max=max,
            dt=dt,
            pur=pur,
            man=man,
            red=red,
            siz=siz,
            ceiling=ceiling,
            tl=tl,
            cargo=cargo,
            passengers=passengers,
            price=price,
            carried=carried,
            weapons=weapons,
            mods=mods,
            armour=armour,
        ),
        nanochrome.TypedFigures(
            armour=armour,
            speed=speed,
            size=size,
            wounds=wounds,
            equipment=equipment,
            weapons=weapons,
            kmh=kmh,
            loaded=loaded,
        ),
    )
    await serve(interaction, lambda ctx: cards.edit(ctx, name=name, new_name=new_name, options=options))


@vehicle.command(description="Take your vehicle back from the scene that it is in, wherever that is")
@describe(name="The vehicle")
@completing(name=suggestions.garage)
async def recall(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: cards.recall(ctx, name=name))


@vehicle.command(description="Remove a vehicle from the garage")
@describe(name="The vehicle")
@completing(name=suggestions.garage)
async def remove(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: cards.ask_to_remove(ctx, model=ctx.game.sheet, name=name))


@vehicle.command(name="import", description="Add or change garage vehicles from a spreadsheet")
@describe(file="CSV or .xlsx, up to 1 MB, with columns as in /vehicle export")
async def import_(interaction: Interaction, file: discord.Attachment) -> None:
    await serve(interaction, lambda _: import_file(file))


@vehicle.command(description="Get the garage as a CSV file")
async def export(interaction: Interaction) -> None:
    await serve(interaction, lambda ctx: read_aside(export_card))
