"""A scene's card, its private status and its log, with the buttons that every scene has."""

import re
from datetime import UTC, datetime
from itertools import groupby
from typing import cast

from bot.play import scenes, visit
from bot.play.table import COMMANDS, Table
from bot.play.visit import View
from bot.rules.base import Seat, listed
from bot.rules.scene import TITLES, Slot
from bot.ui.boards import Board, board
from bot.ui.cards import GREY, RED, TEXT_LIMIT, Button, Card, File, lines, paragraphs, route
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
        return Board(f"There is no {view.slot} here now.")
    drawn = board(view.scene, view, voice, only)
    tools = [*drawn.tools, Button("Undo (GM)", route("undo", view.slot, view.live))]
    if view.scene.over:
        tools.append(Button("Log", route("log", view.slot)))
    return drawn._replace(awaited=lines(drawn.awaited, _clock(view, voice)), tools=tools)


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
    tools = [tool for tool in drawn.tools if not tool.id.startswith("undo") or seat == scene.gm]
    tools.append(Button("Repost", route("repost", slot, table.channel.step)))
    text = paragraphs(drawn.standing, drawn.awaited, f"GM: {voice.seat(scene.gm)}")
    return Card(text, [*drawn.rows, tools], picture=drawn.picture)


def log(table: Table, slot: Slot) -> Card:
    scene, entries = table.latest(slot), scenes.log(table, slot)
    voice = Voice(table.seats, {entry.step: entry.events for entry in entries}, in_log=True)
    parts = [f"# {TITLES[scene.system]} {slot}", f"GM: {voice.seat(scene.gm)}. Times are UTC."]
    for minute, told in groupby(entries, lambda entry: f"{datetime.fromtimestamp(entry.at, UTC):%Y-%m-%d %H:%M}"):
        parts += [f"*{minute}*", *(passage for entry in told for passage in story(entry.events, voice))]
    parts += ["## How it stands", board(scene, visit.view(table, slot), voice, 0).standing]
    # In a Markdown file a line break needs two spaces.
    text = re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", "\n\n".join(parts))
    return Card(f"The whole {slot} so far.", layout="note", file=File(f"{slot}.md", f"{text}\n".encode()))


def _slot(press: Press) -> Slot:
    return cast(Slot, press.args[0])


@pressed("undo")
def _undo(table: Table, press: Press) -> None:
    scenes.undo(table, _slot(press), int(press.args[1]))


@pressed("repost")
def _repost(table: Table, press: Press) -> None:
    if int(press.args[1]) != table.channel.step:
        raise scenes.stale(_slot(press))
    scenes.repost(table, _slot(press))


@pressed("status")
def _status(table: Table, press: Press) -> Card | None:
    return status(table, _slot(press))


@pressed("log")
def _log(table: Table, press: Press) -> Card:
    return log(table, _slot(press))


@pressed("end")
def _end(table: Table, press: Press) -> None:
    scenes.still_at(table, _slot(press), int(press.args[1]))
    scenes.end(table, _slot(press))
