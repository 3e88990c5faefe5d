"""A scene's card and its private status, with the buttons that every scene has."""

from typing import cast

from bot.play import scenes, visit
from bot.play.table import COMMANDS, Table
from bot.play.visit import View
from bot.rules.base import Seat, listed
from bot.rules.scene import Scene, Slot
from bot.ui import undo
from bot.ui.boards import Board, board
from bot.ui.cards import GREY, RED, TEXT_LIMIT, Button, Card, lines, paragraphs, route
from bot.ui.log import log_button
from bot.ui.presses import Press, pressed
from bot.ui.story import story
from bot.ui.text import Voice, clip, timestamp, width

MAX_MENTIONS = 85
"""As many as fit in 2,000 characters."""


def _clock(view: View, voice: Voice) -> str | None:
    clock = view.clock
    if not clock or not view.scene or view.scene.over:
        return None
    away = [seat for seat in clock.asked if (view.seats[seat].away_until or 0) > view.now][:8]
    deadline = (
        f"Deadline{' for all' if len(clock.asked) > 1 else ''}: {timestamp(clock.deadline)}"
        if clock.deadline
        else ("Paused." if clock.paused else "")
    )
    return lines(f"Away: {listed(map(voice.seat, away))}." if away else None, deadline)


def _board(view: View, voice: Voice, only: Seat | None = None) -> Board:
    if not view.scene:
        return Board(f"There is no {view.slot} here now.", tools=undo.buttons(view))
    drawn = board(view.scene, view, voice, only)
    tools = [*drawn.tools, *(undo.buttons(view) if only in (None, view.scene.gm) else ())]
    if view.scene.over:
        tools.append(log_button(view.slot, view.scene.number))
    awaited = lines(drawn.awaited, _clock(view, voice), _stranded(view, view.scene), undo.next_up(view, voice))
    return drawn._replace(awaited=awaited, tools=tools)


def _stranded(view: View, scene: Scene) -> str | None:
    if scene.over or view.seats[scene.gm].member_id:
        return None
    return f"This {view.slot} has lost its GM. Any player can take over with `{COMMANDS[view.slot]} gm handover`."


def _fitted(passages: list[str], room: int, slot: Slot) -> str:
    """As much of the story as fits, ending with the latest."""
    if width(whole := "\n".join(passages)) <= room:
        return whole
    cut = f"*The start of this is in `{COMMANDS[slot]} log`.*"
    kept: list[str] = []
    room -= len(cut)
    for passage in reversed(passages):
        if (room := room - width(passage) - 1) < 0:
            break
        kept.append(passage)
    return "\n".join([cut, *reversed(kept)])


def card(view: View) -> Card:
    """What just happened, how things stand, and who is awaited."""
    voice = Voice(view.seats, view.undone)
    drawn = _board(view, voice)
    awaited = clip(drawn.awaited, 1000)
    now = paragraphs(clip(drawn.standing, TEXT_LIMIT - 200 - width(awaited)), awaited)
    named = dict.fromkeys((*view.pings, *sorted(view.waiting.now)))
    members = {seat: member for seat in list(named)[:MAX_MENTIONS] if (member := view.seats[seat].member_id)}
    return Card(
        paragraphs(_fitted(story(view.events, voice), TEXT_LIMIT - width(now) - 2, view.slot), now),
        [*drawn.rows, drawn.tools] if drawn.tools else drawn.rows,
        public=True,
        picture=drawn.picture if drawn.moved or not view.events else None,
        caption=" ".join(f"<@{member}>" for member in members.values()),
        pings=[member for seat, member in members.items() if seat in view.pings],
        colour=RED if view.scene and not view.scene.over else GREY,
    )


def status(table: Table, slot: Slot, repost: bool = False) -> Card | None:
    if repost:
        scenes.repost(table, slot)
        return None
    scene = table.latest(slot)
    view, seat = visit.view(table, slot), table.my_seat or 0
    voice = Voice(view.seats)
    drawn = _board(view, voice, seat)
    tools = [*drawn.tools, Button("Repost", route("repost", slot, table.channel.step))]
    text = paragraphs(drawn.standing, drawn.awaited, f"GM: {voice.seat(scene.gm)}")
    return Card(text, [*drawn.rows, tools], picture=drawn.picture)


def _slot(press: Press) -> Slot:
    return cast(Slot, press.args[0])


@pressed("repost")
def _repost(table: Table, press: Press) -> None:
    if int(press.args[1]) != table.channel.step:
        raise scenes.stale(_slot(press))
    scenes.repost(table, _slot(press))


@pressed("status")
def _status(table: Table, press: Press) -> Card | None:
    return status(table, _slot(press))


@pressed("end")
def _end(table: Table, press: Press) -> None:
    scenes.still_at(table, _slot(press), press.args[1])
    scenes.end(table, _slot(press))
