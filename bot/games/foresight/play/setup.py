"""Starting a chase, and the GM's changes to one."""

from bot.core.play import shelves
from bot.core.play.table import Member, Table
from bot.core.rules.base import Refusal, Who
from bot.core.rules.events import Adjusted, Began, TurnOpened
from bot.core.rules.names import fold
from bot.core.rules.scene import Side
from bot.games.foresight.play import chases, crews
from bot.games.foresight.play.moves import named
from bot.games.foresight.rules.catalogue import Design
from bot.games.foresight.rules.chase import gm
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant, Style
from bot.games.foresight.rules.craft import Craft
from bot.games.foresight.rules.damage import PERSON, Damage, Status
from bot.games.foresight.rules.people import Person, Role
from bot.games.foresight.rules.ratings import barrier
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.weapons import read_weapon

START_RANGE = 2


def _run(table: Table) -> Run:
    chase = table.as_gm(table.running(Chase))
    return Run(chase.but(first_free_id=table.notes(chase).next_id), table.dice)


def _own_terrain(craft: Craft, terrain: str) -> str:
    """Where the GM has named none for it, a boat takes to the water beside the chase."""
    mode = craft.vehicle.modes[0]
    return "SF" if mode.moves == "water" and barrier(mode, TERRAINS[terrain]) else terrain


def start(
    table: Table,
    quarry: str,
    pursuer: str,
    quarry_driver: Member | None = None,
    pursuer_driver: Member | None = None,
    terrain: str | None = None,
    pursuer_terrain: str | None = None,
    range: int = START_RANGE,
    quarry_skill: int | None = None,
    pursuer_skill: int | None = None,
    npcs: Style = "steady",
) -> None:
    chase = table.opened(Chase(switches=table.rules.switches))
    fleeing = crews.crewed(table, quarry, crews.person(table, quarry_driver), quarry_skill, chase)
    code = read_terrain(terrain) if terrain else None
    run = Run(chase, table.dice, [Began(slot="chase")])
    gm.enter(run, fleeing, "quarry", range, code or _own_terrain(fleeing, chase.terrain), npcs)
    chasing = crews.crewed(table, pursuer, crews.person(table, pursuer_driver), pursuer_skill, run.chase)
    behind = read_terrain(pursuer_terrain) if pursuer_terrain else code or _own_terrain(chasing, chase.terrain)
    gm.enter(run, chasing, "pursuers", range, behind, npcs)
    gm.share_terrain(run, code or (run[0].terrain if run[0].terrain == behind else chase.terrain))
    run.tell(TurnOpened(turn=1))
    chases.carry_on(table, run.chase, run.events)


def add(
    table: Table,
    side: Side,
    vehicle: str,
    driver: Member | None = None,
    range: int = START_RANGE,
    skill: int | None = None,
    terrain: str | None = None,
    npc: Style = "steady",
) -> None:
    run = _run(table)
    craft = crews.crewed(table, vehicle, crews.person(table, driver), skill, run.chase)
    gm.enter(
        run,
        craft,
        side,
        range,
        read_terrain(terrain) if terrain else _own_terrain(craft, run.chase.terrain),
        npc,
    )
    chases.carry_on(table, run.chase, run.events)


def seat(
    table: Table,
    vehicle: str,
    member: Member | None,
    npc: str | None,
    role: Role | None,
    weapon: str | None,
    wounds: Status | None,
    remove: bool,
) -> None:
    run = _run(table)
    entrant = named(run.chase, vehicle)
    if not member and not npc and role not in (None, "driver"):
        raise Refusal("Who takes that seat? Name a member or an NPC.")
    known = crews.aboard(table, entrant.crew, member, npc) if member or npc else entrant.driver
    if remove:
        if role or weapon or wounds:
            raise Refusal("Take them off, or change their seat, but not both at once.")
        if not known:
            raise Refusal(f"They are not aboard {entrant.name}.")
        gm.unseat(run, entrant.id, known)
        return chases.carry_on(table, run.chase, run.events)

    person = known or _newcomer(table, run, member, npc)
    person = person.but(role=role or (person.role if known else "gunner" if weapon else "passenger"))
    if weapon:
        person = person.but(weapon=None if fold(weapon) == "none" else read_weapon(weapon))
    elif role == "gunner" and _free_mount(entrant, person):
        person = person.but(weapon=None)
    if wounds:
        person = person.but(wounds=Damage().at_least(PERSON, wounds))
    gm.seat(run, entrant.id, person)
    return chases.carry_on(table, run.chase, run.events)


