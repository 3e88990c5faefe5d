"""Whether a slower NanoChrome party has a chance, and whether its choices matter."""

from functools import partial

from bot.core.play import forecasts
from bot.core.rules.fields import read_nested
from bot.games.nanochrome.play import forecasting, npc
from bot.games.nanochrome.rules import moves
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.moves import Move
from bot.games.nanochrome.rules.prepared import Prepared

GUNMEN = [{"name": name, "weapon": "pistol"} for name in ("One", "Two")]
VAN_AGAINST_CAR = {
    "name": "Four in a Van, against a Road Car with two gunmen",
    "vehicles": [
        {"name": "Van", "side": "quarry", "players": True, "weapon": "pistol"},
        {"name": "Road Car", "side": "pursuers", "crew": GUNMEN},
    ],
}


def sitting_tight(chase, entrant, person):
    return Move("sit-tight")


def shooting(chase, entrant, person):
    return Move("evade") if moves.drives(entrant, person) else npc.choose(chase, entrant, person)


def ramming_too(chase, entrant, person):
    return (
        Move("ram", chase.running("pursuers")[0].id)
        if moves.drives(entrant, person)
        else shooting(chase, entrant, person)
    )


def stunts_and_guiding(chase, entrant, person):
    if entrant.stunt is None:
        return Move("stunt")
    return Move("sit-tight" if entrant.guided else "evade") if moves.drives(entrant, person) else Move("guide")


def outlook(player, chases):
    """The party's share of wins, and the share of chases that reach their last round."""
    chase = forecasting.with_a_party(read_nested(Prepared, VAN_AGAINST_CAR).set_up(Chase())[0])
    play = partial(forecasting.play_once, choice="3d6", player=player)
    tally = forecasts.play_out(play, chase, float("inf"), chases, seed=2027)
    lasted = sum(count for (last, _), count in tally.endings.items() if last == chase.rounds)
    return tally.escaped / chases, lasted / chases


if __name__ == "__main__":
    print("| The party plays by | It wins | Reach round 3 |\n|---|---|---|")
    for player in (sitting_tight, shooting, ramming_too, stunts_and_guiding):
        wins, lasted = outlook(player, 2000)
        print(f"| {player.__name__.replace('_', ' ').capitalize()} | {wins:.0%} | {lasted:.0%} |")
