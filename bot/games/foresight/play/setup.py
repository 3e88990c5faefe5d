"""Starting a chase, and the GM's changes to one."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.play import records
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions, SeatChange
from bot.core.play.permissions import as_gm, opened
from bot.core.rules.base import Refusal
from bot.core.rules.events import Began, TurnOpened
from bot.core.rules.names import fold, narration, unique
from bot.core.rules.scene import Scene, Side
from bot.games.foresight.play import cautions, chases, crews, journeys, pursuit, scenery
from bot.games.foresight.play.options import ChaseAdd, ChaseSet, ChaseStart, Hazard, SeatDetails
from bot.games.foresight.rules.chase import gm, places
from bot.games.foresight.rules.chase.events import DamageSet, TurningSet
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant, Switches
from bot.games.foresight.rules.damage import PERSON, Damage, Status
from bot.games.foresight.rules.journey.state import Journey
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.ratings import barrier
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import read_weapon

START_RANGE = 2


def _run(ctx: ActionContext) -> Run:
    return crews.working_copy(ctx, as_gm(ctx, ctx.running(Chase)))


def _own_terrain(vehicle: Vehicle, terrain: str) -> str:
    """Where the GM has named none for it, a boat takes to the water beside the chase."""
    mode = vehicle.specs.modes[0]
    return "SF" if mode.moves == "water" and barrier(mode, TERRAINS[terrain]) else terrain


class _Entry(NamedTuple):
    """One side, as the GM typed it."""

    side: Side
    vehicle: str
    driver: Member | None
    skill: int | None
    name: str | None
    terrain: str | None


def start(
    ctx: ActionContext,
    *,
    quarry: str,
    pursuer: str,
    quarry_driver: Member | None,
    pursuer_driver: Member | None,
    options: GameOptions,
) -> None:
    own, journey = options.of(ChaseStart), pursuit.journey_with(ctx, quarry, pursuer)
    range_, style = START_RANGE if own.range is None else own.range, own.npcs or "steady"
    code = read_terrain(own.terrain) if own.terrain else None
    title, about = narration(own.title), narration(own.about)
    chase = opened(ctx, Chase(switches=ctx.settings_of(Switches), title=title, about=about, gaps=(range_,)))
    code = code or (journey.party.terrain if journey else None)
    route = places.read_places(own.places, code or chase.terrain) if own.places else ()
    code = route[0].terrain if route else code
    run = Run(chase, ctx.dice, [Began(slot="chase")])
    behind = read_terrain(own.pursuer_terrain) if own.pursuer_terrain else code
    fleeing = _Entry("quarry", quarry, quarry_driver, own.quarry_skill, own.quarry_name, code)
    chasing = _Entry("pursuers", pursuer, pursuer_driver, own.pursuer_skill, own.pursuer_name, behind)
    party = next((one for one in (fleeing, chasing) if journey and pursuit.means(one.vehicle, journey.group)), None)
    lent: Sequence[Vehicle] = ()
    if journey and party:
        journey, lent = pursuit.lend(ctx, journey, party.vehicle, party.driver)
        # The party keeps its ids, so the chase's own begin after them.
        run.chase = run.chase.but(people=journey.people)
    for entry in (fleeing, chasing):
        for vehicle in lent if entry is party else [_outsider(ctx, run.chase, entry, journey)]:
            gm.enter(run, vehicle, entry.side, range_, entry.terrain or _own_terrain(vehicle, chase.terrain), style)
    terrains = {one.terrain for one in run.chase.entrants}
    gm.share_terrain(run, code or (terrains.pop() if len(terrains) == 1 else chase.terrain))
    run.tell(TurnOpened(turn=1))
    run.chase = run.chase.but(ahead=route, lobby=chases.drives_itself(run.chase))
    if route:
        places.enter_next(run)
    cautions.about_crashes(ctx, run.chase, run.chase.entrants)
    cautions.about_places(ctx, run.chase)
    cautions.about_sides(ctx, run.chase, pursuer_driver)
    cautions.about_skills(ctx, own.quarry_skill, own.pursuer_skill)
    chases.carry_on(ctx, run.chase, run.events)


def _outsider(ctx: ActionContext, chase: Chase, entry: _Entry, journey: Journey | None) -> Vehicle:
    """A journey knows its own vehicles by name, so no stranger may have one of theirs."""
    if journey and journey.rival and pursuit.means(entry.vehicle, [journey.rival]):
        return journey.rival
    vehicle = crews.crewed(ctx, entry.vehicle, crews.person(ctx, entry.driver), entry.skill, chase)
    return _apart_from(journey, crews.called(vehicle, entry.name))


def _apart_from(journey: Scene | None, vehicle: Vehicle) -> Vehicle:
    return vehicle.but(name=unique(vehicle.name, (one.name for one in journey.vehicles))) if journey else vehicle


def add(ctx: ActionContext, *, side: Side, vehicle: str, driver: Member | None, options: GameOptions) -> None:
    run, own = _run(ctx), options.of(ChaseAdd)
    borrowed = crews.called(crews.crewed(ctx, vehicle, crews.person(ctx, driver), own.skill, run.chase), own.name)
    if isinstance(journey := ctx.channel.state.journey, Journey) and journey.chasing:
        borrowed = _apart_from(journey, borrowed)
    terrain = read_terrain(own.terrain) if own.terrain else _own_terrain(borrowed, run.chase.terrain)
    gm.enter(run, borrowed, side, START_RANGE if own.range is None else own.range, terrain, own.npc or "steady")
    cautions.about_crashes(ctx, run.chase, run.chase.entrants[-1:])
    cautions.about_sides(ctx, run.chase, driver)
    cautions.about_skills(ctx, own.skill)
    chases.carry_on(ctx, run.chase, run.events)


def seat(ctx: ActionContext, change: SeatChange, options: GameOptions) -> None:
    (vehicle, member, npc, role, weapon, remove), wounds = change, options.of(SeatDetails).wounds
    run = _run(ctx)
    entrant = run.chase.named(vehicle)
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
    cautions.about_sides(ctx, run.chase, None if known else member)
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


def adjust(ctx: ActionContext, *, vehicle: str | None, driver: Member | None, options: GameOptions) -> None:
    """The GM overrides something, for the whole chase or for one vehicle."""
    own, latest = options.of(ChaseSet), ctx.channel.state.chase
    if own.opponent and own.range is None:
        raise Refusal("The opponent option only narrows a range. Give the range too.")
    if vehicle and own.damage and isinstance(latest, Chase) and latest.over:
        if driver or len(own.given()) > 1:
            raise Refusal("The chase is over, so only damage can be set. Leave the rest out, or use /chase gm undo.")
        _assess_damage(ctx, as_gm(ctx, latest), latest.named(vehicle), own.damage)
        return

    run = _run(ctx)
    chosen = run.chase.named(vehicle).id if vehicle else None
    if own.range is not None:
        gm.set_range(run, own.range, *(run.chase.named(name).id for name in (vehicle, own.opponent) if name))
    if own.terrain:
        gm.set_terrain(run, read_terrain(own.terrain), chosen)
    if own.turning is not None:
        run.chase = run.chase.but(turning=own.turning)
        run.tell(TurningSet(turning=own.turning))
    if any(one is not None for one in (driver, own.damage, own.modifier, own.aim, own.skill, own.npc, own.muscle)):
        if chosen is None:
            raise Refusal("That setting belongs to one vehicle. Name it in the vehicle option.")
        _adjust_vehicle(ctx, run, chosen, driver, own)
    if not run.events:
        raise Refusal("Give at least one thing to set.")
    cautions.about_sides(ctx, run.chase, driver)
    cautions.about_skills(ctx, own.skill)
    chases.carry_on(ctx, run.chase, run.events)


def _adjust_vehicle(ctx: ActionContext, run: Run, chosen: int, driver: Member | None, own: ChaseSet) -> None:
    at_wheel = run[chosen].driver
    if driver:
        known = crews.aboard(ctx, run[chosen].crew, driver, None)
        if not known and run[chosen].wheel_is_free:
            known = crews.aboard(ctx, [at_wheel.but(seat=ctx.channel.seat(driver))], driver, None)
        gm.seat(run, chosen, (known or _newcomer(ctx, run, driver, None)).but(role="driver"))
    elif own.npc and at_wheel.seat:
        # The driver stays as they are. Only who plays them changes.
        gm.seat(run, chosen, at_wheel.but(seat=None))
    if own.damage:
        gm.set_damage(run, chosen, own.damage)
    gm.tune(run, chosen, modifier=own.modifier, aim=own.aim, style=own.npc, muscle_powered=own.muscle, skill=own.skill)


def _assess_damage(ctx: ActionContext, chase: Chase, entrant: Entrant, status: Status) -> None:
    """R32: the crash that the GM may want to judge is usually the one that has just ended the chase."""
    journey = ctx.channel.state.journey
    if isinstance(journey, Journey) and not journey.over and entrant.name in (one.name for one in journey.vehicles):
        vehicle = as_gm(ctx, journey).named(entrant.name, rival_too=True)
        journey = journey.with_vehicle(vehicle.with_damage(Damage().at_least(vehicle.track, status)))
        journeys.carry_on(ctx, journey, [DamageSet(vehicle=vehicle.name, status=status)])
        return
    run = Run(chase, ctx.dice)
    gm.set_damage(run, entrant.id, status)
    if stored := ctx.records(Sheet).get(entrant.garage_id):
        if stored.channel_id or stored.record != stored.record.after(entrant):
            raise Refusal(f"{entrant.name} has since been changed or put in play, so this chase no longer has it.")
        records.change(ctx, stored, stored.record.after(run[entrant.id]))
    ctx.play(run.chase, run.events)


def hazard(ctx: ActionContext, *, say: str | None, options: GameOptions) -> None:
    own = options.of(Hazard)
    scenery.hazard(ctx, own.who, own.modifier, say)
