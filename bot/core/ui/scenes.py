"""A scene's card and its private status, with the buttons that every scene has."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.core.play import absence, deadlines, pace, scenes, views
from bot.core.play.callers import Member
from bot.core.play.channel_state import COMMANDS
from bot.core.play.context import ActionContext, Context
from bot.core.play.options import GameOptions
from bot.core.play.permissions import as_gm
from bot.core.play.views import View
from bot.core.rules.base import Refusal, Seat, listed
from bot.core.rules.scene import Scene, Slot
from bot.core.ui import undo
from bot.core.ui.background import Background
from bot.core.ui.boards import Board
from bot.core.ui.cards import Button, Card, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.game import shown
from bot.core.ui.log import log_button
from bot.core.ui.render import NOTE_LIMIT
from bot.core.ui.story import story
from bot.core.ui.text import timestamp, width
from bot.core.ui.voice import Voice
from bot.core.ui.work import Later, Work

MAX_MENTIONS = 40
MESSAGE_ROOM = 1800
"""Discord's 2,000 characters, less what a redrawn card may add."""
STORY_MESSAGES = 3


class SceneCard(NamedTuple):
    """Plain messages, which show in a push notification. The last has the picture and the controls."""

    messages: Sequence[Card]
    apart: bool
    """The story did not fit in the last one."""


def _clock(view: View, voice: Voice) -> str | None:
    clock = view.clock
    if not clock or not view.scene or view.scene.over:
        return None
    away = [seat for seat in clock.asked if (view.seats[seat].away_until or 0) > view.now][:8]
    deadline = (
        f"Deadline{' for all' if len(clock.asked) > 1 and view.slot == 'chase' else ''}: {timestamp(clock.deadline)}"
        if clock.deadline
        else ("Paused." if clock.paused else "")
    )
    return lines(f"Away: {listed(map(voice.seat, away))}." if away else None, deadline)


def _board(view: View, voice: Voice, only: Seat | None = None) -> Board:
    if not view.scene:
        return Board(f"There is no {view.slot} here now.", tools=undo.buttons(view))
    drawn = shown(view.games[view.scene.system]).boards[view.slot](view.scene, view, voice, only)
    tools = [*drawn.tools, *(undo.buttons(view) if only in (None, view.scene.gm) else ())]
    if view.scene.over:
        tools.append(log_button(view.slot, view.scene.number))
    awaited = lines(drawn.awaited, _clock(view, voice), _stranded(view, view.scene), undo.next_up(view, voice))
    return drawn._replace(awaited=awaited, tools=tools)


def _stranded(view: View, scene: Scene) -> str | None:
    if scene.over or view.seats[scene.gm].member_id:
        return None
    return f"This {view.slot} has lost its GM. Any player can take over with `{COMMANDS[view.slot]} gm handover`."


def _packed(passages: Sequence[str]) -> list[str]:
    """The passages in as few messages as will hold them, with the last one full."""
    messages: list[str] = []
    pieces = [part for one in passages for part in ([one] if width(one) < MESSAGE_ROOM else one.splitlines())]
    for passage in reversed(pieces):
        if messages and width(passage) + width(messages[0]) < MESSAGE_ROOM:
            messages[0] = f"{passage}\n{messages[0]}"
        else:
            messages.insert(0, passage)
    return [message.strip() for message in messages if message.strip()]


def _story_apart(passages: Sequence[str], slot: Slot) -> list[str]:
    """As much of the story as a few messages hold, ending with the latest."""
    messages = _packed(passages)
    if len(messages) <= STORY_MESSAGES:
        return messages
    first, *rest = messages[-STORY_MESSAGES:]
    return [lines(f"*The start of this is in `{COMMANDS[slot]} log`.*", first), *rest]


