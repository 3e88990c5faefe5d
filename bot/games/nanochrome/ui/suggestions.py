"""What autocomplete offers for NanoChrome's own options."""

from bot.core.play.context import ActionContext, Context
from bot.core.ui.cards import Option
from bot.core.ui.suggestions import among
from bot.games.nanochrome.play import choosing
from bot.games.nanochrome.rules.vehicles import ARMOURS
from bot.games.nanochrome.rules.weapons import STOCK


def armours(ctx: Context, text: str) -> list[Option]:
    ctx.require_system("nanochrome")
    return among(text, ARMOURS)


def weapons(ctx: Context, text: str) -> list[Option]:
    return among(text, STOCK) if ":" not in text else []


def targets(ctx: ActionContext, text: str) -> list[Option]:
    at = choosing.find_actors(ctx)[0]
    return among(text, choosing.targets(ctx, at.chase, at.entrant))
