"""NanoChrome's rounds (H5). Unless dice are queued every die shows 3, so a default roll is 12, or 9 on the move."""

import pytest

from benchmarks import rounds
from benchmarks.forecasts import bundled, tallied
from tests.support.game import offers, words

INITIATIVE = (6, 6, 6, 5, 5, 5, 4, 4, 4)
"""For three people, in the order that they are seated."""


@pytest.fixture
async def party(nano):
    """Ann drives a Van with Cy, who has a pistol, and an NPC chases them in a Road Car."""
    await nano.do(nano.cy, "character set", name="Gun", weapon="pistol")
    await nano.start("van", "road car", pursuer_driver=None, rounds=3)
    await nano.press(nano.cy, "Hop in")
    return nano


async def test_a_round_is_one_visit_each_and_secret_until_all_have_chosen(party):
    assert "Road Car is gaining on Van" in party.text
    panel = await party.press(party.cy, "My move")
    assert {"Shoot Road Car · 50% (26%)", "Guide · 84%", "Stunt… · 38%"} <= offers(panel).keys()
    await party.press(party.cy, "Shoot Road Car", panel)
    assert ("ready ✓" in party.text, "Shoot" in party.text, party.dice.thrown) == (True, False, [])
    assert "one action each" in await party.refused(party.cy, "vehicle shoot", name="road car")
    party.dice.queue(*INITIATIVE, 1, 1, 1, 4, 4, 4, 4, 4, 3)
    await party.do(party.ann, "chase act", action="ram")
    # The NPC's evasion fails first. The Van is the larger, so only the Road Car is hurt by the ram.
    assert party.text.index("Van rams Road Car") < party.text.index("Gun fires the pistol at Road Car, and hits")
    chase = (await party.state()).chase
    assert ([one.taken for one in chase.entrants], chase.turn, party.pinged) == ([0, 2], 2, {party.ann.id, party.cy.id})


async def test_evading_adds_to_defence_for_its_round_only(party):
    await party.do(party.cy, "chase act", action="shoot")
    await party.do(party.ann, "chase act", action="sit-tight")
    assert "against defence 13" in party.text
    assert "Shoot Road Car · 50% (26%)" in offers(await party.press(party.cy, "My move"))


async def test_a_stunt_and_a_guide_win_the_verdict(party):
    await party.do(party.gm, "chase gm set", rounds=1)
    await party.do(party.ann, "chase act", action="stunt", say="Through the car wash")
    await party.do(party.gm, "chase gm trick", modifier=3)
    await party.do(party.cy, "chase act", action="guide")
    assert "Van and Road Car tie at fast" in party.text
    await party.press(party.ann, "Roll for Van")
    assert "The chase is over" in party.text
    assert "Gun (Cy, 20 of 20 HP)" in party.text
    assert "## Round 1" in (await party.file(await party.press(party.cy, "Log"))).decode()


async def test_an_obstacle_costs_the_drivers_action_and_a_standing_choice_avoids_it(party):
    await party.do(party.ann, "chase act", action="evade", standing=True)
    await party.do(party.gm, "chase gm hazard", say="A tram", difficulty=13, speed="average")
    assert "Next round: A tram" in party.text
    await party.do(party.cy, "chase act", action="sit-tight")
    assert "difficulty 13), or take 2 wounds" in party.text
    await party.press(party.cy, "Same again")
    assert "Van meets the obstacle, and hits it. Van takes 2 wounds" in party.text


async def test_a_driver_who_is_shot_down_is_relieved(party):
    await party.do(party.gm, "character set", name="Ace", dexterity=12, weapon="Boom: heavy gun, 40", npc=True)
    await party.do(party.gm, "chase gm seat", vehicle="road car", npc="Ace")
    await party.do(party.gm, "vehicle shoot", name="van", aboard=True, character="Ace")
    assert "Damage 40 · Armour stops 1d6 (3) = 3" in party.text
    assert ("Gun is at the wheel of Van" in party.text, "Ann (down)" in party.text) == (True, True)
    assert "down" in await party.refused(party.ann, "chase act", action="guide")


async def test_the_deadline_undo_and_a_restart(party):
    await party.do(party.gm, "chase gm pace", hours=1, autopilot=True)
    await party.do(party.cy, "chase act", action="guide")
    await party.restart()
    await party.env.advance_time(3600)
    assert ("autopilot" in party.text, "Round 2 of 3" in party.text) == (True, True)
    await party.confirmed(party.gm, "chase gm undo")
    assert ("Round 1 of 3" in party.text, "ready ✓" in party.text) == (True, False)


