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
from bot.games.nanochrome.rules.riggers import rigged
from bot.games.nanochrome.rules.weapons import read_weapon

continue_ = chases.continue_


def for_newcomers(ctx: ActionContext, chase: Chase) -> Chase:
    """They must not have the id of anyone who was undone, whose choice may still be stored."""
    return chase.but(last_id=max(chase.next_id, ctx.channel.notes(chase).next_id) - 1)


def without(chase: Chase, person: Person) -> Chase:
    """A rider gets out. A wheel that is left passes to an NPC."""
    entrant = chase.aboard(person.id)[0]
    if person.id != entrant.driver.id:
        return chase.with_vehicle(entrant.but(riders=tuple(one for one in entrant.riders if one.id != person.id)))
    if entrant.link and not entrant.out:
        raise Refusal(f"They have transferred into {entrant.name}. Take them out first, with /vehicle transfer.")
    return chase.with_vehicle(entrant.but(driver=Person()))


def at_the_wheel(entrant: Entrant, person: Person) -> Entrant:
    if not person.able:
        raise Refusal("They are down, and cannot drive.")
    if not (link := entrant.link) or person.id == entrant.driver.id:
        return entrant.driven_by(person).but(total=None)
    if not entrant.wheel_is_free:
        raise Refusal(f"A rigger has transferred into {entrant.name}. Take them out first, with /vehicle transfer.")
    # A prepared scene's rigging goes with the wheel, and so does whatever its pool has lost.
    entrant = rigged(entrant, person, link.aboard)
    assert entrant.link
    return entrant.but(link=entrant.link.but(pool=max(0, person.hit_points - link.rigger.hit_points + link.pool)))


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
    if known and change.weapon:
        weapon = None if fold(change.weapon) == "none" else read_weapon(change.weapon)
        chase = chase.with_vehicle(chase[entrant.id].with_person(known.but(weapon=weapon)))
        events.append(Armed(who=known.who, vehicle=entrant.name, weapon=weapon.name if weapon else None))
    return chases.carry_on(ctx, chase, events)
