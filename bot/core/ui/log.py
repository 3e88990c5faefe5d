"""A whole scene as a Markdown file."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

from bot.core.play import views
from bot.core.play.archive import PART_BYTES
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.rules.scene import Scene, Slot
from bot.core.ui.cards import Button, Card, File
from bot.core.ui.controls import Answers, Control
from bot.core.ui.game import shown
from bot.core.ui.story import SMALL, story
from bot.core.ui.voice import Voice
from bot.core.ui.work import Later, read_aside


def log_button(slot: Slot, scene: int) -> Button:
    return Button("Log", Log(slot=slot, scene=scene))


def log(ctx: ActionContext, slot: Slot, number: int | None = None) -> Later:
    return read_aside(lambda ctx: log_card(ctx, slot, number))


def log_card(ctx: ActionContext, slot: Slot, number: int | None = None) -> Card:
    """Of the channel's latest scene, or of an earlier one by its number."""
    latest = ctx.channel.state.scene(slot)
    scene = (
        ctx.channel.latest(slot)
        if not number or (latest and latest.number == number)
        else ctx.channel.scene_at(slot, number)
    )
    if not scene:
        raise Refusal(f"That {slot} has been deleted.")
    content = b"\n\n".join(_as_markdown(passage).encode() for passage in _passages(ctx, scene)) + b"\n"
    return Card(f"The whole {slot} so far.", layout="note", file=_within_limit(File(f"{slot}.md", content)))


def _as_markdown(passage: str) -> str:
    """Outside Discord there is no small print, and a line break needs two spaces."""
    plain = passage.removeprefix(SMALL).replace(f"\n{SMALL}", "\n")
    return re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", plain)


def _within_limit(file: File) -> File:
    if len(file.content) <= PART_BYTES:
        return file
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(*file)
    return File(f"{file.name}.zip", packed.getvalue())


def _passages(ctx: ActionContext, scene: Scene) -> Iterator[str]:
    game, slot = shown(ctx.games[scene.system]), scene.slot
    voice, last_minute = Voice(ctx.games, ctx.channel.seats, in_log=True, scene=scene), ""
    yield f"# {game.title} {slot}"
    yield f"GM: {voice.seat(scene.gm)}. Times are UTC."
    for step in ctx.channel.history.of_scene(slot, scene.number):
        events, minute = step.news[slot].events, f"{datetime.fromtimestamp(step.at, UTC):%Y-%m-%d %H:%M}"
        if events and minute != last_minute:
            last_minute = minute
            yield f"*{minute}*"
        yield from story(events, voice._replace(undone=views.rewound_events(ctx, slot, events)))
    if scene is ctx.channel.state.scene(slot):
        yield "## How it stands"
        yield game.boards[slot](scene, views.view(ctx, slot), voice, 0).standing


class Log(Control):
    tag = "log"

    slot: Slot
    scene: int

    def press(self, ctx: ActionContext, answers: Answers) -> Later:
        return log(ctx, self.slot, self.scene)
