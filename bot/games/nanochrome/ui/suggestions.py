"""What autocomplete offers for NanoChrome's own options."""

from bot.core.play.context import Context
from bot.core.ui.cards import Option
from bot.core.ui.suggestions import among
from bot.games.nanochrome.rules.vehicles import ARMOURS


def armours(ctx: Context, text: str) -> list[Option]:
    ctx.require_system("nanochrome")
    return among(text, ARMOURS)
