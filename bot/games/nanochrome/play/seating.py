"""Who sits where: members take a free seat, and the GM can overrule."""

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions, SeatChange
from bot.core.play.permissions import as_gm
from bot.core.rules.base import Event, Refusal
from bot.core.rules.events import Seated
from bot.core.rules.names import fold
from bot.games.nanochrome.play import chases, crews
from bot.games.nanochrome.rules.chase import Chase, Entrant
from bot.games.nanochrome.rules.events import Armed
from bot.games.nanochrome.rules.people import Person
from bot.games.nanochrome.rules.riggers import handed_over, rigged, transfer_out
from bot.games.nanochrome.rules.weapons import read_weapon

continue_ = chases.continue_


def for_newcomers(ctx: ActionContext, chase: Chase) -> Chase:
    """They must not have the id of anyone who was undone, whose choice may still be stored."""
    return chase.but(last_id=max(chase.next_id, ctx.channel.notes(chase).next_id) - 1)


def without(chase: Chase, person: Person) -> Chase:
    """A rider gets out. A wheel that is left passes to an NPC."""
    entrant = chase.aboard(person.id)[0]
    if person.seat and person.lost:
        chase = chase.but(hurt=(*chase.hurt, (person.seat, person.lost)))
    if entrant.link and person.id == entrant.driver.id:
        if not entrant.out:
            rigger = person.name or "A rigger"
            raise Refusal(f"{rigger} must first transfer out of {entrant.name}, with /vehicle transfer.")
        entrant = transfer_out(entrant)[0]
    riders = tuple(one for one in entrant.riders if one.id != person.id)
    driver = Person() if person.id == entrant.driver.id else entrant.driver
    return chase.with_vehicle(entrant.but(driver=driver, riders=riders))


def at_the_wheel(entrant: Entrant, person: Person) -> Entrant:
    if not person.able:
        raise Refusal("They are down, and cannot drive.")
    if not (link := entrant.link) or person.id == entrant.driver.id:
        return entrant.driven_by(person).but(total=None)
    if not entrant.wheel_is_free:
        raise Refusal(f"A rigger has transferred into {entrant.name}. Take them out first, with /vehicle transfer.")
    # A prepared scene's rigging goes with the wheel, and so does whatever its pool has lost.
    return rigged(handed_over(entrant), person, link.aboard)


def placed(
    ctx: ActionContext, chase: Chase, vehicle: int, member: Member | None, npc: str | None, wheel: bool
) -> tuple[Chase, Seated]:
    """Someone who is in another vehicle changes over, as they are."""
    chase, entrant = for_newcomers(ctx, chase), chase[vehicle]
    person = crews.aboard(ctx, entrant, member, npc)
    if person and person.id == entrant.driver.id and not wheel:
        raise Refusal(f"Someone must drive {entrant.name}. Seat another driver first.")
    elsewhere = (crews.aboard(ctx, one, member, npc) for one in chase.entrants if member and not person)
    if moved := next(filter(None, elsewhere), None):
        chase = without(chase, moved)
    newcomer = person or moved or crews.person(ctx, member, npc)
    if newcomer.seat and not (person or moved):
        newcomer = newcomer.but(lost=dict(chase.hurt).get(newcomer.seat, 0))
    newcomer = newcomer.but(weapon=newcomer.weapon or (entrant.spare_weapon if member else None))
    if wheel and chase.prepared and not newcomer.name and entrant.wheel_is_free:
        newcomer = newcomer.but(dexterity=entrant.driver.dexterity, intelligence=entrant.driver.intelligence)
    if wheel or not person:
        entrant = at_the_wheel(entrant, newcomer) if wheel else entrant.carrying(newcomer)
    seated = Seated(who=newcomer.who, vehicle=entrant.name, role="driver" if wheel else "passenger")
    return chase.with_vehicle(entrant).numbered(), seated


def seat_member(ctx: ActionContext, vehicle: int, wheel: bool) -> None:
    chase, seated = placed(ctx, ctx.running(Chase), vehicle, ctx.member, None, wheel)
    chases.carry_on(ctx, chase, [seated])


def seat(ctx: ActionContext, change: SeatChange, options: GameOptions) -> None:
    chase = as_gm(ctx, ctx.running(Chase))
    entrant, named = chase.named(change.vehicle), change.member or change.npc
    known = crews.aboard(ctx, entrant, change.member, change.npc) if named else entrant.driver
    if not named and (change.role not in (None, "driver") or not change.weapon):
        raise Refusal("Who takes that seat? Name a member or an NPC.")
    if change.remove:
        if not known:
            raise Refusal(f"They are not aboard {entrant.name}.")
        return chases.carry_on(ctx, without(chase, known), [Seated(who=known.who, vehicle=entrant.name, role="off")])
    events: list[Event] = []
    if named and (change.role or not known or not change.weapon):
        wheel = change.role == "driver" or (not change.role and known == entrant.driver)
        chase, seated = placed(ctx, chase, entrant.id, change.member, change.npc, wheel)
        events.append(seated)
        known = next(one for one in chase[entrant.id].crew if one.who == seated.who)
    if known and (change.weapon or change.role == "gunner"):
        known = known.but(
            weapon=read_weapon(change.weapon) if change.weapon and fold(change.weapon) != "none" else None
        )
        chase = chase.with_vehicle(entrant := chase[entrant.id].with_person(known))
        if not (weapon := entrant.weapon_of(known)) and not change.weapon:
            raise Refusal(f"{entrant.name} has no mounted weapon free. Name a weapon for them, or seat a passenger.")
        events.append(Armed(who=known.who, vehicle=entrant.name, weapon=weapon.name if weapon else None))
    return chases.carry_on(ctx, chase, events)
