"""Starting a chase, and the GM's changes to one."""

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions
from bot.core.play.permissions import as_gm, opened
from bot.core.rules.base import Event, Refusal
from bot.core.rules.events import Began, Joined
from bot.core.rules.names import find, narration
from bot.core.rules.scene import Side
from bot.games.nanochrome.play import choices, crews, seating
from bot.games.nanochrome.play.chases import carry_on
from bot.games.nanochrome.play.options import ChaseAdd, ChaseSet, ChaseStart, Obstacle
from bot.games.nanochrome.rules.chase import Chase, Place
from bot.games.nanochrome.rules.events import EscortJoined, LoadSet, ObstacleSet, RoundsSet, StreetsSet, TrafficSet
from bot.games.nanochrome.rules.journey import Journey
from bot.games.nanochrome.rules.people import DIFFICULTY
from bot.games.nanochrome.rules.round_events import PlaceEntered
from bot.games.nanochrome.rules.rounds import open_round
from bot.games.nanochrome.rules.vehicles import read_speed


def _traffic(text: str | None) -> int | None:
    return None if text in (None, "none") else read_speed(text)


def _enter(
    ctx: ActionContext, chase: Chase, side: Side, name: str, driver: Member | None, loaded: bool | None
) -> Chase:
    """The vehicle of this channel's journey comes with its damage and its people."""
    journey = ctx.channel.state.journey
    travelling = {journey.party.name: journey.party} if isinstance(journey, Journey) and not journey.over else {}
    if (vehicle := find(name, travelling)) and not any(one.from_journey for one in chase.entrants):
        if driver and not vehicle.link:
            vehicle = vehicle.driven_by(crews.aboard(ctx, vehicle, driver) or crews.person(ctx, driver))
        from_journey = True
    else:
        vehicle, from_journey = crews.driven(ctx, name, crews.person(ctx, driver), chase), False
    chase = chase.entering(vehicle if loaded is None else vehicle.but(loaded=loaded), side)
    return chase.with_vehicle(chase.entrants[-1].but(from_journey=from_journey))


def start(
    ctx: ActionContext,
    *,
    quarry: str,
    pursuer: str,
    quarry_driver: Member | None,
    pursuer_driver: Member | None,
    options: GameOptions,
) -> None:
    own = options.of(ChaseStart)
    chase = Chase(traffic=_traffic(own.traffic), tight=bool(own.tight_streets))
    chase = opened(ctx, chase.but(title=narration(own.title), about=narration(own.about)))
    chase = _enter(ctx, chase, "quarry", quarry, quarry_driver, own.loaded in ("quarry", "both") or None)
    chase = _enter(ctx, chase, "pursuers", pursuer, pursuer_driver, own.loaded in ("pursuers", "both") or None)
    events: list[Event] = [Began(slot="chase"), *(Joined(vehicle=one.name, side=one.side) for one in chase.entrants)]
    if own.rounds:
        chase, opening = _in_rounds(chase, own.rounds)
        events += opening
    carry_on(ctx, chase, events)


def _in_rounds(chase: Chase, rounds: int) -> tuple[Chase, list[Event]]:
    if not chase.contested:
        raise Refusal("A side has no vehicle running, so there are no rounds to play. Repair one, or seat a driver.")
    if chase.in_rounds:
        return chase.but(rounds=rounds), []
    if rounds < chase.turn:
        raise Refusal(f"{chase.turn - 1} rounds have been played. Give more than that.")
    nobody_drives = not any(one.driver.seat for one in chase.entrants)
    return open_round(chase.afresh().but(rounds=rounds, lobby=nobody_drives and chase.turn == 1))


def play_out(ctx: ActionContext, rounds: int) -> None:
    chase, opening = _in_rounds(as_gm(ctx, ctx.running(Chase)), rounds)
    carry_on(ctx, chase, [RoundsSet(rounds=rounds), *opening])


def add(ctx: ActionContext, *, side: Side, vehicle: str, driver: Member | None, options: GameOptions) -> None:
    own = options.of(ChaseAdd)
    chase = _enter(ctx, seating.for_newcomers(ctx, as_gm(ctx, ctx.running(Chase))), side, vehicle, driver, own.loaded)
    entrant = chase.entrants[-1].but(escort=bool(own.escort))
    event = EscortJoined(vehicle=entrant.name) if own.escort else Joined(vehicle=entrant.name, side=side)
    carry_on(ctx, chase.with_vehicle(entrant), [event])


def adjust(ctx: ActionContext, *, vehicle: str | None, driver: Member | None, options: GameOptions) -> None:
    """The GM overrides something, for the whole chase or for one vehicle."""
    chase, own = as_gm(ctx, ctx.running(Chase)), options.of(ChaseSet)
    events: list[Event] = []
    if own.traffic:
        chase = chase.but(traffic=_traffic(own.traffic))
        events.append(TrafficSet(speed=chase.traffic))
    if own.tight_streets is not None:
        chase = chase.but(tight=own.tight_streets)
        events.append(StreetsSet(tight=own.tight_streets))
    if (driver or own.loaded is not None) and not vehicle:
        raise Refusal("That setting belongs to one vehicle. Name it in the vehicle option.")
    if vehicle and own.loaded is not None:
        entrant = chase.named(vehicle).but(loaded=own.loaded)
        chase = chase.with_vehicle(entrant)
        events.append(LoadSet(vehicle=entrant.name, loaded=own.loaded))
    if vehicle and driver:
        chase, seated = seating.placed(ctx, chase, chase.named(vehicle).id, driver, None, wheel=True)
        events.append(seated)
    if own.rounds:
        chase, opening = _in_rounds(chase, own.rounds)
        events += [RoundsSet(rounds=own.rounds), *opening]
    if not events:
        raise Refusal("Give at least one thing to set.")
    carry_on(ctx, chase, events)


def _within(ctx: ActionContext, place: Place | None, obstacle: Place) -> Place:
    """The round keeps its place, and has one obstacle."""
    if not place:
        return obstacle
    if place.difficulty:
        ctx.output.asides.append(f"A round has one obstacle, so this replaces the one at {place.name}.")
    return obstacle.but(name=f"{place.name}: {obstacle.name}"[:200], about=place.about)


def hazard(ctx: ActionContext, *, say: str | None, options: GameOptions) -> None:
    """An obstacle for this round or, if anyone has chosen without knowing of it, for the next."""
    chase, own = as_gm(ctx, ctx.running(Chase)), options.of(Obstacle)
    if not chase.in_rounds:
        raise Refusal("An obstacle belongs to a round. Press Play it out, or roll for one with /vehicle drive.")
    place = Place(name=narration(say) or "An obstacle", difficulty=own.difficulty or DIFFICULTY)
    place = place.but(speed=read_speed(own.speed)) if own.speed else place
    if not any(one.turn == chase.turn and one.covers(chase.turn) for one in choices.load(ctx, chase).values()):
        place = _within(ctx, chase.place, place)
        carry_on(ctx, chase.but(place=place), [PlaceEntered(place=place)])
    elif chase.turn == chase.rounds:
        raise Refusal("Somebody has chosen already, and this is the last round. Add one with /chase gm set rounds.")
    else:
        place = _within(ctx, chase.ahead[0] if chase.ahead else None, place)
        carry_on(ctx, chase.but(ahead=(place, *chase.ahead[1:])), [ObstacleSet(place=place)])
