"""The card that tells a single action, and its Undo."""

from bot.play import scenes
from bot.play.single import Done
from bot.play.table import Table
from bot.ui.boards import follow_ups
from bot.ui.cards import Button, Card, lines, paragraphs, route
from bot.ui.story import story
from bot.ui.text import Voice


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