def card(view: View, with_story: bool = True, room: int = MESSAGE_ROOM) -> SceneCard:
    """What just happened, how things stand, and who is awaited."""
    voice = Voice(view.games, view.seats, view.undone, scene=view.scene)
    drawn = _board(view, voice)
    named = dict.fromkeys((*view.pings, *sorted(view.waiting.now)))
    members = {seat: member for seat in list(named)[:MAX_MENTIONS] if (member := view.seats[seat].member_id)}
    mentions = " ".join(f"<@{member}>" for member in members.values())
    passages = [passage for told in view.news for passage in story(told, voice)] if with_story else []
    standing = paragraphs(drawn.standing, drawn.awaited)

    whole = lines(mentions, paragraphs(lines(*passages), standing))
    if width(whole) <= room:
        texts = [whole]
    else:
        texts = [*_story_apart(passages, view.slot), *_packed([mentions, *standing.splitlines()])]
    pings = [member for seat, member in members.items() if seat in view.pings]
    messages = [Card(text, public=True, pings=pings, layout="note") for text in texts]
    messages[-1] = replace(
        messages[-1],
        rows=[*drawn.rows, drawn.tools] if drawn.tools else drawn.rows,
        picture=drawn.picture if drawn.moved or not view.events else None,
    )
    return SceneCard(messages, apart=len(texts) > 1)


def redrawn(view: View) -> Card:
    """The last message of a card that is already posted, as it should now read."""
    apart = bool(view.old_card and view.old_card.apart)
    return card(view, with_story=not apart, room=NOTE_LIMIT - 10).messages[-1]


def status_or_repost(ctx: ActionContext, *, slot: Slot, repost: bool) -> Card | None:
    if not repost:
        return status(ctx, slot)
    scenes.repost(ctx, slot)
    return None


def status(ctx: ActionContext, slot: Slot) -> Card:
    """A private copy of how the scene stands, with the caller's own controls."""
    scene = ctx.channel.latest(slot)
    view, seat = views.view(ctx, slot), ctx.my_seat or 0
    voice = Voice(view.games, view.seats, scene=scene)
    drawn = _board(view, voice, seat)
    tools = [*drawn.tools, Button("Repost", Repost(slot=slot, step=ctx.channel.row.step))]
    text = paragraphs(drawn.standing, drawn.awaited, f"GM: {voice.seat(scene.gm)}")
    return Card(text, [*drawn.rows, tools], picture=drawn.picture)


class Repost(Control):
    tag = "repost"

    slot: Slot
    step: int

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        if self.step != ctx.channel.row.step:
            raise scenes.stale(self.slot)
        scenes.repost(ctx, self.slot)


class Status(Control):
    tag = "status"

    slot: Slot

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        return status(ctx, self.slot)


class End(Control):
    tag = "end"

    slot: Slot
    edition: str

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        scenes.still_at(ctx, self.slot, self.edition)
        scenes.end(ctx, self.slot)


class MoveOn(Control):
    tag = "move-on"

    edition: str
    moment: str

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        scenes.still_at(ctx, "chase", self.edition, self.moment)
        deadlines.move_on(ctx)


def hand_over(ctx: ActionContext, slot: Slot, to: Member | None) -> Later | None:
    """A player can take the scene over only if Discord says that its GM has left."""
    if (gm := scenes.gm_to_look_for(ctx, slot)) is None:
        scenes.hand_over(ctx, slot, to)
        return None

    async def job(background: Background) -> Work:
        departed = gm if await background.has_left(gm) else None
        return lambda ctx: scenes.hand_over(ctx, slot, to, departed)

    return Later(job)


def set_pace(ctx: ActionContext, slot: Slot, hours: float, autopilot: bool | None) -> Later:
    """No deadline is accepted where the bot could not post its reminder."""
    as_gm(ctx, ctx.channel.live(slot))

    async def job(background: Background) -> Work:
        if hours and (obstacle := await background.why_unable_to_post()):
            raise Refusal(f"I could not keep a deadline, since I cannot post reminders: {obstacle}.")
        return lambda ctx: pace.set_pace(ctx, slot, hours, autopilot)

    return Later(job)


def away(ctx: ActionContext, until: str) -> Card | None:
    """A scene here tells of it. Otherwise the receipt is private."""
    back = absence.away(ctx, until)
    if ctx.output.news:
        return None
    return Card(f"You are away until {timestamp(back)}, in every scene in this server." if back else "Welcome back.")


def estimate(ctx: Context, *, vehicle: str, route: str, options: GameOptions) -> Card:
    game = shown(ctx.game)
    if not game.estimate:
        raise Refusal(f"{game.title} has no rules for journeys.")
    return game.estimate(ctx, vehicle=vehicle, route=route, options=options)
