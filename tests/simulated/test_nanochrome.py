"""Unless dice are queued, every die shows 3."""

import pytest

from tests.support.game import words


async def test_the_verdict_comes_at_once_and_says_why(nano):
    await nano.start("motorbike", "sports car")
    assert "Sports Car catches Motorbike: ultra-fast beats fast." in nano.text
    await nano.start("motorbike", "sports car", tight_streets=True)
    assert "Motorbike escapes Sports Car: in tight streets size 2 beats size 3." in nano.text
    await nano.do(nano.gm, "chase gm set", tight_streets=False, vehicle="sports car", loaded=True)
    assert "tie at fast" in nano.text
    await nano.do(nano.gm, "chase gm add", side="pursuers", vehicle="van")
    assert "Motorbike escapes Van" in nano.text
    assert nano.dice.thrown == []


async def test_a_tie_waits_for_each_players_roll_across_a_restart(nano):
    await nano.do(nano.bo, "character set", name="Wire", intelligence=4, interface=True)
    await nano.start("motorbike", "sports car", traffic="average")
    assert nano.pinged == {nano.ann.id, nano.bo.id}
    await nano.press_refused(nano.ann, "Roll for Sports Car")
    await nano.press(nano.bo, "Roll for Sports Car")
    assert "3d6 rolled 3 + 3 + 3, Intelligence +4, wired in +2 = 15" in nano.text
    await nano.refused(nano.bo, "chase roll")
    await nano.restart()
    await nano.do(nano.ann, "chase roll")
    assert "Sports Car catches Motorbike: 15 beats 12" in nano.text
    await nano.do(nano.gm, "chase gm verdict")
    await nano.do(nano.gm, "chase gm pace", hours=1, autopilot=True)
    await nano.env.advance_time(3600)
    assert "15 beats 12" in nano.text
    assert "Verdict" in (await nano.file(await nano.do(nano.gm, "chase log"))).decode()


async def test_single_actions_change_the_verdict(nano):
    await nano.do(nano.ann, "vehicle add", name="Blaze", base="sports car")
    await nano.start("blaze", "van")
    await nano.do(nano.ann, "vehicle drive", name="blaze", difficulty=13)
    assert "failure" in nano.text
    await nano.refused(nano.bo, "vehicle collide", name="blaze", speed="fast")
    await nano.do(nano.ann, "vehicle collide", name="blaze", speed="fast")
    assert "Van catches Blaze: the quarry is out of service." in nano.text
    await nano.press(nano.gm, "End the chase")
    assert "out of service" in words(await nano.do(nano.ann, "vehicle show", name="blaze"))
    await nano.do(nano.ann, "vehicle repair", name="blaze")


async def test_single_actions_show_their_working_and_odds(nano):
    async def answer(command, **options):
        return words(await nano.do(nano.ann, command, **options))

    assert "fast 3, head-on +1 = 4 wounds" in await answer(
        "vehicle collide", name="van", speed="fast", direction="head-on"
    )
    assert "cannot wound medium armour" in await answer("vehicle shoot", name="security van", calibre="firearm")
    assert "give its dice" in await nano.refused(nano.ann, "vehicle shoot", name="van", calibre="firearm", aboard=True)
    driver = await answer("vehicle shoot", name="road car", calibre="firearm", aboard=True, damage="1d6+3", modifier=3)
    assert "against defence 15 (74% chance)" in driver
    assert ("They take 3 damage" in driver, "Damage 1d6+3 (3) = 6 · Armour stops 1d6 (3) = 3" in driver) == (True, True)
    await nano.do(nano.admin, "redline settings", dice="1d20")
    assert "wired in +2 = 8 against difficulty 11 (75% chance)" in await answer("vehicle drive", name="van", wired=True)
    assert "against difficulty 5" in await answer("roll", difficulty=5)
    card = await answer("vehicle show", name="van")
    assert ("Defence 7 stationary, 11 moving" in card, "one action" in card, "bot's suggestion" in card) == (
        True,
        True,
        True,
    )


async def test_a_rigger(nano):
    await nano.do(nano.ann, "vehicle create", name="Wasp", speed="fast", armour="None", equipment="sensors")
    await nano.do(nano.ann, "character set", name="Kit", hit_points=5)
    assert "not a rigger" in await nano.refused(nano.ann, "vehicle transfer", name="wasp")
    await nano.do(nano.ann, "character set", rigger=True)
    await nano.do(nano.ann, "vehicle transfer", name="wasp")
    assert "one action and one manoeuvre" in words(await nano.do(nano.ann, "vehicle show", name="wasp"))
    shot = {"name": "wasp", "calibre": "firearm", "damage": "2d6"}
    assert "0 hit points left" in words(await nano.do(nano.ann, "vehicle shoot", **shot))
    wounded = await nano.do(nano.ann, "vehicle shoot", **shot)
    assert "1 of 4 taken" in words(wounded)
    taken = await nano.press(nano.ann, "Rigger takes a wound", wounded)
    await nano.press_refused(nano.ann, "Rigger takes a wound", wounded)
    assert "1 wound" in words(await nano.do(nano.ann, "character show"))
    await nano.press(nano.ann, "Undo", taken)
    assert "0 wounds" in words(await nano.do(nano.ann, "character show"))
    await nano.do(nano.ann, "vehicle transfer", name="wasp", how="wound")
    await nano.do(nano.ann, "vehicle undo", name="wasp")
    assert "0 wounds" in words(await nano.do(nano.ann, "character show"))
    await nano.do(nano.ann, "vehicle transfer", name="wasp", how="out")
    exported = await nano.file(await nano.do(nano.ann, "vehicle export"))
    assert "nothing to import" in words(await nano.do(nano.ann, "vehicle import", file=("g.csv", exported)))


