"""The card that tells a single action, and its Undo."""

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.vehicle_actions import Done
from bot.core.ui.boards import follow_ups
from bot.core.ui.cards import Button, Card, lines, paragraphs, route
from bot.core.ui.story import story
from bot.core.ui.text import Voice


def result(ctx: ActionContext, done: Done) -> Card | None:
    """A single action's own card, unless a scene's card tells it."""
    if done.scene:
        scenes.take_back(ctx, done.scene, done)
        return None
    text, vehicle = lines(*story(done.events, Voice())), done.vehicle
    if not done.old_versions:
        return Card(text, public=True)
    undo = Button("Undo", route("revert", ctx.system, "vehicle", vehicle.garage_id, *done.old_versions))
    return Card(paragraphs(text, "Recorded in the garage."), [[*follow_ups(vehicle), undo]], public=True)
