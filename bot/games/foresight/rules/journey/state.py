"""How a journey stands."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple, Self

from bot.core.rules.base import Value
from bot.core.rules.route import Route, length
from bot.core.rules.scene import Scene, Slot
from bot.games.foresight.rules.people import Load
from bot.games.foresight.rules.ratings import DEFAULT_PACE, PACES
from bot.games.foresight.rules.vehicle import Vehicle

REST_HOURS = 8  # R17

Halt = Literal["repair", "wrecked", "landing"]
Need = Literal["leg", "rest", "driver", "repair", "wrecked", "landing", "contact", "chase"]


class Spell(Value):
    """A piece of a leg that is spent at one speed, in one terrain."""

    hours: Fraction
    terrain: str
    speed: Fraction = Fraction()
    at_wheel: bool = True
    then: Literal["mishap", "refreshed"] | None = None


class Party(Vehicle):
    km: Fraction = Fraction()
    pace: str = DEFAULT_PACE
    halt: Halt | None = None
    ahead: tuple[Spell, ...] = ()
    """What is left of the leg last rolled. A quarry keeps this while its pursuers decide."""
    steady: Fraction | None = None
    """A quarry's speed, when it does not roll its own legs."""
    hasty: bool = False

    def fatigue_rate(self, load: Load) -> int:
        return PACES[self.pace].fatigue(load) if self.specs.on_foot else 0

    @property
    def hours_left(self) -> Fraction:
        """R12: how long the next leg can be, by Willpower and, on foot, by fatigue."""
        limits = [self.driver.willpower - self.driver.hours_driven]
        if self.specs.on_foot:
            limits += [one.fatigue_left / self.fatigue_rate(one.load) for one in self.crew if one.able]
        return max(Fraction(), min(limits))

    def standstill(self, hours: Fraction, then: Literal["refreshed"] | None = None) -> Spell:
        """Time that passes where it stands, with nobody at the wheel."""
        return Spell(hours=hours, terrain=self.terrain, at_wheel=False, then=then)

    def broken_down(self) -> Self:
        """Stopped by its damage: for good from Inc 5, and otherwise until it is repaired."""
        return self.but(ahead=(), halt="wrecked" if self.damage.reaches("Inc 5") else "repair")

    def relief(self) -> list[int]:
        """Who could take the wheel and go straight on."""
        fit = [one.id for one in self.crew[1:] if one.able and one.hours_driven < one.willpower]
        return [] if self.specs.on_foot and self.driver.able else fit


class Tally(NamedTuple):
    legs: int = 0
    rests: int = 0
    delays: int = 0
    lost: int = 0
    mishaps: int = 0


class Journey(Scene):
    slot: ClassVar[Slot] = "journey"

    system: Literal["foresight"] = "foresight"
    route: Route
    party: Party
    quarry: Party | None = None
    departed: Party | None = None
    """The last quarry, once its pursuit is over. A garage vehicle takes its damage home from here."""
    navigator: int | None = None
    """Whoever rolls Navigation. In familiar country nobody does."""
    clock: Fraction = Fraction()
    contact: bool = False
    chasing: bool = False
    delay_hours: Fraction | None = None
    """The GM's length for delays, in place of the D5."""
    last_delay: Fraction | None = None
    tally: Tally = Tally()
    people: int = 0
    moves: int = 0

    @property
    def vehicles(self) -> Sequence[Party]:
        return [self.party, self.quarry] if self.quarry else [self.party]

    @property
    def released(self) -> Sequence[Party]:
        return [self.departed] if self.departed else []

    @property
    def moment(self) -> str:
        return str(self.moves)

    def with_vehicle(self, party: Party) -> Self:
        if party.damage.disabled:
            party = party.broken_down()
        elif party.halt != "landing" and not party.damage.reaches("medium"):
            party = party.but(halt=None)
        return self.but(party=party) if party.name == self.party.name else self.but(quarry=party)

    def with_each(self, change: Callable[[Party], Party]) -> Self:
        others = {"quarry": self.quarry, "departed": self.departed}
        return self.but(party=change(self.party), **{name: one and change(one) for name, one in others.items()})

    @property
    def km_left(self) -> Fraction:
        return length(self.route) - self.party.km

    @property
    def need(self) -> Need:
        """What must be settled next."""
        if self.contact:
            return "chase" if self.chasing else "contact"
        if self.party.halt:
            return self.party.halt
        if not self.party.driver.able:
            return "driver"
        return "leg" if self.party.hours_left else "rest"
