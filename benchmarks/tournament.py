"""How each NPC style fares against a driver who never raises the bid and always pursues or flees."""

import random
from collections import Counter

from bot.games.foresight.play import npc
from bot.games.foresight.rules.catalogue import VEHICLES
from bot.games.foresight.rules.chase.maneuvering import pursue_or_flee
from bot.games.foresight.rules.chase.turn import apply, decisions, legal_actions
from bot.games.foresight.rules.ratings import permitted
from tests.support.chases import chase_of, craft
from tests.support.dice import Seeded

TERRAINS = ("road", "UR", "SU", "FL/BN", "FL/LV", "UN/LV", "FL/MV", "FL/IC", "SF", "SB", "sky")
MAX_TURNS = 200
WINNERS = {"escaped": "quarry", "caught": "pursuers"}


def matches(count, seed):
    """Any two vehicles of one kind that can enter a random terrain, at a random range and skill."""
    chance = random.Random(seed)
    for _ in range(count):
        terrain = chance.choice(TERRAINS)
        medium = {"SF": "water", "SB": "water", "sky": "air"}.get(terrain, "ground")
        able = [name for name, one in VEHICLES.items() if one.modes[0].moves == medium and permitted(one, terrain)]
        pcs = chance.choice((10, 15, 20, 25))
        quarry, pursuer = (craft(chance.choice(able), pcs) for _ in range(2))
        yield chase_of(quarry, pursuer, range_=chance.randint(0, 5), terrain=terrain)


def winner(chase, side, style, dice):
    while not chase.over and chase.turn <= MAX_TURNS:
        decision = decisions(chase)[0]
        if decision.entrant.side == side:
            action = npc.choose(chase, decision, style)
        else:
            action = (
                pursue_or_flee(decision.entrant) if decision.kind == "maneuver" else legal_actions(chase, decision)[0]
            )
        chase, _ = apply(chase, action, dice)
    return WINNERS.get(chase.outcome)


def tournament(style, chases=2000, seed=2027):
    """Each match is played twice, with the sides swapped. Both crashing, or no result, is not a win."""
    dice, results = Seeded(seed), Counter()
    for chase in matches(chases // 2, seed):
        for side in ("quarry", "pursuers"):
            won = winner(chase, side, style, dice)
            results["neither" if not won else "won" if won == side else "lost"] += 1
    return {result: results[result] / chases for result in ("won", "lost", "neither")}


if __name__ == "__main__":
    for style in npc.TEMPERS:
        print(f"{style:9}", "  ".join(f"{result} {share:.1%}" for result, share in tournament(style).items()))