async def test_the_verdict_can_be_played_out(nano):
    await nano.start("van", "road car")
    await nano.press_refused(nano.ann, "Play it out")
    await nano.press(nano.gm, "Play it out")
    assert ("Round 1 of 3" in nano.text, nano.pinged) == (True, {nano.ann.id, nano.bo.id})


async def test_a_scene_with_a_riggers_drone_as_escort(nano):
    await nano.do(nano.gm, "scene start", name="Eye in the sky")
    await nano.press(nano.ann, "Drive Crew van", await nano.press(nano.ann, "Take the wheel"))
    await nano.do(nano.bo, "chase join", vehicle="hornet", drive=True)
    await nano.press(nano.cy, "Hop in")
    await nano.press(nano.gm, "Go")
    assert ("Bo (rigged in remotely, assault rifle)" in nano.text, "from Hornet" in nano.text) == (True, False)
    for member in (nano.ann, nano.bo, nano.cy):
        await nano.do(member, "chase act", action="shoot", target="courier", standing=True)
    assert "Bo fires the assault rifle at Courier" in "".join(map(words, nano.cards))
    saved = words(await nano.do(nano.gm, "scene save", name="Again"))
    assert "Combat Drone · for players · escort · rigged" in saved
    file = await nano.file(await nano.do(nano.gm, "scene export", name="Again"))
    assert words(await nano.do(nano.gm, "scene import", file=("a.toml", file), replace=True)) == saved


@pytest.mark.parametrize("name", bundled("nanochrome"))
def test_a_bundled_scene_is_a_fair_fight(name):
    assert 0.35 < tallied(bundled("nanochrome")[name], 300).escaped / 300 < 0.65


def test_a_slower_party_wins_by_its_choices():
    assert rounds.outlook(rounds.sitting_tight, 50)[0] == 0
    for player in (rounds.shooting, rounds.stunts_and_guiding):
        wins, lasted = rounds.outlook(player, 200)
        assert (wins > 0.25, lasted > 0.5) == (True, True)


async def test_the_gms_terms_outlast_a_change_of_mind(party):
    await party.do(party.cy, "chase act", action="stunt", say="Lights")
    await party.do(party.gm, "chase gm trick", modifier=-8)
    await party.do(party.cy, "chase act", action="stunt", say="The lights, again")
    assert "Stunt… · 0%" in offers(await party.press(party.cy, "My move"))
    await party.do(party.ann, "chase act", action="evade")
    assert "difficulty 23" in party.text


async def test_getting_out_and_in_again_heals_nobody(party):
    await party.do(party.gm, "chase gm seat", vehicle="van", member=party.cy, role="driver")
    await party.do(party.gm, "vehicle shoot", name="van", aboard=True, calibre="firearm", damage="40", modifier=10)
    await party.do(party.gm, "chase gm seat", vehicle="van", member=party.cy, remove=True)
    await party.press(party.cy, "Hop in")
    assert "Gun (Cy, pistol, down)" in party.text


async def test_a_rigger_takes_over_a_scenes_drone_and_cannot_refill_its_pool(nano):
    await nano.do(nano.ann, "character set", name="Wire", rigger=True, hit_points=10)
    await nano.do(nano.gm, "scene start", name="Eye in the sky")
    await nano.press(nano.ann, "Hop in")
    await nano.press(nano.gm, "Go")
    await nano.do(nano.ann, "vehicle transfer", name="hornet", how="remote")
    await nano.do(nano.gm, "vehicle shoot", name="hornet", calibre="heavy weapon", damage="4", modifier=10)
    await nano.do(nano.ann, "vehicle transfer", name="hornet", how="out")
    await nano.do(nano.ann, "vehicle transfer", name="hornet", how="remote")
    assert "pool 6" in nano.text


async def test_the_gms_obstacle_keeps_the_scenes_place(nano):
    await nano.do(nano.gm, "scene start", name="Neon run")
    await nano.press(nano.ann, "Take the wheel")
    await nano.press(nano.cy, "Hop in")
    await nano.press(nano.gm, "Go")
    await nano.do(nano.cy, "chase act", action="guide")
    await nano.do(nano.gm, "chase gm hazard", say="A tram")
    assert "Next: Night market: A tram" in nano.text
