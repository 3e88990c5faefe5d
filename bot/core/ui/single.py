"""The card that tells a single action, and its Undo."""

from bot.core.play import scenes
from bot.core.play.single import Done
from bot.core.play.table import Table
from bot.core.ui.boards import follow_ups
from bot.core.ui.cards import Button, Card, lines, paragraphs, route
from bot.core.ui.story import story
from bot.core.ui.text import Voice


def result(table: Table, done: Done) -> Card | None:
    """A single action's own card, unless a scene's card tells it."""
    if done.scene:
        scenes.take_back(table, done.scene, done)
        return None
    text, vehicle = lines(*story(done.events, Voice())), done.vehicle
    if not done.images:
        return Card(text, public=True)
    undo = Button("Undo", route("revert", table.system, "vehicle", vehicle.garage_id, *done.images))
    return Card(paragraphs(text, "Recorded in the garage."), [[*follow_ups(vehicle), undo]], public=True)
