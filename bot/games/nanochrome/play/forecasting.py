"""One chase of a forecast, played by the real rules. It sees nobody's choice."""

from collections.abc import Callable

from bot.core.play.forecasts import USUAL_PARTY, Tally, party_of
from bot.core.rules.dice import Dice
from bot.games.nanochrome.play import npc
from bot.games.nanochrome.play.seating import at_the_wheel
from bot.games.nanochrome.rules import moves
from bot.games.nanochrome.rules.chase import Chase, Entrant, break_tie
from bot.games.nanochrome.rules.moves import Move
from bot.games.nanochrome.rules.people import DiceChoice, Person
from bot.games.nanochrome.rules.rounds import actors, play_round

Player = Callable[[Chase, Entrant, Person], Move]


def with_a_party(chase: Chase) -> Chase:
    """If nobody has a seat yet, the usual table takes the open wheels, and the rest go where there is room."""
    if any(one.carries_members for one in chase.entrants):
        return chase
    party = [one.id for one in party_of(chase)]
    for place in range(USUAL_PARTY):
        with_room = [chase[one] for one in party if chase[one].free_places > 0]
        if place < len(party):
            entrant = chase[party[place]]
            driver = entrant.driver.but(seat=place + 1, weapon=entrant.driver.weapon or entrant.spare_weapon)
            chase = chase.with_vehicle(at_the_wheel(entrant.but(driver=driver), driver))
        elif with_room:
            chase = chase.with_vehicle(with_room[0].carrying(Person(seat=place + 1, weapon=with_room[0].spare_weapon)))
    return chase.numbered()


def assumed(chase: Chase, entrant: Entrant, person: Person) -> Move:
    """Players act as NPCs do, except that riders try a stunt if one would change how it stands, and guide if idle."""
    usual = npc.choose(chase, entrant, person)
    if moves.drives(entrant, person):
        return usual
    after_a_stunt = chase.with_vehicle(entrant.but(stunt=moves.Terms().gain))
    if not moves.why_not(chase, entrant, person, Move("stunt")) and after_a_stunt.winner() != chase.winner():
        return Move("stunt")
    return usual if usual.deed == "shoot" else Move("guide")


def play_once(start: Chase, dice: Dice, tally: Tally, choice: DiceChoice, player: Player = assumed) -> None:
    chase = start
    while chase.in_rounds:
        chosen = {one.id: (player if one.seat else npc.choose)(chase, entrant, one) for entrant, one in actors(chase)}
        chase, _ = play_round(chase, chosen, choice, dice)
    for entrant in chase.to_roll():
        chase, _ = break_tie(chase, entrant, choice, dice)
    party = [one for one in start.entrants if one.carries_members]
    players = [(person, chase.aboard(person.id)[1]) for one in party for person in one.crew if person.seat]
    tally.endings[max(start.turn, chase.turn - 1), chase.winner() == "quarry"] += 1
    tally.caught += chase.winner() == "pursuers"
    tally.turns += chase.turn - start.turn
    tally.crashed += any(chase[one.id].out and not one.out for one in party)
    tally.hurt += any(after.lost > before.lost for before, after in players)
    tally.killed += any(before.able and not after.able for before, after in players)
