"""A rigger's transfers: who may make them, and that a rigger is in one vehicle at a time."""

from typing import Literal

from bot.core.play import garage, records, vehicle_actions
from bot.core.play.context import ActionContext
from bot.core.play.garage import Found
from bot.core.play.permissions import is_gm
from bot.core.play.vehicle_actions import Done, Target
from bot.core.rules.base import Refusal
from bot.core.store import channels
from bot.core.store.record_store import StoredRecord
from bot.games.nanochrome.play import crews, seating
from bot.games.nanochrome.rules import riggers
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.people import Character, Person
from bot.games.nanochrome.rules.vehicles import Sheet, Vehicle

Transfer = Literal["in", "remote", "out", "wound"]
Rigger = StoredRecord[Character] | None


def transfer(ctx: ActionContext, name: str, how: Transfer, character: str | None = None) -> Done:
    aimed, store = vehicle_actions.target(ctx, Sheet, Vehicle, name), ctx.records(Character)
    if aimed.stored and aimed.stored.channel_id and not aimed.scene:
        raise records.InPlayElsewhere(aimed.stored)
    if not aimed.stored and not aimed.scene:
        raise Refusal(
            f"The catalogue keeps no pool. Put a {aimed.vehicle.name} in the garage first, with /vehicle add."
        )
    if how in ("in", "remote"):
        rigger = records.fetch(ctx, Character, character) if character else store.in_use(ctx.member.id)
        _check_may(ctx, aimed, rigger, entering=True)
        return _enter(ctx, aimed, rigger, aboard=how == "in")
    rigger = store.get(riggers.linked(aimed.vehicle).character_id)
    _check_may(ctx, aimed, rigger, entering=False)
    vehicle, event = (riggers.transfer_out if how == "out" else riggers.take_wound)(aimed.vehicle)
    if how == "wound" and rigger:
        wounded = records.change(ctx, rigger, rigger.record.but(wounds=rigger.record.wounds + 1))
        ctx.notify(wounded, "changed")
        event = event.but(own_wounds=wounded.record.wounds)
    return vehicle_actions.record(ctx, aimed, vehicle, [event])


def _check_may(ctx: ActionContext, aimed: Target[Vehicle], rigger: Rigger, entering: bool) -> None:
    """It is for the rigger's player, the GM of a scene in this channel, or the owner of a vehicle in the garage."""
    scene, stored, me = aimed.scene, aimed.stored, ctx.member.id
    if ctx.caller.manager or any(is_gm(ctx, one) for one in ([scene] if scene else ctx.channel.state.scenes)):
        return
    if isinstance(scene, Chase) and entering:
        driver = aimed.vehicle.driver
        if scene.named(aimed.vehicle.name).side not in {one.side for one in scene.entrants if one.carries(ctx.my_seat)}:
            raise Refusal(f"{aimed.vehicle.name} is not your side's. Take a seat first, or ask the GM.")
        if scene.in_rounds and driver.seat not in (None, ctx.my_seat):
            raise Refusal(f"Another player is driving {aimed.vehicle.name} this round. Ask the GM.")
    is_theirs = rigger.owner_id == me if rigger else entering or (scene and aimed.vehicle.driver.seat == ctx.my_seat)
    if not (is_theirs or (stored and stored.owner_id == me and not scene)):
        raise Refusal("That is for the rigger's player, the vehicle's owner or the GM of a scene here.")


def _enter(ctx: ActionContext, aimed: Target[Vehicle], rigger: Rigger, aboard: bool) -> Done:
    if rigger and not rigger.record.rigger:
        raise Refusal(f"{rigger.record.name} is not a rigger. If they should be, say so with /character set rigger.")
    if rigger and (other := _vehicle_of(ctx, rigger)):
        raise Refusal(f"{rigger.record.name} has transferred into {other}, and must transfer out of that first.")
    scene, vehicle = aimed.scene, aimed.vehicle
    # A prepared scene's nameless rigger only keeps the place warm.
    stand_in = isinstance(scene, Chase) and bool(scene.prepared) and scene.named(vehicle.name).wheel_is_free
    if not scene:
        person = rigger.record.in_play(None) if rigger else Person()
        vehicle = vehicle.but(
            players=vehicle.players or (bool(rigger and rigger.in_use) and not vehicle.out_of_service)
        )
    else:
        person = crews.played_by_owner(ctx, rigger) if rigger else crews.person(ctx, ctx.member)
        present = (one for held in scene.vehicles if isinstance(held, Vehicle) for one in held.crew)
        known = next((one for one in present if (one.seat == person.seat if one.seat else one.who == person.who)), None)
        if known and isinstance(scene, Chase) and known not in vehicle.crew:
            scene = seating.without(scene, known)
        person = (known.playing(rigger.record) if rigger else known) if known else person
        vehicle = vehicle.with_crew(lambda one: person if one == known else one)
        scene = seating.for_newcomers(ctx, scene) if isinstance(scene, Chase) else scene
    vehicle, event = riggers.transfer_in(vehicle, person, aboard, rigger.id if rigger else None, stand_in)
    return vehicle_actions.record(ctx, aimed._replace(scene=scene), vehicle, [event])


def _vehicle_of(ctx: ActionContext, rigger: StoredRecord[Character]) -> str | None:
    """In the garage, here, or in any scene that their player has a seat in."""
    kept = ctx.records(Sheet).having("$.link.character_id", rigger.id)
    vehicles = [garage.as_it_stands(ctx, Found(one.record, one)).parked() for one in kept]
    for channel_id in {ctx.caller.channel_id, *channels.in_play(ctx.tx, ctx.caller.guild_id, rigger.owner_id)}:
        scenes = ctx.elsewhere(channel_id).channel.state.running
        vehicles += [one for scene in scenes for one in scene.vehicles if isinstance(one, Vehicle)]
    return next((one.name for one in vehicles if one.link and one.link.character_id == rigger.id), None)
