"""Time passing for a party and its quarry, who share one route and one clock (R19)."""

from fractions import Fraction

from bot.core.rules.base import Event
from bot.core.rules.dice import Dice
from bot.core.rules.events import Rested
from bot.core.rules.route import length
from bot.games.foresight.rules.journey.events import PursuitChanged
from bot.games.foresight.rules.journey.legs import mishap, roll_leg
from bot.games.foresight.rules.journey.speeds import spells
from bot.games.foresight.rules.journey.state import REST_HOURS, Journey, Party
from bot.games.foresight.rules.scales import WITHIN_SIGHT, scale_for


def km_at_range(journey: Journey, range_: int) -> Fraction:
    return Fraction(scale_for(party.moves for party in journey.vehicles).metres[range_], 1000)


def resting(party: Party, hours: Fraction) -> Party:
    return party.but(ahead=(party.standstill(hours, then="refreshed"),))


def pass_time(journey: Journey, dice: Dice, told: list[Event]) -> Journey:
    """Play out all that lies ahead of the party, unless it sights the quarry first."""
    while journey.party.ahead:
        party, quarry = journey.party, journey.quarry
        hours = party.ahead[0].hours
        if quarry:
            quarry = _with_plan(journey, quarry, hours, dice, told)
            hours = min(hours, quarry.ahead[0].hours)
            closing = party.ahead[0].speed - quarry.ahead[0].speed
            if closing > 0:
                hours = min(
                    hours,
                    max(Fraction(), quarry.km - party.km - km_at_range(journey, WITHIN_SIGHT)) / closing,
                )
            quarry = _advance(quarry, hours, dice, told)
        journey = journey.but(party=_advance(party, hours, dice, told), quarry=quarry, clock=journey.clock + hours)
        journey = watch_quarry(journey, told)
    return journey


def watch_quarry(journey: Journey, told: list[Event]) -> Journey:
    party, quarry = journey.party, journey.quarry
    if not quarry:
        return journey
    gap = quarry.km - party.km
    if gap <= km_at_range(journey, WITHIN_SIGHT):
        told.append(PursuitChanged(quarry=quarry.name, how="closed", gap=gap))
        return journey.but(contact=True, party=party.but(ahead=()), quarry=quarry.but(ahead=()))
    if quarry.km >= length(journey.route):
        told.append(PursuitChanged(quarry=quarry.name, how="got away", gap=gap))
        return journey.but(quarry=None, departed=quarry)
    return journey


def _with_plan(journey: Journey, quarry: Party, hours: Fraction, dice: Dice, told: list[Event]) -> Party:
    """R39: a quarry that rolls its own legs rests when it must, and stays where a mishap stops it."""
    if quarry.ahead:
        return quarry
    if quarry.halt or not quarry.driver.able or quarry.steady == 0:
        return quarry.but(ahead=(quarry.standstill(hours),))
    if speed := quarry.steady:
        steady = next(spells(quarry, journey.route, lambda *_: speed, None))
        return quarry.but(ahead=(steady.but(at_wheel=False),))
    if not quarry.hours_left:
        told.append(Rested(vehicle=quarry.name, hours=Fraction(REST_HOURS)))
        return resting(quarry, Fraction(REST_HOURS))
    quarry, rolled = roll_leg(journey, quarry, quarry.hasty, dice)
    told += rolled
    return quarry


def _advance(party: Party, hours: Fraction, dice: Dice, told: list[Event]) -> Party:
    spell, *later = party.ahead
    done = hours == spell.hours
    crew = []
    for person in party.crew:
        if spell.at_wheel and party.specs.on_foot:
            person = person.tired_by(hours * party.fatigue_rate(person.load))
        if done and spell.then == "refreshed":
            person = person.but(hours_driven=Fraction(), fatigue_spent=Fraction())
        elif person.role != "driver" and not party.specs.on_foot:  # R17
            off = person.hours_off + hours
            person = person.but(hours_off=off, hours_driven=Fraction() if off >= REST_HOURS else person.hours_driven)
        elif spell.at_wheel:
            person = person.but(hours_driven=person.hours_driven + hours, hours_off=Fraction())
        crew.append(person)
    ahead = later if done else [spell.but(hours=spell.hours - hours), *later]
    party = party.but(km=party.km + spell.speed * hours, terrain=spell.terrain, crew=tuple(crew), ahead=tuple(ahead))
    if done and spell.then == "mishap":
        party, rolled = mishap(party, dice)
        told += rolled
    return party
