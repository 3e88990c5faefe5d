"""How a journey stands."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Self

from bot.core.rules.base import Value
from bot.core.rules.names import pick
from bot.core.rules.trip import Trip
from bot.games.foresight.rules.people import Load, Person
from bot.games.foresight.rules.ratings import DEFAULT_PACE, PACES
from bot.games.foresight.rules.vehicle import Vehicle

REST_HOURS = 8  # R17

Halt = Literal["repair", "wrecked", "landing"]
Need = Literal["leg", "rest", "driver", "repair", "wrecked", "landing", "contact", "chase"]
_MOST_PRESSING: tuple[Need, ...] = ("landing", "wrecked", "repair", "driver", "rest", "leg")


class Trouble(NamedTuple):
    """A serious mishap that lies in wait."""

    vehicle: str
    tenths: int


class Spell(Value):
    """A piece of a leg that is spent at one speed, in one terrain."""

    hours: Fraction
    terrain: str
    speed: Fraction = Fraction()
    at_wheel: bool = True
    then: Literal["mishap", "refreshed"] | None = None
    trouble: tuple[Trouble, ...] = ()
    """Whose mishap it ends in. With none named, it is the first vehicle's."""


class Party(Vehicle):
    """A vehicle on the road."""

    km: Fraction = Fraction()
    pace: str = DEFAULT_PACE
    halt: Halt | None = None
    ahead: tuple[Spell, ...] = ()
    """What is left of the leg last rolled. A rival keeps this while the party decides."""
    airborne: bool = False
    steady: Fraction | None = None
    """A rival's speed, when it does not roll its own legs."""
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
        return self.but(ahead=(), airborne=False, halt="wrecked" if self.damage.reaches("Inc 5") else "repair")

    def relief(self) -> list[int]:
        """Who could take the wheel and go straight on."""
        fit = [one.id for one in self.crew[1:] if one.able and one.hours_driven < one.willpower]
        return [] if self.specs.on_foot and self.driver.able else fit

    @property
    def can_run(self) -> bool:
        return self.halt in (None, "landing") and self.driver.able

    @property
    def need(self) -> Need:
        if self.halt:
            return self.halt
        if not self.driver.able:
            return "driver"
        return "leg" if self.hours_left else "rest"


Group = tuple[Party, ...]
"""Vehicles that travel together. The first holds what lies ahead of them all."""


class Tally(NamedTuple):
    legs: int = 0
    rests: int = 0
    delays: int = 0
    lost: int = 0
    mishaps: int = 0


class Journey(Trip):
    system: Literal["foresight"] = "foresight"
    party: Party
    convoy: Group = ()
    """H4: the party's other vehicles."""
    quarry: Party | None = None
    pursuer: Party | None = None
    """There is never both a quarry and a pursuer. Whichever there is, is the rival."""
    departed: Party | None = None
    """The last rival, once its pursuit is over. A garage vehicle takes its damage home from here."""
    navigator: int | None = None
    """Whoever rolls Navigation. In familiar country nobody does."""
    spares: bool = True
    contact: bool = False
    chasing: bool = False
    delay_hours: Fraction | None = None
    """The GM's length for delays, in place of the D5."""
    last_delay: Fraction | None = None
    tally: Tally = Tally()
    people: int = 0

    @property
    def group(self) -> Group:
        return (self.party, *self.convoy)

    @property
    def rival(self) -> Party | None:
        return self.quarry or self.pursuer

    @property
    def vehicles(self) -> Sequence[Party]:
        return [*self.group, self.rival] if self.rival else self.group

    @property
    def released(self) -> Sequence[Party]:
        return [self.departed] if self.departed else []

    @property
    def covered(self) -> Fraction:
        return self.party.km

    @property
    def has_set_out(self) -> bool:
        return self.clock > 0 or self.chasing

    @property
    def name(self) -> str:
        """What the party is called as a whole."""
        return "The convoy" if self.convoy else self.party.name

    @property
    def gap(self) -> Fraction:
        assert self.rival
        return abs(self.rival.km - self.party.km)

    @property
    def travellers(self) -> list[Person]:
        return [person for one in self.group for person in one.crew]

    @property
    def guide(self) -> Person | None:
        """In unfamiliar country, the navigator or, if they are hurt or gone, the first driver."""
        if self.navigator is None:
            return None
        return next((one for one in self.travellers if one.id == self.navigator and one.able), self.party.driver)

    def named(self, text: str, rival_too: bool = False) -> Party:
        among = self.vehicles if rival_too else self.group
        return pick(text, {one.name: one for one in among}, "vehicle on this journey")

    def with_group(self, group: Sequence[Party]) -> Self:
        return self.but(party=group[0], convoy=tuple(group[1:]))

    def with_rival(self, rival: Party) -> Self:
        return self.but(pursuer=rival) if self.pursuer else self.but(quarry=rival)

    def without_rival(self) -> Self:
        return self.but(quarry=None, pursuer=None, departed=self.rival, contact=False)

    def put(self, party: Party) -> Self:
        if self.rival and party.name == self.rival.name:
            return self.with_rival(party)
        return self.with_group([party if one.name == party.name else one for one in self.group])

    def with_vehicle(self, party: Party) -> Self:
        if party.damage.disabled:
            party = party.broken_down()
        elif party.halt != "landing" and not party.damage.reaches("medium"):
            party = party.but(halt=None)
        return self.put(party)

    def with_each(self, change: Callable[[Party], Party]) -> Self:
        others = {"quarry": self.quarry, "pursuer": self.pursuer, "departed": self.departed}
        changed = self.with_group([*map(change, self.group)])
        return changed.but(**{name: one and change(one) for name, one in others.items()})

    @property
    def held_up(self) -> Party:
        """H4: the vehicle with the most pressing need, which holds them all."""
        return min(self.group, key=lambda one: _MOST_PRESSING.index(one.need))

    @property
    def need(self) -> Need:
        """What must be settled next."""
        return "chase" if self.chasing else "contact" if self.contact else self.held_up.need
