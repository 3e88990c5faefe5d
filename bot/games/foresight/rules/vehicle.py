"""A vehicle in play: its damage, its people and the rolls that they make."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from bot.core.rules.base import Refusal, Seat, Who
from bot.core.rules.names import pick
from bot.core.rules.scene import MAX_PEOPLE, Handling, VehicleInPlay, check_seats
from bot.games.foresight.rules.damage import PENALTY, PERSON, Damage, Track
from bot.games.foresight.rules.people import Character, Person
from bot.games.foresight.rules.ratings import Net, net, permitted
from bot.games.foresight.rules.rolls import Modifier, Task
from bot.games.foresight.rules.specs import Medium, Mode, Specs
from bot.games.foresight.rules.weapons import Weapon


class Vehicle(VehicleInPlay):
    specs: Specs
    hull: Damage = Damage()
    crew: tuple[Person, ...] = (Person(),)
    """The driver comes first."""
    terrain: str = "road"
    mode: str = ""
    """The mode that its driver picked, if any."""
    modifier: int = 0
    """The GM's, on driving and safety rolls."""

    @property
    def people(self) -> Sequence[Who]:
        return [person.who for person in self.crew]

    @property
    def driver(self) -> Person:
        return self.crew[0]

    @property
    def handling(self) -> Handling:
        return "run" if self.specs.on_foot else "ride" if self.specs.modes[0].skill == "Riding" else "drive"

    @property
    def damage(self) -> Damage:
        """R11: on foot, "vehicle" damage is the person's own wounds."""
        return self.driver.wounds if self.specs.on_foot else self.hull

    @property
    def track(self) -> Track:
        return PERSON if self.specs.on_foot else self.specs.dt

    @property
    def free_places(self) -> int:
        return max(0, min(self.specs.passengers + 1, MAX_PEOPLE) - len(self.crew))

    def with_damage(self, damage: Damage) -> Self:
        if self.specs.on_foot:
            return self.with_person(self.driver.but(wounds=damage))
        return self.but(hull=damage)

    def repaired(self) -> Self:
        return self.with_damage(Damage())

    def with_person(self, person: Person) -> Self:
        return self.but(crew=tuple(person if other.id == person.id else other for other in self.crew))

    def with_character(self, seat: Seat, character: Character) -> Self:
        return self.but(crew=tuple(one.playing(character) if one.seat == seat else one for one in self.crew))

    def without_sheets(self, erased: Callable[[Who], bool], own_sheet: bool) -> Self:
        vehicle = self.but(crew=tuple(one.without_sheet() if erased(one.who) else one for one in self.crew))
        if not own_sheet:
            return vehicle
        return vehicle.but(specs=self.specs.but(tl=None, cargo=0, carried=0, price=None, weapons=()))

    def boarded(self, person: Person) -> Self:
        """Seat someone by their role. A displaced driver stays aboard, unless they were a nameless NPC."""
        if person.role == "driver" and person.id != self.driver.id and not person.able:
            raise Refusal("They are too badly hurt to drive.")
        others = [other for other in self.crew if other.id != person.id]
        if person.role != "driver":
            if person.id == self.driver.id:
                raise Refusal(f"Someone must drive {self.name}. Seat another driver first.")
            crew = [*others, person]
        else:
            kept = [other for other in others if other.role != "driver" or other.who != Who("", None)]
            crew = [person, *(one.but(role="passenger") if one.role == "driver" else one for one in kept)]
        check_seats(len(crew))
        return self.but(crew=tuple(crew))

    def check_ready(self) -> None:
        if self.damage.disabled:
            raise Refusal(f"{self.name} is at {self.damage.status} and does not run. Repair it first.")
        if not self.driver.able:
            raise Refusal(f"The driver of {self.name} is too badly hurt to act.")

    def as_vehicle(self) -> dict[str, Any]:
        """The fields that pass from one kind of scene to another."""
        return {field: getattr(self, field) for field in Vehicle.model_fields}

    def in_terrain(self, code: str | None = None) -> Net:
        return net(self.specs, code or self.terrain, self.mode, self.name)

    @property
    def current_mode(self) -> Mode:
        modes = self.specs.modes
        return modes[0] if len(modes) == 1 else self.in_terrain().mode

    @property
    def moves(self) -> Medium:
        return self.current_mode.moves

    def other_modes(self) -> list[str]:
        if len(self.specs.modes) == 1:
            return []
        current = self.current_mode
        return [net.mode.name for net in permitted(self.specs, self.terrain) if net.mode != current]

    def mode_named(self, text: str) -> str:
        if len(self.specs.modes) == 1:
            raise Refusal(f"{self.name} has only one way of moving.")
        return pick(text, {mode.name: mode.name for mode in self.specs.modes}, f"mode of {self.name}")

    def driving(self, mode: Mode) -> Task:
        """A driving roll with its standing modifiers."""
        task = self.driver.task(mode.skill, self.driver.driving_pcs)
        if self.hull.status in PENALTY:
            task = task.at(Modifier("damage", PENALTY[self.hull.status]))
        return task.at(Modifier("gm", self.modifier)) if self.modifier else task

    def armed(self) -> list[tuple[Person, Weapon]]:
        """R36: mounted weapons go to gunners who hold none, and then to an unarmed driver."""
        able = [person for person in self.crew if person.able]
        armed = [(person, person.weapon) for person in able if person.weapon]
        if self.specs.weapons:
            free = [p for role in ("gunner", "driver") for p in able if p.role == role and not p.weapon]
            armed += zip(free, self.specs.weapons, strict=False)
        return armed

    def weapon_of(self, person: Person) -> Weapon | None:
        return next((weapon for holder, weapon in self.armed() if holder.id == person.id), None)

    @property
    def free_mounts(self) -> int:
        return len(self.specs.weapons) - sum(one.role == "gunner" and not one.weapon for one in self.crew)

    def out_of_the_chase(self) -> Self:
        """Jams and patches last only as long as one chase."""
        return self.but(crew=tuple(person.but(jammed_until=0, patched=None) for person in self.crew))
