"""A long pursuit: the quarry's head start, the chase when the gap closes, and the road after it."""

from fractions import Fraction

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.events import Began
from bot.core.rules.names import unique
from bot.core.rules.route import length
from bot.games.foresight.rules.chase.gm import enter
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.journey.clock import km_at_range, watch_quarry
from bot.games.foresight.rules.journey.events import PursuitChanged
from bot.games.foresight.rules.journey.gm import check_free
from bot.games.foresight.rules.journey.moves import Moved, arrive_if_there, placed
from bot.games.foresight.rules.journey.state import Journey, Party
from bot.games.foresight.rules.scales import LOST, WITHIN_SIGHT
from bot.games.foresight.rules.vehicle import Vehicle


def pursue(journey: Journey, vehicle: Vehicle, lead: Fraction, steady: Fraction | None, hasty: bool) -> Moved:
    check_free(journey)
    if lead >= journey.km_left:
        raise Refusal("With that head start the quarry is already at the end of the route.")
    if hasty and (vehicle.specs.on_foot or steady is not None):
        raise Refusal("Only a quarry that rolls its own legs in a vehicle can be hasty.")
    driver = vehicle.driver.but(id=journey.people + 1)
    vehicle = vehicle.but(name=unique(vehicle.name, [journey.party.name]), crew=(driver,))
    quarry = placed(vehicle, journey.route, journey.party.km + lead).but(steady=steady, hasty=hasty)
    told: list[Event] = [PursuitChanged(quarry=quarry.name, how="began", gap=lead)]
    return watch_quarry(journey.but(quarry=quarry, people=driver.id), told), told


def _sighted(journey: Journey) -> Party:
    if journey.need != "contact" or not journey.quarry:
        raise Refusal("The chase is already on." if journey.chasing else "No quarry is in sight.")
    return journey.quarry


def begin_chase(journey: Journey, dice: Dice) -> tuple[Journey, Run]:
    """R19: at range 5, with the same vehicles, people, damage and terrain."""
    quarry = _sighted(journey)
    if quarry.halt or not quarry.driver.able:
        raise Refusal(f"{quarry.name} has stopped and cannot run, so there is nothing to chase. End the pursuit.")
    run = Run(Chase(terrain=quarry.terrain, people=journey.people), dice, [Began(slot="chase")])
    enter(run, quarry, "quarry", WITHIN_SIGHT, quarry.terrain)
    enter(run, journey.party, "pursuers", WITHIN_SIGHT, journey.party.terrain)
    return journey.but(chasing=True), run


def let_go(journey: Journey) -> Moved:
    quarry = _sighted(journey)
    told: list[Event] = [PursuitChanged(quarry=quarry.name, how="let go", gap=quarry.km - journey.party.km)]
    return arrive_if_there(journey.but(quarry=None, departed=quarry, contact=False), told)


def after_chase(journey: Journey, chase: Chase) -> Moved:
    """R39: a quarry that is still running goes on from the distance of range 6."""
    assert journey.quarry
    fled, pursued = chase.entrants[:2]
    party, quarry = _back(journey.party, pursued), _back(journey.quarry, fled)
    journey = journey.but(party=party, quarry=quarry, contact=False, chasing=False, people=chase.people)
    gap = km_at_range(journey, LOST - 1)
    told: list[Event] = []
    if fled.out not in (None, "escaped"):
        told.append(PursuitChanged(quarry=quarry.name, how="caught", gap=Fraction()))
        journey = journey.but(quarry=None, departed=quarry)
    elif party.km + gap >= length(journey.route):
        told.append(PursuitChanged(quarry=quarry.name, how="got away", gap=gap))
        journey = journey.but(quarry=None, departed=quarry)
    else:
        told.append(PursuitChanged(quarry=quarry.name, how="resumed", gap=gap))
        journey = journey.but(quarry=quarry.but(km=party.km + gap))
    return arrive_if_there(journey, told)


def _back(party: Party, entrant: Entrant) -> Party:
    # On foot only the leader ran.
    waited = [one for one in party.crew[1:] if party.specs.on_foot and one.id != entrant.driver.id]
    party = party.but(hull=entrant.hull, crew=(*entrant.crew, *waited)).out_of_the_chase()
    if party.specs.on_foot or not (entrant.out == "crashed" or entrant.damage.disabled):
        return party
    return party.broken_down()
