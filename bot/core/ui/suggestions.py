"""What autocomplete offers. Each function takes the text typed so far."""

from collections.abc import Iterable
from itertools import zip_longest

from bot.core.play import preparing, records
from bot.core.play.context import ActionContext, Context
from bot.core.rules.names import LABEL, similar
from bot.core.ui.cards import Option

MOST = 25


def among(text: str, names: Iterable[str], detail: str = "") -> list[Option]:
    """Autocomplete options for the names that are most like the text."""
    return [Option(f"{name}{LABEL}{detail}" if detail else name, name) for name in similar(text, names, MOST)]


def garage(ctx: ActionContext, text: str) -> list[Option]:
    names = records.suggest(ctx, ctx.game.sheet, text, MOST)
    return [Option(f"{name}{LABEL}garage", name) for name in names]


def vehicles(ctx: ActionContext, text: str) -> list[Option]:
    """The garage first, then the catalogue."""
    sheet = ctx.game.sheet
    own = [Option(f"{name}{LABEL}garage", name) for name in ctx.records(sheet).names(text, MOST)]
    if len(own) == MOST:
        return own
    stock = [Option(name, name) for name in sheet.suggestions(text)]
    return [*own, *stock] or [*garage(ctx, text), *among(text, sheet.catalogue())]


def any_vehicles(ctx: Context, text: str) -> list[Option]:
    """Outside a server, every game's catalogue. The value keeps its label, which says whose it is."""
    if isinstance(ctx, ActionContext):
        return vehicles(ctx, text)
    each = ([f"{name}{LABEL}{game.title}" for name in game.sheet.suggestions(text)] for game in ctx.games)
    return [Option(label, label) for labels in zip_longest(*each) for label in labels if label]


def in_chase(ctx: ActionContext, text: str) -> list[Option]:
    return among(text, [vehicle.name for vehicle in ctx.channel.live("chase").vehicles])


def on_journey(ctx: ActionContext, text: str) -> list[Option]:
    return among(text, [one.name for one in ctx.channel.live("journey").vehicles])


def targets(ctx: ActionContext, text: str) -> list[Option]:
    """For a single action: this channel's scenes first."""
    playing = [vehicle.name for scene in ctx.channel.state.running for vehicle in scene.vehicles]
    here = among(text, dict.fromkeys(playing), "in play here")
    return [*here, *(option for option in vehicles(ctx, text) if option.value not in playing)]


def characters(ctx: ActionContext, text: str) -> list[Option]:
    return [Option(name, name) for name in records.suggest(ctx, ctx.game.character, text, MOST)]


def scenes(ctx: ActionContext, text: str) -> list[Option]:
    return among(text, preparing.names(ctx))
