"""Setting a chase up, and the GM's overrides. Follow each with `turn.settle`."""

from bot.core.rules.base import Refusal
from bot.core.rules.events import Joined, Seated
from bot.core.rules.names import unique
from bot.core.rules.scene import Side, check_room, other
from bot.games.foresight.rules.chase.events import (
    Armed,
    DamageSet,
    ModifierSet,
    MuscleSet,
    OutclassedByAircraft,
    RangeSet,
    SkillSet,
    StyleSet,
    TerrainSet,
    WoundsSet,
)
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Entrant, Pair, Style
from bot.games.foresight.rules.damage import Damage, Status
from bot.games.foresight.rules.hits import damaged
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.scales import LOST
from bot.games.foresight.rules.vehicle import Vehicle


def next_person_id(run: Run) -> int:
    run.chase = run.chase.but(people=max(run.chase.people + 1, run.chase.first_free_id))
    return run.chase.people


def enter(run: Run, vehicle: Vehicle, side: Side, range_: int, terrain: str | None, style: Style = "steady") -> None:
    """Add a vehicle, in its own terrain or else the chase's."""
    chase = run.chase
    check_room(chase.entrants)
    vehicle.check_ready()
    crew = vehicle.crew[:1] if vehicle.specs.on_foot else vehicle.crew
    placed = vehicle.but(
        name=unique(vehicle.name, (one.name for one in chase.entrants)),
        crew=tuple(person.but(id=person.id or next_person_id(run)) for person in crew),
        terrain=terrain or chase.terrain,
    )
    placed.in_terrain()
    own_terrain = placed.terrain != chase.terrain
    entrant_id = max([chase.first_free_id, *(one.id + 1 for one in chase.entrants)])
    entrant = Entrant(id=entrant_id, side=side, style=style, own_terrain=own_terrain, **placed.as_vehicle())
    opponents = chase.running(other(side))
    ids = [(entrant.id, one.id) if side == "pursuers" else (one.id, entrant.id) for one in opponents]
    pairs = [Pair(pursuer=pursuer, quarry=quarry, range=range_) for pursuer, quarry in ids]
    run.chase = run.chase.but(entrants=(*chase.entrants, entrant), pairs=(*chase.pairs, *pairs))
    run.tell(Joined(vehicle=entrant.name, side=side))
    outclassing = (run[p.quarry] for p in pairs if run[p.quarry].moves == "air" != run[p.pursuer].moves)
    run.tell(*(OutclassedByAircraft(vehicle=name) for name in dict.fromkeys(q.name for q in outclassing)))


def run_with(run: Run, person: Person, companion: Entrant) -> None:
    """Add someone on foot beside another runner, at the same ranges. With no skills, they run as well."""
    person = person.but(driving_pcs=None if person.skills else companion.driver.driving_pcs)
    vehicle = Vehicle(name=person.name or "Runner", specs=companion.specs, mode=companion.mode, crew=(person,))
    ranges = {pair.opponent(companion): pair.range for pair in run.chase.contacts(companion)}
    enter(run, vehicle, companion.side, 0, companion.terrain, companion.style)
    newcomer = run.chase.entrants[-1]
    for pair in run.chase.contacts(newcomer):
        opponent = pair.opponent(newcomer)
        run.put_pair(pair.but(range=ranges.get(opponent, LOST), lost=opponent not in ranges))


def seat(run: Run, entrant_id: int, person: Person) -> None:
    """Put someone aboard, or give someone already aboard a new role."""
    before = next((one for one in run[entrant_id].crew if one.id == person.id), None)
    if not person.id:
        person = person.but(id=next_person_id(run))
    entrant = run[entrant_id].boarded(person)
    if entrant.specs.on_foot:
        if person.role != "driver":
            raise Refusal(f"{entrant.name} is a person, and carries nobody. Add each runner on their own.")
        entrant = entrant.but(crew=entrant.crew[:1])
    run.put(entrant)
    rearmed = before and before.weapon != person.weapon
    wounded = before and before.wounds != person.wounds
    if not before or (before.role, before.who) != (person.role, person.who) or not (rearmed or wounded):
        run.tell(Seated(who=person.who, vehicle=entrant.name, role=person.role, defaults=person.untrained))
    if rearmed:
        run.tell(Armed(who=person.who, vehicle=entrant.name, weapon=person.weapon.name if person.weapon else None))
    if wounded:
        run.tell(WoundsSet(who=person.who, vehicle=entrant.name, status=person.wounds.status))


