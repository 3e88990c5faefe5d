"""A whole scene as a Markdown file."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import cast
from zipfile import ZIP_DEFLATED, ZipFile

from bot.core.play import execution
from bot.core.play.archive import PART_BYTES
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.rules.events import Redone, Undone
from bot.core.rules.scene import TITLES, Scene, Slot
from bot.core.store import history
from bot.core.ui.boards import board
from bot.core.ui.cards import Button, Card, File, route
from bot.core.ui.presses import Press, pressed
from bot.core.ui.story import story
from bot.core.ui.text import Voice
from bot.core.ui.work import Later, read_aside


def log_button(slot: Slot, scene: int) -> Button:
    return Button("Log", route("log", slot, scene))


def log(ctx: ActionContext, slot: Slot, number: int | None = None) -> Later:
    return read_aside(lambda ctx: log_card(ctx, slot, number))


def log_card(ctx: ActionContext, slot: Slot, number: int | None = None) -> Card:
    """Of the channel's latest scene, or of an earlier one by its number."""
    latest = ctx.state.scene(slot)
    scene = ctx.latest(slot) if not number or (latest and latest.number == number) else ctx.scene_at(slot, number)
    if not scene:
        raise Refusal(f"That {slot} has been deleted.")
    # In a Markdown file a line break needs two spaces.
    passages = (re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", passage) for passage in _passages(ctx, scene))
    content = b"\n\n".join(passage.encode() for passage in passages) + b"\n"
    return Card(f"The whole {slot} so far.", layout="note", file=_within_limit(File(f"{slot}.md", content)))


def _within_limit(file: File) -> File:
    if len(file.content) <= PART_BYTES:
        return file
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(*file)
    return File(f"{file.name}.zip", packed.getvalue())


def _passages(ctx: ActionContext, scene: Scene) -> Iterator[str]:
    slot, voice, minute = scene.slot, Voice(ctx.seats, in_log=True), ""
    yield f"# {TITLES[scene.system]} {slot}"
    yield f"GM: {voice.seat(scene.gm)}. Times are UTC."
    for step in history.of_scene(ctx.tx, ctx.caller.channel_id, slot, scene.number):
        events = step.news[slot].events
        if events and minute != (minute := f"{datetime.fromtimestamp(step.at, UTC):%Y-%m-%d %H:%M}"):
            yield f"*{minute}*"
        rewound = {
            one.step: execution.events_of_step(ctx, slot, one.step)
            for one in events
            if isinstance(one, Undone | Redone)
        }
        yield from story(events, voice._replace(undone=rewound))
    if scene is ctx.state.scene(slot):
        yield "## How it stands"
        yield board(scene, execution.view(ctx, slot), voice, 0).standing


@pressed("log")
def _log(ctx: ActionContext, press: Press) -> Later:
    slot, *number = press.args
    return log(ctx, cast(Slot, slot), int(number[0]) if number else None)
