"""Starting a chase, and the GM's changes to one."""

from bot.core.play import records
from bot.core.play.context import ActionContext, Member
from bot.core.rules.base import Refusal, Who
from bot.core.rules.events import Adjusted, Began, TurnOpened
from bot.core.rules.names import fold
from bot.core.rules.scene import Side
from bot.games.foresight.play import chases, crews
from bot.games.foresight.play.moves import named
from bot.games.foresight.rules.catalogue import Sheet
from bot.games.foresight.rules.chase import gm
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant, Style
from bot.games.foresight.rules.damage import PERSON, Damage, Status
from bot.games.foresight.rules.people import Person, Role
from bot.games.foresight.rules.ratings import barrier
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import read_weapon

START_RANGE = 2


def _run(ctx: ActionContext) -> Run:
    chase = ctx.as_gm(ctx.running(Chase))
    return Run(chase.but(first_free_id=ctx.notes(chase).next_id), ctx.dice)


def _own_terrain(vehicle: Vehicle, terrain: str) -> str:
    """Where the GM has named none for it, a boat takes to the water beside the chase."""
    mode = vehicle.specs.modes[0]
    return "SF" if mode.moves == "water" and barrier(mode, TERRAINS[terrain]) else terrain


def start(
    ctx: ActionContext,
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
    chase = ctx.opened(Chase(switches=ctx.rules.switches))
    fleeing = crews.crewed(ctx, quarry, crews.person(ctx, quarry_driver), quarry_skill, chase)
    code = read_terrain(terrain) if terrain else None
    run = Run(chase, ctx.dice, [Began(slot="chase")])
    gm.enter(run, fleeing, "quarry", range, code or _own_terrain(fleeing, chase.terrain), npcs)
    chasing = crews.crewed(ctx, pursuer, crews.person(ctx, pursuer_driver), pursuer_skill, run.chase)
    behind = read_terrain(pursuer_terrain) if pursuer_terrain else code or _own_terrain(chasing, chase.terrain)
    gm.enter(run, chasing, "pursuers", range, behind, npcs)
    gm.share_terrain(run, code or (run[0].terrain if run[0].terrain == behind else chase.terrain))
    run.tell(TurnOpened(turn=1))
    chases.carry_on(ctx, run.chase, run.events)


def add(
    ctx: ActionContext,
    side: Side,
    vehicle: str,
    driver: Member | None = None,
    range: int = START_RANGE,
    skill: int | None = None,
    terrain: str | None = None,
    npc: Style = "steady",
) -> None:
    run = _run(ctx)
    borrowed = crews.crewed(ctx, vehicle, crews.person(ctx, driver), skill, run.chase)
    gm.enter(
        run,
        borrowed,
        side,
        range,
        read_terrain(terrain) if terrain else _own_terrain(borrowed, run.chase.terrain),
        npc,
    )
    chases.carry_on(ctx, run.chase, run.events)


def seat(
    ctx: ActionContext,
    vehicle: str,
    member: Member | None,
    npc: str | None,
    role: Role | None,
    weapon: str | None,
    wounds: Status | None,
    remove: bool,
) -> None:
    run = _run(ctx)
    entrant = named(run.chase, vehicle)
    if not member and not npc and role not in (None, "driver"):
        raise Refusal("Who takes that seat? Name a member or an NPC.")
    known = crews.aboard(ctx, entrant.crew, member, npc) if member or npc else entrant.driver
    if remove:
        if role or weapon or wounds:
            raise Refusal("Take them off, or change their seat, but not both at once.")
        if not known:
            raise Refusal(f"They are not aboard {entrant.name}.")
        gm.unseat(run, entrant.id, known)
        return chases.carry_on(ctx, run.chase, run.events)

    person = known or _newcomer(ctx, run, member, npc)
    person = person.but(role=role or (person.role if known else "gunner" if weapon else "passenger"))
    if weapon:
        person = person.but(weapon=None if fold(weapon) == "none" else read_weapon(weapon))
    elif role == "gunner" and _free_mount(entrant, person):
        person = person.but(weapon=None)
    if wounds:
        person = person.but(wounds=Damage().at_least(PERSON, wounds))
    gm.seat(run, entrant.id, person)
    return chases.carry_on(ctx, run.chase, run.events)


def _free_mount(entrant: Entrant, person: Person) -> bool:
    others = [one for one in entrant.crew if one.role == "gunner" and not one.weapon and one.id != person.id]
    return len(others) < len(entrant.specs.weapons)


def _newcomer(ctx: ActionContext, run: Run, member: Member | None, npc: str | None) -> Person:
    """Someone who rides in another vehicle changes over, wounds and all."""
    for other in run.chase.entrants:
        if rider := crews.aboard(ctx, other.crew[1:], member, npc):
            gm.unseat(run, other.id, rider)
            return rider
        if other.out and (stranded := crews.aboard(ctx, other.crew[:1], member, npc)):
            return stranded.but(id=0)
    return crews.person(ctx, member, npc)


def adjust(
    ctx: ActionContext,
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
    if vehicle and damage and isinstance(closed := ctx.state.chase, Chase) and closed.over:
        if any(option is not None for option in (range, terrain, turning, modifier, aim, driver, skill, npc, muscle)):
            raise Refusal("The chase is over, so only damage can be set. Leave the rest out, or use /chase gm undo.")
        return _assess_damage(ctx, ctx.as_gm(closed), named(closed, vehicle), damage)
    run = _run(ctx)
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
            known = crews.aboard(ctx, run[chosen].crew, driver, None)
            if not known and run[chosen].driver.who == Who("", None):
                known = crews.aboard(ctx, [run[chosen].driver.but(seat=ctx.seat(driver))], driver, None)
            gm.seat(run, chosen, (known or _newcomer(ctx, run, driver, None)).but(role="driver"))
        elif npc and run[chosen].driver.seat:
            # The driver stays as they are. Only who plays them changes.
            gm.seat(run, chosen, run[chosen].driver.but(seat=None))
        if damage:
            gm.set_damage(run, chosen, damage)
        gm.tune(run, chosen, modifier=modifier, aim=aim, style=npc, muscle_powered=muscle, skill=skill)
    if not run.events:
        raise Refusal("Give at least one thing to set.")
    return chases.carry_on(ctx, run.chase, run.events)


def _assess_damage(ctx: ActionContext, chase: Chase, entrant: Entrant, status: Status) -> None:
    """R32: the crash that the GM may want to judge is usually the one that has just ended the chase."""
    if any(one.name == entrant.name for scene in ctx.state.running for one in scene.vehicles):
        raise Refusal(f"{entrant.name} has gone back to the journey. Set its damage with /travel gm repair.")
    run = Run(chase, ctx.dice)
    gm.set_damage(run, entrant.id, status)
    if stored := ctx.records(Sheet).get(entrant.garage_id):
        if stored.channel_id or stored.record != stored.record.after(entrant):
            raise Refusal(f"{entrant.name} has since been changed or put in play, so this chase no longer has it.")
        records.change(ctx, stored, stored.record.after(run[entrant.id]))
    ctx.play(run.chase, run.events)
