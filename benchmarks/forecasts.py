"""How each bundled scene goes, and how fast a forecast plays."""

import time

from bot.core.play import forecasts, scene_files
from bot.core.play.callers import NOBODY
from bot.core.play.context import Context
from bot.games import GAMES


def bundled(system):
    """Its chases."""
    return {name: one for name, one in scene_files.bundled(GAMES[system].preparing.MODEL).items() if not one.route}


def rehearsal(scene):
    return GAMES[scene.system].scene_cards.rehearsal(Context(GAMES, None, NOBODY), scene)


def tallied(scene, chases, seed=2027):
    chase, play, *_ = rehearsal(scene)
    return forecasts.play_out(play, chase, float("inf"), chases, seed)


def outlook(scene, chases):
    """The party's share of wins, the share that last 3 to 8 turns, and the turns played in a second."""
    began = time.perf_counter()
    tally = tallied(scene, chases)
    wins = tally.escaped if forecasts.party_of(rehearsal(scene).chase)[0].side == "quarry" else tally.caught
    middling = sum(count for (turn, _), count in tally.endings.items() if 3 <= turn <= 8)
    return wins / chases, middling / chases, tally.turns / (time.perf_counter() - began)


if __name__ == "__main__":
    print("| Scene | Vehicles | Party wins | Turns 3 to 8 | Turns played a second |\n|---|---|---|---|---|")
    for name, scene in (one for game in GAMES for one in bundled(game.key).items()):
        wins, middling, speed = outlook(scene, 1000)
        print(f"| {name} | {sum(one.count for one in scene.vehicles)} | {wins:.0%} | {middling:.0%} | {speed:,.0f} |")
    city = bundled("foresight")["City getaway"]
    four = rehearsal(city.but(vehicles=tuple(one if one.players else one.but(count=3) for one in city.vehicles)))
    for _ in range(3):
        began = time.perf_counter()
        tally = forecasts.forecast(four.play, four.chase)
        made = f"{tally.chases:,} chases and {tally.turns:,} turns of {len(four.chase.vehicles)} vehicles"
        print(f"A forecast played {made} in {time.perf_counter() - began:.2f} s.")
