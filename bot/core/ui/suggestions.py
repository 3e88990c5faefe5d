"""What autocomplete offers. Each function takes the text typed so far."""

from collections.abc import Iterable

from bot.core.play import records
from bot.core.play.context import ActionContext
from bot.core.play.systems import system_of
from bot.core.rules.base import Refusal
from bot.core.rules.names import LABEL, similar
from bot.core.ui.cards import Option
from bot.games.foresight.rules.people import SKILLS
from bot.games.foresight.rules.ratings import TYPES
from bot.games.foresight.rules.specs import MODIFICATIONS, leading_modification, words_of
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.vehicle import Vehicle as Craft
from bot.games.foresight.rules.weapons import WEAPONS
from bot.games.nanochrome.rules.vehicles import ARMOURS

MOST = 25


def _among(text: str, names: Iterable[str], detail: str = "") -> list[Option]:
    return [Option(f"{name}{LABEL}{detail}" if detail else name, name) for name in similar(text, names, MOST)]


def garage(ctx: ActionContext, text: str) -> list[Option]:
    names = records.suggest(ctx, system_of(ctx).sheet, text, MOST)
    return [Option(f"{name}{LABEL}garage", name) for name in names]


def vehicles(ctx: ActionContext, text: str) -> list[Option]:
    """The garage first, then the catalogue with any modifications that have been typed."""
    sheet = system_of(ctx).sheet
    own = [Option(f"{name}{LABEL}garage", name) for name in ctx.records(sheet).names(text, MOST)]
    if len(own) == MOST:
        return own
    catalogue = sheet.catalogue()
    stock = [Option(name, name) for name, one in catalogue.items() if one.matches(text)]
    mods: list[str] = []
    words = words_of(text)[:12] if "mods" in sheet.model_fields else []
    while words and (found := leading_modification(words)):
        mods, words = [*mods, found[0]], list(found[1])
    if mods:
        names = (" ".join([*mods, name]) for name in similar(" ".join(words), catalogue, MOST))
        stock += [Option(name, name) for name in names]
    return [*own, *stock] or [*garage(ctx, text), *_among(text, catalogue)]


def in_chase(ctx: ActionContext, text: str) -> list[Option]:
    return _among(text, [vehicle.name for vehicle in ctx.live("chase").vehicles])


def targets(ctx: ActionContext, text: str) -> list[Option]:
    """For a single action: this channel's scenes first."""
    playing = [vehicle.name for scene in ctx.state.running for vehicle in scene.vehicles]
    here = _among(text, dict.fromkeys(playing), "in play here")
    return [*here, *(option for option in vehicles(ctx, text) if option.value not in playing)]


def characters(ctx: ActionContext, text: str) -> list[Option]:
    return [Option(name, name) for name in records.suggest(ctx, system_of(ctx).character, text, MOST)]


def armours(ctx: ActionContext, text: str) -> list[Option]:
    return _among(text, ARMOURS) if ctx.system == "nanochrome" else []


def _foresight(ctx: ActionContext) -> None:
    if not any(scene.system == "foresight" for scene in ctx.state.running):
        ctx.require_system("foresight")


def terrains(ctx: ActionContext, text: str) -> list[Option]:
    _foresight(ctx)
    codes = {terrain.name: code for code, terrain in TERRAINS.items()}
    try:
        understood = [TERRAINS[read_terrain(text)].name]
    except Refusal:
        understood = []
    names = dict.fromkeys([*understood, *similar(text, codes, MOST)])
    return [Option(f"{name}{LABEL}value {TERRAINS[codes[name]].value}", name) for name in names]


def modifications(ctx: ActionContext, text: str) -> list[Option]:
    _foresight(ctx)
    done, comma, last = text.rpartition(",")
    names = (f"{done}{comma} {name}".strip() for name in similar(last, MODIFICATIONS, MOST))
    return [Option(name, name) for name in names]


def modes(ctx: ActionContext, text: str) -> list[Option]:
    crafts = [one for scene in ctx.state.running for one in scene.vehicles if isinstance(one, Craft)]
    return _among(text, {mode.name: None for craft in crafts for mode in craft.specs.modes if mode.name})


def weapons(ctx: ActionContext, text: str) -> list[Option]:
    _foresight(ctx)
    done, mark, last = text.rpartition(";")
    names = (f"{done}{mark} {name}".strip() for name in similar(last, WEAPONS, MOST) if ":" not in last)
    return [Option(name, name) for name in names]


def skills(ctx: ActionContext, text: str) -> list[Option]:
    _foresight(ctx)
    return _among(text, SKILLS)


def types(ctx: ActionContext, text: str) -> list[Option]:
    _foresight(ctx)
    return _among(text, TYPES)
