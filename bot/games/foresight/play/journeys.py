"""ForeSight journeys, for travellers and their GM."""

from fractions import Fraction
from typing import Literal

from bot.core.play import characters, garage, loans
from bot.core.play.table import Member, Table, Waiting
from bot.core.rules.base import Event, Refusal, Via
from bot.core.rules.events import Adjusted
from bot.core.rules.route import read_distance, read_route
from bot.games.foresight.play import crews
from bot.games.foresight.rules.catalogue import Design
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.craft import Craft
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.journey import estimate as estimates
from bot.games.foresight.rules.journey import gm, moves, pursuit
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Party
from bot.games.foresight.rules.people import Character, Person, Role, Skill
from bot.games.foresight.rules.terrain import read_terrain


def waiting(table: Table, journey: Journey) -> Waiting:
    if journey.need == "chase":
        return Waiting()
    drivers_call = journey.need in ("leg", "rest", "landing", "contact")
    return Waiting(frozenset([journey.player(journey.party.driver.seat) if drivers_call else journey.gm]))


def carry_on(table: Table, journey: Journey, events: list[Event], via: Via = "") -> None:
    if journey.over and journey.chasing:
        raise Refusal("This journey's chase is still on. End that first, with /chase gm end.")
    journey, events = moves.arrive_if_there(journey, events)
    table.play(journey.but(moves=journey.moves + 1), events, via)


def after_chase(table: Table, chase: Chase) -> None:
    if isinstance(journey := table.state.journey, Journey) and journey.chasing:
        carry_on(table, *pursuit.after_chase(journey, chase))


def _at_pace(party: Party, pace: str | None) -> Party:
    if pace and not party.vehicle.on_foot:
        raise Refusal("A pace is for someone on foot or swimming. In a vehicle, choose hasty instead.")
    return party.but(pace=pace) if pace else party


def _begun(craft: Craft, route: str, willpower: int | None, pace: str | None) -> moves.Moved:
    if willpower:
        craft = craft.with_person(craft.driver.but(willpower=willpower))
    journey, events = moves.begin(craft, read_route(route, read_terrain))
    return journey.but(party=_at_pace(journey.party, pace)), events


def estimate(
    table: Table,
    vehicle: str,
    route: str,
    skill: int | None = None,
    willpower: int | None = None,
    pace: str | None = None,
) -> estimates.Estimate:
    character = characters.current(table, Character, table.caller.member)
    driver = (character.in_play(None) if character else Person()).but(driving_pcs=skill)
    craft = garage.find(table, Design, vehicle).sheet.parked().but(crew=(driver,))
    return estimates.estimate(_begun(craft, route, willpower, pace)[0])


def start(
    table: Table,
    vehicle: str,
    route: str,
    skill: int | None = None,
    willpower: int | None = None,
    navigator: Member | None = None,
    navigation: int | None = None,
    driver: Member | None = None,
    pace: str | None = None,
) -> None:
    craft = crews.crewed(table, vehicle, crews.person(table, driver or table.caller.member), skill)
    journey, events = _begun(craft, route, willpower, pace)
    journey = table.opened(journey)
    if navigator or navigation:
        guide = crews.aboard(table, journey.party.crew, navigator, None) if navigator else journey.party.driver
        guide = guide or crews.person(table, navigator).but(role="passenger")
        if navigation:
            guide = guide.but(skills={**guide.skills, "Navigation": Skill(pcs=navigation)})
        journey, _ = moves.seat(journey, guide)
        journey = journey.but(navigator=guide.id or journey.people)
    carry_on(table, journey, events)


def _as_driver(table: Table) -> tuple[Journey, Via]:
    journey = table.running(Journey)
    return journey, table.acting_for(journey, journey.party.driver.seat, "the driver")


def leg(
    table: Table,
    hasty: bool = False,
    roll: int | None = None,
    onward: bool = False,
    pace: str | None = None,
    mode: str | None = None,
) -> None:
    journey, via = _as_driver(table)
    table.allow_typed(roll, journey)
    party = _at_pace(journey.party, pace)
    if mode:
        party = party.but(mode=party.mode_named(mode))
    go = moves.onward if onward else moves.leg
    carry_on(table, *go(journey.but(party=party), hasty, table.dice, roll), via)