async def test_a_journey(nano):
    trip = {"vehicle": "road car", "route": "2,000 km highway, 500 km", "limit": 100}
    assert "25 h at 100 km/h, the limit\n1 Constitution roll against 11" in words(
        await nano.do(nano.ann, "travel estimate", **trip)
    )
    await nano.do(nano.ann, "travel start", **trip)
    nano.dice.queue(1, 1, 1)
    await nano.press(nano.ann, "Next leg")
    assert "clock 1 day 8 h" in nano.text
    await nano.restart()
    await nano.do(nano.ann, "travel gm route", limit=0)
    await nano.do(nano.ann, "travel gm vehicle", vehicle="scooter")
    await nano.do(nano.ann, "travel gm delay", hours=1)
    await nano.do(nano.ann, "travel driver", member=nano.bo)
    await nano.do(nano.ann, "travel rest", hours=0.5)
    await nano.do(nano.bo, "travel leg")
    assert "2,500 km in 36 h" in nano.text


async def test_the_other_systems_options_and_vehicles_get_a_clear_message(nano):
    start = {"quarry": "van", "pursuer": "van"}
    assert "terrain option belongs to ForeSight" in await nano.refused(nano.gm, "chase start", **start, terrain="ice")
    assert "ForeSight vehicle" in await nano.refused(nano.gm, "vehicle show", name="old rover")
    assert "belongs to ForeSight" in await nano.refused(nano.gm, "character set", name="Kit", skills="Scan 9")
    assert "belongs to ForeSight" in await nano.refused(nano.gm, "vehicle damage", name="van", dc=1, kind="beam")
    assert "belongs to ForeSight" in await nano.refused(nano.gm, "chase bid", ef=1)
    assert await nano.gm.autocomplete(nano.channel, "chase start", "terrain", "") == []
    assert "Rover" not in str(await nano.gm.autocomplete(nano.channel, "chase start", "quarry", "r"))
    assert "NanoChrome" in words(await nano.do(nano.gm, "redline help"))


async def test_switching_loses_nothing_and_a_channel_can_differ(game):
    other = game.guild.create_text_channel("other")
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    await game.start()
    await game.do(game.admin, "redline settings", system="nanochrome")
    await game.do(game.admin, "redline settings", other, channel_system="foresight")
    await game.do(game.ann, "chase bid", ef=2)
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse")
    await game.refused(game.ann, "vehicle show", name="bess")
    await game.do(game.ann, "vehicle show", other, name="bess")
    assert "belongs to NanoChrome" in await game.refused(game.ann, "vehicle collide", other, name="bess", speed="fast")


async def test_those_in_a_scene_can_act_on_its_garage_vehicles_and_others_cannot(nano):
    for name in ("Team Van", "Cop Car"):
        await nano.do(nano.gm, "vehicle add", name=name, base="van")
    await nano.start("team van", "cop car")
    await nano.do(nano.ann, "vehicle shoot", name="cop car", calibre="firearm")
    await nano.do(nano.ann, "vehicle collide", name="team van", speed="slow")
    assert nano.text.count("1 of 4 wounds taken") == 2
    for aim in ({}, {"aboard": True, "damage": "1d6"}):
        assert "you are not" in await nano.refused(nano.cy, "vehicle shoot", name="team van", calibre="firearm", **aim)


async def test_a_new_chase_takes_over_a_settled_ones_vehicles_with_their_wounds(nano):
    await nano.do(nano.ann, "vehicle add", name="Blaze", base="sports car")
    await nano.start("blaze", "van")
    await nano.do(nano.ann, "vehicle collide", name="blaze", speed="slow")
    await nano.refused(nano.cy, "chase start", quarry="van", pursuer="van")
    await nano.start("blaze", "tractor")
    assert "1 of 3 wounds taken" in nano.text
    await nano.start("van", "tractor")
    assert "1 of 3 wounds taken" in words(await nano.do(nano.ann, "vehicle show", name="blaze"))


async def test_list_compare_and_a_new_driver(nano):
    assert "Cargo Truck\nSpeed 3 (average) · size 5" in words(await nano.do(nano.ann, "vehicle list"))
    assert "250 km/h · defence 13" in words(
        await nano.do(nano.ann, "vehicle compare", first="van", second="helicopter")
    )
    await nano.start("van", "van", pursuer_driver=None)
    await nano.do(nano.gm, "chase gm set", vehicle="van 2", driver=nano.cy, traffic="slow")
    assert nano.pinged == {nano.cy.id}
    assert "shows 3 to 18" in await nano.refused(nano.gm, "chase roll", vehicle="van 2", roll=19)
    await nano.do(nano.gm, "chase roll", vehicle="van 2", roll=18)
    assert "typed 18" in nano.text


@pytest.mark.parametrize(("tight", "told"), [(None, "← The last action."), (True, "← **Verdict")])
async def test_the_log_says_what_was_undone_when_only_the_board_showed_it(nano, tight, told):
    await nano.start("van", "cargo truck", tight_streets=tight)
    await nano.do(nano.gm, "chase gm verdict")
    await nano.confirmed(nano.gm, "chase gm undo")
    assert told in (await nano.file(await nano.do(nano.gm, "chase log"))).decode()
