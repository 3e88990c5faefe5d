"""Riggers and journeys in NanoChrome. Unless dice are queued, every die shows 3."""

import pytest

from tests.support.game import words


@pytest.fixture
async def rigger(nano):
    """Ann plays a rigger, and Bo has put the crew's van in the garage."""
    await nano.do(nano.ann, "character set", name="Wire", rigger=True, protection=2, hit_points=5, dexterity=5)
    await nano.do(nano.bo, "vehicle add", name="Bus", base="van")
    return nano


async def test_a_players_drone_has_three_wounds_and_one_for_its_rigger(rigger):
    await rigger.do(rigger.ann, "vehicle add", name="Gnat", base="surveillance drone")
    await rigger.do(rigger.ann, "vehicle transfer", name="gnat")
    assert "0 of 4 wounds" in words(await rigger.do(rigger.ann, "vehicle show", name="gnat"))
    await rigger.start("gnat", "van")
    await rigger.do(rigger.gm, "vehicle collide", name="gnat", speed="fast")
    await rigger.press(rigger.gm, "End the chase")
    home = words(await rigger.do(rigger.ann, "vehicle show", name="gnat"))
    assert ("3 of 4 wounds taken" in home, "out of service" in home) == (True, False)


async def test_a_rigger_enters_the_crews_vehicle_and_only_one(rigger):
    await rigger.do(rigger.ann, "vehicle transfer", name="bus")
    assert "defence 17" in words(
        await rigger.do(rigger.cy, "vehicle shoot", name="bus", calibre="firearm", aboard=True, damage="8")
    )
    await rigger.do(rigger.ann, "vehicle add", name="Gnat", base="surveillance drone")
    assert "transferred into Bus" in await rigger.refused(rigger.ann, "vehicle transfer", name="gnat")
    await rigger.refused(rigger.cy, "vehicle transfer", name="bus", how="out")
    await rigger.do(rigger.ann, "vehicle transfer", name="bus", how="out")
    assert "keeps no pool" in await rigger.refused(rigger.ann, "vehicle transfer", name="van")


async def test_a_gm_transfers_a_rigger_who_can_leave_after_the_chase(rigger):
    await rigger.start("bus", "van", quarry_driver=rigger.cy)
    await rigger.do(rigger.gm, "vehicle transfer", name="bus", character="Wire")
    assert "Wire (rigged in) · Cy" in rigger.text
    await rigger.do(rigger.gm, "chase gm end")
    await rigger.do(rigger.ann, "vehicle transfer", name="bus", how="out")


async def test_the_rigger_is_the_driver_and_their_player_is_asked(rigger):
    await rigger.do(rigger.ann, "vehicle transfer", name="bus")
    await rigger.start("bus", "van", quarry_driver=None, pursuer_driver=None)
    assert rigger.text.startswith(rigger.ann.mention)
    await rigger.press(rigger.ann, "Roll for Bus · Dexterity +5, wired in +2")


async def test_wounds_the_pool_and_a_wreck(rigger):
    await rigger.do(rigger.ann, "vehicle transfer", name="bus")
    await rigger.start("bus", "tractor")
    await rigger.do(rigger.gm, "vehicle shoot", name="bus", calibre="firearm", damage="8")
    assert ("Damage 8" in rigger.text, "()" in rigger.text, "pool 0" in rigger.text) == (True, False, True)
    await rigger.do(rigger.gm, "vehicle collide", name="bus", speed="average")
    await rigger.press(rigger.ann, "Wire takes a wound")
    assert "in place of Bus: 1 of 5 taken. Their sheet now has 1 wound" in rigger.text
    await rigger.do(rigger.gm, "vehicle repair", name="bus")
    assert "pool 5" in rigger.text
    for _ in range(2):
        await rigger.do(rigger.gm, "vehicle collide", name="tractor", speed="ultra-fast")
    assert "out of service already" in rigger.text


async def test_a_break_avoids_the_constitution_roll(nano):
    await nano.do(nano.gm, "travel start", vehicle="van", route="5000 km", driver=nano.ann)
    for label in ("Drive 16 h", "Rest 8 h", "Drive 16 h"):
        await nano.press(nano.ann, label)
    await nano.do(nano.ann, "travel driver", member=nano.bo)
    await nano.press(nano.bo, "Next leg")
    assert ("5,000 km in" in nano.text, nano.dice.thrown) == (True, [])


async def test_an_ambush_takes_the_journeys_vehicle_and_gives_it_back(rigger):
    await rigger.do(rigger.gm, "travel start", vehicle="bus", route="5000 km", driver=rigger.cy)
    await rigger.start("bus", "road car", quarry_driver=None, pursuer_driver=None, rounds=1)
    assert "chase is on" in await rigger.refused(rigger.cy, "travel leg")
    await rigger.do(rigger.gm, "vehicle collide", name="bus", speed="ultra-fast")
    assert "Waiting for GM to repair it" in rigger.text
    await rigger.press(rigger.gm, "Repair")
    await rigger.do(rigger.cy, "travel leg")
    assert "Covered 2,400 km" in rigger.text
