"""All that a scene's card is drawn from, gathered while the transaction is open."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.play import pace
from bot.core.play.context import ActionContext
from bot.core.play.game import GamePlay
from bot.core.play.pace import Clock
from bot.core.play.waiting import Waiting, waiting_for
from bot.core.rules.base import Event, Seat
from bot.core.rules.events import Redone, Undone
from bot.core.rules.game import Games
from bot.core.rules.scene import Scene, Slot
from bot.core.store.channels import Posted, SeatHolder
from bot.core.store.history import Step


class Rewinds(NamedTuple):
    """What a card's Undo and Redo would do."""

    undo: int = 0
    """The step that Undo takes back."""
    shown: bool = False
    """Whether the card tells that step, or names it, so that Undo need not ask."""
    next_undone: Sequence[Event] = ()
    """What it told, on a card that reports an undo or a redo."""
    redo: int = 0


class View(NamedTuple):
    games: Games[GamePlay]
    slot: Slot
    scene: Scene | None
    """None once its start has been undone."""
    seats: Mapping[Seat, SeatHolder]
    waiting: Waiting
    clock: Clock | None
    now: float
    rewinds: Rewinds
    edition: str = ""
    old_card: Posted | None = None
    news: Sequence[Sequence[Event]] = ()
    """The events of each step that it tells."""
    pings: Sequence[Seat] = ()
    undone: Mapping[int, Sequence[Event]] = {}
    """What each step that the events undo or redo had told."""
    first_step: int = 0
    last_step_at: float = 0

    @property
    def events(self) -> list[Event]:
        return [event for told in self.news for event in told]


def view(ctx: ActionContext, slot: Slot, waiting: Waiting | None = None) -> View:
    """How a scene stands, with no news."""
    channel = ctx.channel
    scene = channel.state.scene(slot)
    return View(
        ctx.games,
        slot,
        scene,
        channel.seats,
        waiting or waiting_for(ctx, scene),
        pace.clock_of(ctx, scene) if scene else None,
        ctx.now,
        Rewinds(undo=channel.row.live.get(slot, 0)),
        channel.edition(scene) if scene else "",
        channel.row.cards.get(slot),
    )


def owed(ctx: ActionContext, steps: list[Step], waiting: Mapping[Slot, Waiting]) -> list[View]:
    """One card for each scene that the steps speak of, leaving out what its own last card has told."""
    cards, found = ctx.channel.row.cards, []
    for slot in dict.fromkeys(slot for step in steps for slot in step.news):
        told_up_to = cards[slot].last if slot in cards else 0
        if untold := [step for step in steps if slot in step.news and step.number > told_up_to]:
            found.append(_telling(ctx, slot, untold, waiting[slot]))
    return found


def redrawn(ctx: ActionContext, slot: Slot, waiting: Waiting) -> View | None:
    """The scene's newest card, with the same news and how things now stand."""
    card = ctx.channel.row.cards.get(slot)
    if not card or not ctx.channel.state.scene(slot):
        return None
    return _telling(ctx, slot, [step for step in ctx.channel.history.since(card.first) if slot in step.news], waiting)


def rewound_events(ctx: ActionContext, slot: Slot, events: Sequence[Event]) -> dict[int, Sequence[Event]]:
    """What each step that the events undo or redo had told."""
    numbers = [event.step for event in events if isinstance(event, Undone | Redone)]
    return {number: ctx.channel.history.step(number).events_for(slot) for number in numbers}


def _telling(ctx: ActionContext, slot: Slot, steps: list[Step], waiting: Waiting) -> View:
    events = [event for step in steps for event in step.news[slot].events]
    return view(ctx, slot, waiting)._replace(
        news=[step.news[slot].events for step in steps],
        pings=[seat for step in steps for seat in step.news[slot].pings],
        undone=rewound_events(ctx, slot, events),
        rewinds=_rewinds(ctx, slot, steps[-1]),
        first_step=steps[0].number,
        last_step_at=steps[-1].at,
    )


def _rewinds(ctx: ActionContext, slot: Slot, newest: Step) -> Rewinds:
    history, live = ctx.channel.history, ctx.channel.row.live.get(slot, 0)
    if not any(isinstance(event, Undone | Redone) for event in newest.news[slot].events):
        return Rewinds(live, shown=newest.number == live)
    redo = history.last_undone(slot, live)
    return Rewinds(live, True, history.step(live).events_for(slot) if live else (), redo.number if redo else 0)
