"""What storage needs to know of a game, and the list of games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Annotated, Any, Generic, TypeVar, get_args

from pydantic import BaseModel, Field, create_model

from bot.core.rules.base import Event, Refusal
from bot.core.rules.events import CoreEvent
from bot.core.rules.scene import SLOTS, GameKey, Record, Scene, VehicleSheet
from bot.core.rules.state import State


@dataclass(frozen=True, kw_only=True, eq=False)
class GameRules:
    """The first of a game's three parts. `GamePlay` adds its use cases, and `Game` what players see."""

    key: GameKey
    title: str
    sheet: type[VehicleSheet]
    character: type[Record]
    scenes: Sequence[type[Scene]]
    events: Sequence[type[Event]]
    """Only these, and the core's, can be stored."""


G = TypeVar("G", bound=GameRules, covariant=True)


class Games(Generic[G]):
    """The games that a bot runs. The first is the default."""

    def __init__(self, *games: G) -> None:
        self.default = games[0]
        self._by_key = {game.key: game for game in games}
        self._owners = {event: game for game in games for event in game.events}
        self._event_keys: dict[type[Event], str] = {event: event.__name__ for event in get_args(CoreEvent)}
        self._event_keys |= {event: f"{game.key}.{event.__name__}" for event, game in self._owners.items()}
        self._event_types = {key: event for event, key in self._event_keys.items()}
        if len(self._by_key) < len(games) or len(self._event_types) < len(self._event_keys):
            raise TypeError("two games, or two of one game's events, have the same name")

    def __iter__(self) -> Iterator[G]:
        return iter(self._by_key.values())

    def __getitem__(self, key: GameKey) -> G:
        if key not in self._by_key:
            raise Refusal(f"This bot does not run a game called “{key[:30]}”.")
        return self._by_key[key]

    def owner(self, event: Event) -> G | None:
        """None for an event of the core's."""
        return self._owners.get(type(event))

    def event_key(self, event: Event) -> str:
        """The name that an event is stored under. One that could never be read back is not stored at all."""
        if type(event) not in self._event_keys:
            raise TypeError(f"{type(event).__name__} is not among any game's events")
        return self._event_keys[type(event)]

    def event_type(self, key: str) -> type[Event]:
        return self._event_types[key]

    def read_state(self, text: str) -> State:
        return State(**dict(self._snapshot_model.model_validate_json(text)))

    @cached_property
    def _snapshot_model(self) -> type[BaseModel]:
        """For each slot, the scene of whichever game its `system` names."""
        kinds = [scene for game in self for scene in game.scenes]
        fields: dict[str, Any] = {}
        for slot in SLOTS:
            if of_slot := [kind for kind in kinds if kind.slot == slot]:
                fields[slot] = (Annotated[reduce(or_, of_slot) | None, Field(discriminator="system")], None)
        return create_model("Snapshot", **fields)
