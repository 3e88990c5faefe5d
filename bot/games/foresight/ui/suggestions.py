"""What autocomplete offers for ForeSight's own options. Where it is not being played, they offer nothing."""

from bot.core.play.context import ActionContext, Context
from bot.core.rules.base import Refusal
from bot.core.rules.names import LABEL, similar
from bot.core.ui.cards import Option
from bot.core.ui.suggestions import MOST, among
from bot.games.foresight.rules.people import SKILLS
from bot.games.foresight.rules.ratings import TYPES
from bot.games.foresight.rules.specs import MODIFICATIONS
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import WEAPONS


def _check_played(ctx: Context) -> None:
    running = ctx.channel.state.running if isinstance(ctx, ActionContext) else []
    if not any(scene.system == "foresight" for scene in running):
        ctx.require_system("foresight")


def terrains(ctx: Context, text: str) -> list[Option]:
    _check_played(ctx)
    codes = {terrain.name: code for code, terrain in TERRAINS.items()}
    try:
        understood = [TERRAINS[read_terrain(text)].name]
    except Refusal:
        understood = []
    names = dict.fromkeys([*understood, *similar(text, codes, MOST)])
    return [Option(f"{name}{LABEL}value {TERRAINS[codes[name]].value}", name) for name in names]


def modifications(ctx: Context, text: str) -> list[Option]:
    _check_played(ctx)
    done, comma, last = text.rpartition(",")
    names = (f"{done}{comma} {name}".strip() for name in similar(last, MODIFICATIONS, MOST))
    return [Option(name, name) for name in names]


def modes(ctx: ActionContext, text: str) -> list[Option]:
    vehicles = [one for scene in ctx.channel.state.running for one in scene.vehicles if isinstance(one, Vehicle)]
    return among(text, {mode.name: None for vehicle in vehicles for mode in vehicle.specs.modes if mode.name})


def weapons(ctx: Context, text: str) -> list[Option]:
    _check_played(ctx)
    done, mark, last = text.rpartition(";")
    names = (f"{done}{mark} {name}".strip() for name in similar(last, WEAPONS, MOST) if ":" not in last)
    return [Option(name, name) for name in names]


def skills(ctx: Context, text: str) -> list[Option]:
    _check_played(ctx)
    return among(text, SKILLS)


def types(ctx: Context, text: str) -> list[Option]:
    _check_played(ctx)
    return among(text, TYPES)
