import pytest

from benchmarks.tournament import SIDES, pace
from bot.games.foresight.play import npc
from bot.games.foresight.play.tempers import TEMPERS
from bot.games.foresight.rules.chase.maneuvering import Quit
from bot.games.foresight.rules.chase.turn import decisions
from tests.support.chases import CAR, at_bid, chase_of, craft


@pytest.mark.parametrize("sides", SIDES.values())
def test_a_steady_npc_builds_a_chase_of_three_to_eight_turns(sides):
    shares, _ = pace("steady", sides, chases=500)
    assert (shares["turn 1"] <= 0.05, shares["3 to 8"] >= 0.8, shares["past 12"] <= 0.05) == (True, True, True)


def test_cautious_chases_are_long_and_reckless_ones_short():
    cautious, steady, reckless = (pace(style, SIDES["Both"], chases=100)[1] for style in TEMPERS)
    assert cautious > steady > reckless


def test_only_a_reckless_npc_goes_on_when_it_is_hopeless():
    chase = at_bid(chase_of(craft(CAR, 40), craft(CAR, 10), range_=5, turn=4), -3, first="pursuers")
    quits = [isinstance(npc.choose(chase, decisions(chase)[0], temper), Quit) for temper in TEMPERS.values()]
    assert quits == [True, True, False]
