"""How a story names people: in words, so that it reads the same in a log."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.play.game import GamePlay
from bot.core.rules.base import Event, Seat, Who, listed
from bot.core.rules.game import Games
from bot.core.rules.scene import Scene, VehicleInPlay
from bot.core.store.channels import SeatHolder
from bot.core.ui.text import bold, clip, escaped

MOST_LISTED = 12


class Voice(NamedTuple):
    games: Games[GamePlay]
    seats: Mapping[Seat, SeatHolder] = {}
    undone: Mapping[int, Sequence[Event]] = {}
    in_log: bool = False
    scene: Scene | None = None
    """So that the story can be true to each vehicle."""
    then: Sequence[Event] = ()
    """What followed from the event that is being told, and belongs in the same passage."""

    def seat(self, seat: Seat) -> str:
        holder = self.seats.get(seat)
        if not holder or not holder.member_id:
            return "a former player"
        return escaped(holder.name)

    def several(self, seats: Sequence[Seat]) -> str:
        return listed([*map(self.seat, seats[:MOST_LISTED]), *(["others"] if len(seats) > MOST_LISTED else [])])

    def vehicle(self, name: str) -> VehicleInPlay | None:
        """The one that an event names, if the scene still has it."""
        return next((one for one in self.scene.vehicles if one.name == name), None) if self.scene else None

    def driver_of(self, name: str) -> str:
        """For someone who has no name of their own."""
        handling = vehicle.handling if (vehicle := self.vehicle(name)) else "drive"
        return {"drive": "The driver of ", "ride": "The rider of ", "run": ""}[handling] + bold(name)

    def who(self, who: Who, nameless: str = "the driver") -> str:
        """The character or, without one, their player."""
        if who.name:
            return escaped(who.name)
        return self.seat(who.seat) if who.seat else nameless

    def label(self, who: Who) -> str:
        """For a button or a menu, where nothing is formatted."""
        holder = self.seats.get(who.seat or 0)
        return who.name or (holder.name if holder else "") or "The NPC"

    def player(self, who: Who, *notes: str | None) -> str:
        """The character together with whoever plays them, and any notes on them."""
        player = "NPC" if who.seat is None else self.seat(who.seat)
        named = who.name and escaped(who.name) != player
        name, aside = (escaped(clip(who.name, 30)), (player, *notes)) if named else (player, notes)
        return f"{name} ({', '.join(filter(None, aside))})" if any(aside) else name
