"""A chase that a whole party plays, turn by turn. It is what seats and sealed choices need from either game."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from bot.core.rules.base import Seat
from bot.core.rules.names import pick
from bot.core.rules.scene import Handling, Scene, Side, Slot


class Berth(NamedTuple):
    """A vehicle, as someone who wants a seat sees it."""

    id: int
    name: str
    side: Side
    handling: Handling
    running: bool
    open: bool
    """Whether members may seat themselves in it."""
    has_room: bool
    wheel_is_free: bool
    seats: tuple[Seat | None, ...]
    """Of everyone aboard, the driver first."""
    unmanned: bool = False

    @property
    def carries_members(self) -> bool:
        return any(self.seats)


class Post(NamedTuple):
    """Where someone is."""

    vehicle: int
    driving: bool


class Contest(Scene):
    slot: ClassVar[Slot] = "chase"
    title: str = ""
    about: str = ""
    lobby: bool = False
    """Nobody plays in it yet, so it waits to be set off."""
    prepared: bool = False
    """Its lobby lasts until Go, whoever takes a wheel."""
    deadline: float | None = None
    """The hours for a turn, to be set at Go."""
    turn: int = 1

    @abstractmethod
    def berths(self) -> Sequence[Berth]: ...

    @abstractmethod
    def posts(self) -> Mapping[int, tuple[Seat | None, Post]]:
        """Each person's seat and place, by their id."""

    def berth_named(self, text: str) -> Berth:
        return pick(text, {one.name: one for one in self.berths()}, "vehicle in this chase")
