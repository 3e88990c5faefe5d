"""What can be done to any scene: hand it over, end it, repost it, and bring a character into it."""

from bot.core.play.single import Done
from bot.core.play.systems import keeper
from bot.core.play.table import COMMANDS, Member, Table
from bot.core.rules.base import Refusal, Seat, Who
from bot.core.rules.events import BroughtIn, Ended, HandedOver
from bot.core.rules.scene import Record, Scene, Slot


def stale(slot: Slot) -> Refusal:
    return Refusal(f"That button is from a decision that has passed. Use the newest card, or {COMMANDS[slot]} status.")


def still_at(table: Table, slot: Slot, edition: str, moment: str | None = None) -> Scene:
    """The scene that a button was made for, if its decision has not passed."""
    scene = table.state.scene(slot)
    if not scene or scene.over or table.edition(scene) != edition or moment not in (None, scene.moment):
        raise stale(slot)
    return scene


def gm_to_look_for(table: Table, slot: Slot) -> int | None:
    """The GM's member id, when a player may take the scene over only if that member has left the server."""
    scene = table.latest(slot)
    if table.caller.manager or table.is_gm(scene) or table.my_seat not in scene.seats:
        return None
    return table.seats[scene.gm].member_id


def hand_over(table: Table, slot: Slot, to: Member | None, departed: int | None = None) -> None:
    """The GM gives the scene away, or Manage Server takes it. Its players can, once its GM is gone."""
    scene = table.latest(slot)
    stranded = table.my_seat in scene.seats and table.seats[scene.gm].member_id in (None, departed)
    if not (table.caller.manager or stranded):
        table.as_gm(scene)
    seat = table.seat(to or table.caller.member)
    if seat == scene.gm:
        raise Refusal(f"They are already this {slot}'s GM. Name another member." if to else "You are the GM already.")
    table.note(scene, table.notes(scene)._replace(gm=seat))
    table.reload()
    table.tell(scene, [HandedOver(to=seat)])
    if to:
        table.ping(scene, [seat])


def end(table: Table, slot: Slot) -> None:
    scene = table.live(slot)
    if not table.caller.manager:
        table.as_gm(scene)
    keeper(scene).carry_on(table, scene.but(over=True), [Ended(slot=slot)])


def repost(table: Table, slot: Slot) -> None:
    scene = table.latest(slot)
    if table.my_seat not in scene.seats and not table.caller.manager:
        raise Refusal(f"Only those in the {slot} can repost its card.")
    table.tell(scene)


def take_back(table: Table, scene: Scene, done: Done) -> None:
    """Return a vehicle to its scene after a single action, which the scene's card then tells."""
    keeper(scene).carry_on(table, scene.with_vehicle(done.vehicle), list(done.events))


def to_bring_into(table: Table, character: Record) -> list[Scene]:
    """The scenes here in which the caller plays someone else, or this character with other figures."""
    seat = table.my_seat
    if seat is None:
        return []
    playing = (scene for scene in table.state.running if scene.system == character.system)
    return [scene for scene in playing if _with_character(scene, seat, character) != scene]


def _with_character(scene: Scene, seat: Seat, character: Record) -> Scene:
    return scene.with_each(lambda vehicle: vehicle.with_character(seat, character))


def bring_in(table: Table, character: Record) -> None:
    seat = table.my_seat
    if seat is None or not (found := to_bring_into(table, character)):
        raise Refusal(f"You already play {character.name} here, or have no seat in a scene in this channel.")
    for slot in [scene.slot for scene in reversed(found)]:
        scene = _with_character(table.latest(slot), seat, character)
        keeper(scene).carry_on(table, scene, [BroughtIn(who=Who(character.name, seat))])
