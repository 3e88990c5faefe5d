"""What autocomplete offers. Each function takes the text typed so far."""

from collections.abc import Iterable

from bot.core.play import records
from bot.core.play.context import ActionContext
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


def in_chase(ctx: ActionContext, text: str) -> list[Option]:
    return among(text, [vehicle.name for vehicle in ctx.channel.live("chase").vehicles])


def targets(ctx: ActionContext, text: str) -> list[Option]:
    """For a single action: this channel's scenes first."""
    playing = [vehicle.name for scene in ctx.channel.state.running for vehicle in scene.vehicles]
    here = among(text, dict.fromkeys(playing), "in play here")
    return [*here, *(option for option in vehicles(ctx, text) if option.value not in playing)]


def characters(ctx: ActionContext, text: str) -> list[Option]:
    return [Option(name, name) for name in records.suggest(ctx, ctx.game.character, text, MOST)]
