"""All that is in play in one channel, and the rules that a server has chosen."""

from typing import Annotated

from pydantic import Field

from bot.rules import events
from bot.rules.base import Event, Value
from bot.rules.foresight import hits
from bot.rules.foresight.catalogue import Design
from bot.rules.foresight.chase import events as chase_events
from bot.rules.foresight.chase.state import Chase, Switches
from bot.rules.foresight.journey import events as journey_events
from bot.rules.foresight.journey.state import Journey
from bot.rules.nanochrome import actions, chase
from bot.rules.nanochrome.chase import Race
from bot.rules.nanochrome.journey import Trip
from bot.rules.nanochrome.people import DiceChoice
from bot.rules.nanochrome.vehicles import Model
from bot.rules.scene import Scene, Sheet, Slot, SystemKey

SHEETS: tuple[type[Sheet], ...] = (Design, Model)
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