def _free_mount(entrant: Entrant, person: Person) -> bool:
    others = [one for one in entrant.crew if one.role == "gunner" and not one.weapon and one.id != person.id]
    return len(others) < len(entrant.vehicle.weapons)


def _newcomer(table: Table, run: Run, member: Member | None, npc: str | None) -> Person:
    """Someone who rides in another vehicle changes over, wounds and all."""
    for other in run.chase.entrants:
        if rider := crews.aboard(table, other.crew[1:], member, npc):
            gm.unseat(run, other.id, rider)
            return rider
        if other.out and (stranded := crews.aboard(table, other.crew[:1], member, npc)):
            return stranded.but(id=0)
    return crews.person(table, member, npc)


def adjust(
    table: Table,
    vehicle: str | None = None,
    range: int | None = None,
    opponent: str | None = None,
    terrain: str | None = None,
    turning: bool | None = None,
    damage: Status | None = None,
    modifier: int | None = None,
    aim: int | None = None,
    driver: Member | None = None,
    skill: int | None = None,
    npc: Style | None = None,
    muscle: bool | None = None,
) -> None:
    if opponent and range is None:
        raise Refusal("The opponent option only narrows a range. Give the range too.")
    if vehicle and damage and isinstance(closed := table.state.chase, Chase) and closed.over:
        if any(option is not None for option in (range, terrain, turning, modifier, aim, driver, skill, npc, muscle)):
            raise Refusal("The chase is over, so only damage can be set. Leave the rest out, or use /chase gm undo.")
        return _assess_damage(table, table.as_gm(closed), named(closed, vehicle), damage)
    run = _run(table)
    chosen = named(run.chase, vehicle).id if vehicle else None
    if range is not None:
        gm.set_range(run, range, *(named(run.chase, name).id for name in (vehicle, opponent) if name))
    if terrain:
        gm.set_terrain(run, read_terrain(terrain), chosen)
    if turning is not None:
        run.set(turning=turning)
        run.tell(Adjusted(subject="", setting="somewhere to turn", value="yes" if turning else "no"))
    if any(option is not None for option in (damage, modifier, aim, driver, skill, npc, muscle)):
        if chosen is None:
            raise Refusal("That setting belongs to one vehicle. Name it in the vehicle option.")
        if driver:
            known = crews.aboard(table, run[chosen].crew, driver, None)
            if not known and run[chosen].driver.who == Who("", None):
                known = crews.aboard(table, [run[chosen].driver.but(seat=table.seat(driver))], driver, None)
            gm.seat(run, chosen, (known or _newcomer(table, run, driver, None)).but(role="driver"))
        elif npc and run[chosen].driver.seat:
            # The driver stays as they are. Only who plays them changes.
            gm.seat(run, chosen, run[chosen].driver.but(seat=None))
        if damage:
            gm.set_damage(run, chosen, damage)
        gm.tune(run, chosen, modifier=modifier, aim=aim, style=npc, muscle_powered=muscle, skill=skill)
    if not run.events:
        raise Refusal("Give at least one thing to set.")
    return chases.carry_on(table, run.chase, run.events)


def _assess_damage(table: Table, chase: Chase, entrant: Entrant, status: Status) -> None:
    """R32: the crash that the GM may want to judge is usually the one that has just ended the chase."""
    if any(one.name == entrant.name for scene in table.state.running for one in scene.vehicles):
        raise Refusal(f"{entrant.name} has gone back to the journey. Set its damage with /travel gm repair.")
    run = Run(chase, table.dice)
    gm.set_damage(run, entrant.id, status)
    if kept := table.shelf(Design).get(entrant.garage_id):
        if kept.channel_id or kept.record != kept.record.after(entrant):
            raise Refusal(f"{entrant.name} has since been changed or put in play, so this chase no longer has it.")
        shelves.change(table, kept, kept.record.after(run[entrant.id]))
    table.play(run.chase, run.events)
