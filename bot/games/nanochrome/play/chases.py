"""NanoChrome chases: the verdict at once, and the rolls that settle a tie."""

from collections.abc import Collection

from bot.core.play.options import one_vehicle
from bot.core.play.table import Member, Table, Waiting
from bot.core.rules.base import Event, Refusal, Seat, Via
from bot.core.rules.events import Adjusted, Began, Joined, Seated
from bot.core.rules.names import pick
from bot.core.rules.scene import Side
from bot.games.nanochrome.play.pilots import driven, pilot
from bot.games.nanochrome.rules.chase import Race, Racer, VerdictGiven, break_tie
from bot.games.nanochrome.rules.vehicles import SPEEDS, read_speed


def waiting(table: Table, race: Race) -> Waiting:
    return Waiting(frozenset(race.player(racer.driver.seat) for racer in race.to_roll()), turn=race.round)


def carry_on(table: Table, race: Race, events: list[Event], via: Via = "") -> None:
    """NPCs roll at once, and the verdict is told whenever it is new."""
    table.play(race, events, via)
    for racer in race.to_roll():
        if racer.driver.seat is None:
            race, rolled = break_tie(race, racer, table.rules.dice, table.dice)
            table.play(race, [rolled], "npc")
    old = table.earlier(race)
    same = old is not None and old.round == race.round and old.verdicts() == race.verdicts()
    if not same and not race.to_roll():
        table.tell(race, [VerdictGiven(verdicts=race.verdicts())])


def stand_in(table: Table, seats: Collection[Seat]) -> None:
    for racer in table.running(Race).to_roll():
        if racer.driver.seat in seats:
            _roll(table, racer, None, "autopilot")


def undone(table: Table) -> None:
    """There are no orders to hold."""


def redone(table: Table) -> None:
    """Nor any to release."""


def _traffic(text: str | None) -> int | None:
    return None if text in (None, "none") else read_speed(text)


def start(
    table: Table,
    quarry: str,
    pursuer: str,
    quarry_driver: Member | None = None,
    pursuer_driver: Member | None = None,
    traffic: str | None = None,
    tight_streets: bool = False,
    loaded: str | None = None,
) -> None:
    race = table.opened(Race(traffic=_traffic(traffic), tight=tight_streets))
    events: list[Event] = [Began(slot="chase")]
    entries: tuple[tuple[Side, str, Member | None], ...] = (
        ("quarry", quarry, quarry_driver),
        ("pursuers", pursuer, pursuer_driver),
    )
    for side, vehicle, driver in entries:
        heavy = loaded in (side, "both") or None
        race = race.entering(driven(table, vehicle, pilot(table, driver), race, heavy), side)
        events.append(Joined(vehicle=race.racers[-1].name, side=side))
    carry_on(table, race, events)


def add(table: Table, side: Side, vehicle: str, driver: Member | None = None, loaded: bool | None = None) -> None:
    race = table.as_gm(table.running(Race))
    race = race.entering(driven(table, vehicle, pilot(table, driver), race, loaded), side)
    carry_on(table, race, [Joined(vehicle=race.racers[-1].name, side=side)])


def named(race: Race, text: str) -> Racer:
    return pick(text, {racer.name: racer for racer in race.racers}, "vehicle in this chase")


def adjust(
    table: Table,
    vehicle: str | None = None,
    driver: Member | None = None,
    traffic: str | None = None,
    tight_streets: bool | None = None,
    loaded: bool | None = None,
) -> None:
    race = table.as_gm(table.running(Race))
    changes = []
    if traffic:
        race = race.but(traffic=_traffic(traffic))
        changes.append(("", "traffic cap", SPEEDS[race.traffic].name if race.traffic else "none"))
    if tight_streets is not None:
        race = race.but(tight=tight_streets)
        changes.append(("", "tight streets", "yes" if tight_streets else "no"))
    if (driver or loaded is not None) and not vehicle:
        raise Refusal("That setting belongs to one vehicle. Name it in the vehicle option.")
    if vehicle and loaded is not None:
        race = race.with_vehicle(racer := named(race, vehicle).but(loaded=loaded))
        changes.append((racer.name, "heavy load", "yes" if loaded else "no"))
    events: list[Event] = [
        Adjusted(subject=subject, setting=setting, value=value) for subject, setting, value in changes
    ]
    if vehicle and driver:
        race = race.with_vehicle(racer := named(race, vehicle).driven_by(pilot(table, driver)).but(total=None))
        events.append(Seated(who=racer.driver.who, vehicle=racer.name, role="driver"))
    if not events:
        raise Refusal("Give at least one thing to set.")
    carry_on(table, race, events)


def verdict_again(table: Table) -> None:
    carry_on(table, table.as_gm(table.running(Race)).afresh(), [])


def roll(table: Table, vehicle: str | None = None, roll: int | None = None) -> None:
    race = table.running(Race)
    table.allow_typed(roll, race)
    pending = [racer for racer in race.to_roll() if not vehicle or racer == named(race, vehicle)]
    if not pending:
        raise Refusal("No tie is waiting for that roll. For an obstacle, use /vehicle drive.")
    mine = [racer for racer in pending if racer.driver.seat == table.my_seat] or pending
    via = table.acting_for(race, mine[0].driver.seat, f"the driver of {mine[0].name}")
    one_vehicle(one.name for one in mine)
    _roll(table, mine[0], roll, via)


def _roll(table: Table, racer: Racer, typed: int | None, via: Via) -> None:
    race, rolled = break_tie(table.running(Race), racer, table.rules.dice, table.dice, typed)
    carry_on(table, race, [rolled], via)
