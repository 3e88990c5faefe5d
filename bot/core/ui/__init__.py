"""What players see and press: cards, buttons, forms, pictures and wording."""

# Each game registers its wording, boards and buttons as it is imported.
from bot.games.foresight import ui as foresight
from bot.games.nanochrome import ui as nanochrome

__all__ = ["foresight", "nanochrome"]
