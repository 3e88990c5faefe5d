"""ForeSight's wording, cards and controls. Importing the package registers them."""

from bot.games.foresight.ui import chase_card, chase_story, journey_card, journey_story, odds_card, orders_panel, sheets

__all__ = ["chase_card", "chase_story", "journey_card", "journey_story", "odds_card", "orders_panel", "sheets"]
