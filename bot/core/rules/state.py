"""All that is in play in one channel, and the rules that a server has chosen."""

from typing import Annotated

from pydantic import Field

from bot.core.rules import events
from bot.core.rules.base import Event, Value
from bot.core.rules.scene import Scene, Slot, SystemKey, VehicleSheet
from bot.games.foresight.rules import hits
from bot.games.foresight.rules.catalogue import Sheet as Design
from bot.games.foresight.rules.chase import events as chase_events
from bot.games.foresight.rules.chase.state import Chase, Switches
from bot.games.foresight.rules.journey import events as journey_events
from bot.games.foresight.rules.journey.state import Journey
from bot.games.nanochrome.rules import actions, chase
from bot.games.nanochrome.rules.chase import Chase as Race
from bot.games.nanochrome.rules.journey import Journey as Trip
from bot.games.nanochrome.rules.people import DiceChoice
from bot.games.nanochrome.rules.vehicles import Sheet as Model

SHEETS: tuple[type[VehicleSheet], ...] = (Design, Model)
EVENTS: dict[str, type[Event]] = {
    name: kind
    for module in (events, hits, chase_events, journey_events, actions, chase)
    for name, kind in vars(module).items()
    if kind in Event.__subclasses__()
}


class State(Value):
    chase: Annotated[Chase | Race, Field(discriminator="system")] | None = None
    journey: Annotated[Journey | Trip, Field(discriminator="system")] | None = None

    def scene(self, slot: Slot) -> Scene | None:
        return self.chase if slot == "chase" else self.journey

    @property
    def scenes(self) -> list[Scene]:
        """The chase comes first: while it lasts, it has the newer word on a journey's vehicles."""
        return [scene for scene in (self.chase, self.journey) if scene]

    @property
    def running(self) -> list[Scene]:
        return [scene for scene in self.scenes if not scene.over]


class HouseRules(Value):
    system: SystemKey = "foresight"
    switches: Switches = Switches()
    typed_rolls: bool = False
    dice: DiceChoice = "3d6"
