"""What an action has to say, gathered until its transaction closes."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.core.rules.base import Event, Seat, Via
from bot.core.rules.scene import Scene, Slot
from bot.core.store.codec import SceneNews

Happening = Literal["borrowed", "changed", "removed"]


class Notice(NamedTuple):
    """News for a record's owner, who may not be able to see the channel where it happened."""

    owner_id: int
    what: Happening
    kind: str
    name: str
    pinged: bool = False
    """A card here mentions them, which is enough if they can see it."""


@dataclass
class Output:
    news: dict[Slot, SceneNews] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    """Warnings for the caller alone."""
    old_versions: list[int] = field(default_factory=list)
    """The records that the action changed, as they were."""
    rewound: Collection[Slot] = ()
    """The scenes that an undo or a redo has moved."""
    redrawn: bool = False
    """The chase's card is out of date, though nothing has happened."""
    in_place: bool = False
    """The news is added to the chase's newest card, instead of earning another."""
    wake_at: float | None = None
    """Set when the action has left cards owed in other channels."""

    def tell(self, scene: Scene, events: Iterable[Event] = (), via: Via = "") -> None:
        """Owe the scene a new card. The first event is marked with who made the decision."""
        news = self.news.setdefault(scene.slot, SceneNews(scene.number, [], []))
        for place, event in enumerate(events):
            news.events.append(event.but(via=via) if via and place == 0 else event)

    def ping(self, scene: Scene, seats: Iterable[Seat]) -> None:
        self.tell(scene)
        self.news[scene.slot].pings.extend(seats)
