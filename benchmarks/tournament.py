"""How each NPC style fares, and how long its chases last."""

import random
from collections import Counter
from statistics import median

from bot.games.foresight.play import npc
from bot.games.foresight.play.tempers import TEMPERS
from bot.games.foresight.rules.catalogue import BOOK
from bot.games.foresight.rules.chase.maneuvering import pursue_or_flee
from bot.games.foresight.rules.chase.odds import WHOLE, crash_chance
from bot.games.foresight.rules.chase.turn import apply, decisions, legal_actions
from bot.games.foresight.rules.ratings import permitted
from tests.support.chases import chase_of, craft
from tests.support.dice import Seeded

TERRAINS = ("road", "UR", "SU", "FL/BN", "FL/LV", "UN/LV", "FL/MV", "FL/IC", "SF", "SB", "sky")
SKILLS = (10, 15, 20, 25)
MAX_TURNS = 200
WINNERS = {"escaped": "quarry", "caught": "pursuers"}


def two_vehicles(chance):
    terrain = chance.choice(TERRAINS)
    medium = {"SF": "water", "SB": "water", "sky": "air"}.get(terrain, "ground")
    able = [name for name, one in BOOK.items() if one.modes[0].moves == medium and permitted(one, terrain)]
    return terrain, able


def matches(count, seed):
    """Any two vehicles of one kind that can enter a random terrain, at a random range and skill."""
    chance = random.Random(seed)
    for _ in range(count):
        terrain, able = two_vehicles(chance)
        pcs = chance.choice(SKILLS)
        quarry, pursuer = (craft(chance.choice(able), pcs) for _ in range(2))
        yield chase_of(quarry, pursuer, range_=chance.randint(0, 5), terrain=terrain)


def is_comparable(chase):
    """Net Pur and Red within 1, PCS within 5, and neither with over a 3% chance of crashing at a bid of 2."""
    one, other = (chase.net(entrant) for entrant in chase.entrants)
    skill_gap = abs(chase[0].driver.driving_pcs - chase[1].driver.driving_pcs)
    alike = abs(one.pur - other.pur) <= 1 and abs(one.red - other.red) <= 1 and skill_gap <= 5
    return alike and crash_chance(chase, chase.entrants, 2) <= 0.03 * WHOLE


def pace_matches(count, seed, comparable):
    """From Range 2 or 3. A mismatch is any other pair that is as safe at a bid of 2."""
    chance = random.Random(seed)
    while count:
        terrain, able = two_vehicles(chance)
        quarry, pursuer = (craft(chance.choice(able), chance.choice(SKILLS)) for _ in range(2))
        chase = chase_of(quarry, pursuer, range_=chance.randint(2, 3), terrain=terrain)
        if is_comparable(chase) == comparable and crash_chance(chase, chase.entrants, 2) <= 0.03 * WHOLE:
            count -= 1
            yield chase


def played(chase, sides, style, dice):
    """The NPC plays the given sides. Any other driver never raises the bid, and always pursues or flees."""
    while not chase.over and chase.turn <= MAX_TURNS:
        decision = decisions(chase)[0]
        if decision.entrant.side in sides:
            action = npc.choose(chase, decision, TEMPERS[style])
        elif decision.kind == "maneuver":
            action = pursue_or_flee(decision.entrant)
        else:
            action = legal_actions(chase, decision)[0]
        chase, _ = apply(chase, action, dice)
    return chase


def tournament(style, chases=2000, seed=2027):
    """Each match is played twice, with the sides swapped. Both crashing, or no result, is not a win."""
    dice, results = Seeded(seed), Counter()
    for chase in matches(chases // 2, seed):
        for side in ("quarry", "pursuers"):
            won = WINNERS.get(played(chase, [side], style, dice).outcome)
            results["neither" if not won else "won" if won == side else "lost"] += 1
    return {result: results[result] / chases for result in ("won", "lost", "neither")}


def pace(style, sides, comparable=True, chases=1000, seed=2027):
    """The shares of chases by their length, and the median length."""
    dice = Seeded(seed)
    turns = [played(chase, sides, style, dice).turn for chase in pace_matches(chases, seed, comparable)]
    bands = {"turn 1": range(1, 2), "3 to 8": range(3, 9), "past 12": range(13, MAX_TURNS + 2)}
    return {name: sum(turn in band for turn in turns) / chases for name, band in bands.items()}, median(turns)


SIDES = {"Quarry": ["quarry"], "Pursuer": ["pursuers"], "Both": ["quarry", "pursuers"]}

if __name__ == "__main__":
    print("| Style | Won | Lost | Neither |\n|---|---|---|---|")
    for style in TEMPERS:
        print(f"| {style.title()} |", *(f"{share:.1%} |" for share in tournament(style).values()))
    print("\n| Style | Vehicles | NPC plays | End on turn 1 | Turns 3 to 8 | Past turn 12 | Median |")
    print("|---|---|---|---|---|---|---|")
    for style, comparable in (("steady", True), ("steady", False), ("cautious", True), ("reckless", True)):
        for name, sides in SIDES.items():
            shares, middle = pace(style, sides, comparable)
            cells = [style.title(), "Comparable" if comparable else "Mismatched", name]
            print("|", " | ".join([*cells, *(f"{share:.1%}" for share in shares.values()), f"{middle:g}"]), "|")