def set_pace(table: Table, pace: str) -> None:
    journey, via = _as_driver(table)
    told: list[Event] = [Adjusted(subject=journey.party.name, setting="pace", value=pace)]
    carry_on(table, journey.but(party=_at_pace(journey.party, pace)), told, via)


def rest(table: Table, hours: Fraction | None = None) -> None:
    journey, via = _as_driver(table)
    if hours not in (None, REST_HOURS) and not table.is_gm(journey):
        raise Refusal(f"A rest is {REST_HOURS} hours unless the GM says otherwise. Leave hours out.")
    carry_on(table, *moves.rest(journey, table.dice, hours or Fraction(REST_HOURS)), via)


def change_driver(table: Table, member: Member | None = None, npc: str | None = None, skill: int | None = None) -> None:
    journey = table.running(Journey)
    member = member or (None if npc else table.caller.member)
    person = crews.aboard(table, journey.party.crew, member, npc) or crews.person(table, member, npc)
    take_wheel(table, person.but(driving_pcs=skill) if skill else person)


def take_wheel(table: Table, person: Person) -> None:
    """The driver or the GM can hand the wheel to anyone, and a passenger can take it."""
    journey = table.running(Journey)
    if not (person.id and person.seat and person.seat == table.my_seat):
        _as_driver(table)
    if person == journey.party.driver:
        raise Refusal("They are already driving. Name the relief driver.")
    carry_on(table, *moves.seat(journey, person.but(role="driver")))


def seat(table: Table, member: Member | None, npc: str | None, role: Role | Literal["navigator"]) -> None:
    journey = _as_gm(table)
    if not member and not npc:
        raise Refusal("Who takes that seat? Name a member or an NPC.")
    person = crews.aboard(table, journey.party.crew, member, npc) or crews.person(table, member, npc).but(
        role="passenger"
    )
    journey, events = moves.seat(journey, person if role == "navigator" else person.but(role=role))
    if role == "navigator":
        journey, events = journey.but(navigator=person.id or journey.people), [events[0].but(role=role)]
    carry_on(table, journey, events)


def _as_gm(table: Table) -> Journey:
    return table.as_gm(table.running(Journey))


def reroute(table: Table, route: str | None = None, familiar: bool | None = None) -> None:
    journey = _as_gm(table)
    if route is None and familiar is None:
        raise Refusal("Give the route ahead, or say whether the country is familiar.")
    journey, events = gm.reroute(journey, read_route(route, read_terrain)) if route else (journey, [])
    if familiar is not None:
        journey = journey.but(navigator=None if familiar else journey.navigator or journey.party.driver.id)
        events.append(Adjusted(subject="", setting="country", value="familiar" if familiar else "unfamiliar"))
    carry_on(table, journey, events)


def swap(table: Table, vehicle: str) -> None:
    journey = _as_gm(table)
    carry_on(table, *gm.swap(journey, loans.borrow(table, Design, Craft, vehicle, journey)))


def delay(table: Table, hours: Fraction, which: Literal["last", "new", "future"] | None = None) -> None:
    journey = _as_gm(table)
    if which == "future":
        told = Adjusted(subject="", setting="delays from now on", value=f"{float(hours):g} h" if hours else "a D5")
        return carry_on(table, journey.but(delay_hours=hours or None), [told])
    resizing = which == "last" or (not which and journey.last_delay is not None)
    return carry_on(table, *(gm.resize_delay if resizing else gm.delay)(journey, hours, table.dice))


def repair(table: Table, hours: Fraction, leaving: Status = "unharmed") -> None:
    carry_on(table, *gm.repair(_as_gm(table), hours, leaving, table.dice))


def land(table: Table, roll: int | None) -> None:
    carry_on(table, *gm.land(_as_gm(table), table.dice, roll))


def pursue(
    table: Table,
    vehicle: str,
    lead: str,
    speed: Fraction | None,
    hasty: bool,
    driver: Member | None,
    skill: int | None,
) -> None:
    journey = _as_gm(table)
    craft = crews.crewed(table, vehicle, crews.person(table, driver), skill, journey)
    carry_on(table, *pursuit.pursue(journey, craft, read_distance(lead), speed, hasty))


def let_go(table: Table) -> None:
    journey, via = _as_driver(table)
    carry_on(table, *pursuit.let_go(journey), via)