def unseat(run: Run, entrant_id: int, person: Person) -> None:
    entrant = run[entrant_id]
    if person.id == entrant.driver.id:
        raise Refusal(f"Someone must drive {entrant.name}. Seat another driver first.")
    run.put(entrant.but(crew=tuple(one for one in entrant.crew if one.id != person.id)))
    run.tell(Seated(who=person.who, vehicle=entrant.name, role="off"))


def set_range(run: Run, to: int, *between: int) -> None:
    """Set every range that involves all the given vehicles. It ends a countdown and restores contact."""
    pairs = [
        pair
        for pair in run.chase.pairs
        if set(between) <= {pair.pursuer, pair.quarry} and not (run[pair.pursuer].out or run[pair.quarry].out)
    ]
    if not pairs:
        raise Refusal("A range lies between a pursuer and a quarry that are both still in the chase.")
    run.tell(
        RangeSet(
            vehicles=tuple(run[one].name for one in between), to=to, ended_countdown=any(pair.held for pair in pairs)
        )
    )
    for pair in pairs:
        if between or not pair.lost:
            run.move(pair.but(lost=False, countdown=None, gained=0), to, "gm")


def set_terrain(run: Run, code: str, entrant_id: int | None) -> None:
    if entrant_id is None:
        run.chase = run.chase.but(terrain=code)
        moved = [one for one in run.chase.running() if not one.own_terrain]
    else:
        moved = [run[entrant_id].but(own_terrain=code != run.chase.terrain)]
    for entrant in moved:
        entrant.in_terrain(code)
        run.put(entrant.but(terrain=code))
    run.tell(TerrainSet(vehicle=None if entrant_id is None else run[entrant_id].name, terrain=code))


def set_damage(run: Run, entrant_id: int, status: Status) -> None:
    entrant = run[entrant_id]
    run.tell(DamageSet(vehicle=entrant.name, status=status))
    run.put(*damaged(entrant, Damage().at_least(entrant.track, status)))


def share_terrain(run: Run, code: str) -> None:
    """Make this the chase's terrain, leaving each vehicle where it is."""
    run.chase = run.chase.but(
        terrain=code, entrants=tuple(one.but(own_terrain=one.terrain != code) for one in run.chase.entrants)
    )


def tune(
    run: Run,
    entrant_id: int,
    *,
    modifier: int | None,
    aim: int | None,
    style: Style | None,
    muscle_powered: bool | None,
    skill: int | None,
) -> None:
    """Set whichever of a vehicle's own settings are given."""
    entrant = run[entrant_id]
    name = entrant.name
    if modifier is not None:
        entrant = entrant.but(modifier=modifier)
        run.tell(ModifierSet(vehicle=name, on="driving", value=modifier))
    if aim is not None:
        entrant = entrant.but(aim=aim)
        run.tell(ModifierSet(vehicle=name, on="shots", value=aim))
    if style:
        entrant = entrant.but(style=style)
        run.tell(StyleSet(vehicle=name, style=style))
    if muscle_powered is not None:
        entrant = entrant.but(muscle_powered=muscle_powered)
        run.tell(MuscleSet(vehicle=name, muscle_powered=muscle_powered))
    if skill:
        entrant = entrant.with_person(entrant.driver.but(driving_pcs=skill))
        run.tell(SkillSet(vehicle=name, pcs=skill))
    run.put(entrant)
