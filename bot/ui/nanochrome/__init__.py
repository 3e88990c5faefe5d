"""NanoChrome's wording, cards and controls. Importing the package registers them."""

from bot.ui.nanochrome import scenes, sheets, story

__all__ = ["scenes", "sheets", "story"]
