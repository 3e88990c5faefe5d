"""The card that tells a single action, and its Undo."""

from bot.play import scenes, single
from bot.play.single import Done
from bot.play.systems import system_named, system_of
from bot.play.table import Table
from bot.ui.boards import follow_ups
from bot.ui.cards import Button, Card, lines, paragraphs, route
from bot.ui.presses import Press, pressed
from bot.ui.story import story
from bot.ui.text import Voice, bold


def result(table: Table, done: Done) -> Card | None:
    """A single action's own card, unless a scene's card tells it."""
    if done.scene:
        scenes.take_back(table, done.scene, done)
        return None
    text, vehicle = lines(*story(done.events, Voice())), done.vehicle
    if not done.images:
        return Card(text, public=True)
    undo = Button("Undo", route("revert", table.system, vehicle.garage_id, *done.images))
    return Card(paragraphs(text, "Recorded in the garage."), [[*follow_ups(vehicle), undo]], public=True)


@pressed("revert")
def _revert(table: Table, press: Press) -> Card:
    key, garage_id, *images = press.args
    return _undone(single.undo(table, system_named(key).sheet, int(garage_id), [int(image) for image in images]))


def undo_last(table: Table, name: str) -> Card:
    return _undone(single.undo_last(table, system_of(table).sheet, name))


def _undone(name: str) -> Card:
    return Card(f"**Undone.** {bold(name)} is as it was before.", public=True)
