"""How each bundled scene goes, and how fast a forecast plays."""

import time

from bot.games.foresight.play import forecasting, scene_files
from bot.games.foresight.rules.chase.state import Switches


def crewed(scene):
    return forecasting.with_a_party(scene.rehearsed(Switches()))


def outlook(scene, chases):
    """The party's share of wins, the share that last 3 to 8 turns, and the turns played in a second."""
    chase, began = crewed(scene), time.perf_counter()
    tally = forecasting.play_out(chase, float("inf"), chases, seed=2027)
    wins = tally.escaped if forecasting.party_of(chase)[0].side == "quarry" else tally.caught
    middling = sum(count for (turn, _), count in tally.endings.items() if 3 <= turn <= 8)
    return wins / chases, middling / chases, tally.turns / (time.perf_counter() - began)


if __name__ == "__main__":
    print("| Scene | Vehicles | Party wins | Turns 3 to 8 | Turns played a second |\n|---|---|---|---|---|")
    for name, scene in scene_files.bundled().items():
        wins, middling, speed = outlook(scene, 1000)
        print(f"| {name} | {sum(one.count for one in scene.vehicles)} | {wins:.0%} | {middling:.0%} | {speed:,.0f} |")

    city = scene_files.bundled()["City getaway"]
    four = crewed(city.but(vehicles=tuple(one if one.players else one.but(count=3) for one in city.vehicles)))
    for _ in range(3):
        began = time.perf_counter()
        tally = forecasting.forecast(four)
        played = f"{tally.chases:,} chases and {tally.turns:,} turns of {len(four.entrants)} vehicles"
        print(f"A forecast played {played} in {time.perf_counter() - began:.2f} s.")
