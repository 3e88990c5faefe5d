"""NanoChrome's wording, cards and controls. Importing the package registers them."""

from bot.games.nanochrome.ui import scenes, sheets, story

__all__ = ["scenes", "sheets", "story"]
