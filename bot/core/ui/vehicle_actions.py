"""The card that tells a single action, and its Undo."""

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.vehicle_actions import Done
from bot.core.ui.cards import Button, Card, lines, paragraphs
from bot.core.ui.game import shown
from bot.core.ui.garage import Revert
from bot.core.ui.story import story
from bot.core.ui.voice import Voice


def result(ctx: ActionContext, done: Done) -> Card | None:
    """A single action's own card, unless a scene's card tells it."""
    if done.scene:
        scenes.take_back(ctx, done.scene, done)
        return None
    text, vehicle = lines(*story(done.events, Voice(ctx.games))), done.vehicle
    if not done.old_versions:
        return Card(text, public=True)
    assert vehicle.garage_id
    versions = tuple(done.old_versions)
    undo = Button(
        "Undo", Revert(system=ctx.game.key, kind="vehicle", record_id=vehicle.garage_id, old_versions=versions)
    )
    return Card(
        paragraphs(text, "Recorded in the garage."), [[*shown(ctx.game).cards.follow_ups(vehicle), undo]], public=True
    )
