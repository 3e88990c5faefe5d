"""All that is in play in one channel, and the settings that a server has chosen."""

from typing import Any, ClassVar, NamedTuple

from pydantic import Field

from bot.core.rules.base import Value
from bot.core.rules.scene import GameKey, Scene, Slot


class State(NamedTuple):
    chase: Scene | None = None
    journey: Scene | None = None

    def scene(self, slot: Slot) -> Scene | None:
        return self.chase if slot == "chase" else self.journey

    def with_scene(self, scene: Scene) -> "State":
        return State(scene, self.journey) if scene.slot == "chase" else State(self.chase, scene)

    @property
    def scenes(self) -> list[Scene]:
        """The chase comes first: while it lasts, it has the newer word on a journey's vehicles."""
        return [scene for scene in self if scene]

    @property
    def running(self) -> list[Scene]:
        return [scene for scene in self.scenes if not scene.over]


class GameSettings(Value):
    """One game's optional rules."""

    system: ClassVar[GameKey]


class ServerSettings(Value):
    system: GameKey | None = None
    """None for the first game on the list."""
    typed_rolls: bool = False
    games: dict[GameKey, dict[str, Any]] = Field(default_factory=dict)
    """Each game's `GameSettings`."""
