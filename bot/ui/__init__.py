"""What players see and press: cards, buttons, forms, pictures and wording."""

# Each game registers its wording, boards and buttons as it is imported.
from bot.ui import foresight, nanochrome

__all__ = ["foresight", "nanochrome"]
