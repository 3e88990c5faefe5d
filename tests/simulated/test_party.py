"""A party in one car. Unless dice are queued, every D100 shows 30."""

import pytest

from tests.support.game import offers, words


@pytest.fixture
async def party(game):
    """Ann drives, Bo and Cy ride, and an NPC gives chase."""
    await game.start(pursuer_driver=None)
    for member in (game.bo, game.cy):
        await game.press(member, "Hop in")
    return game


async def drive(game):
    await game.press(game.ann, "Play safe", await game.press(game.ann, "My move"))


async def turn(game):
    return (await game.state()).chase.turn


async def test_a_chase_with_no_drivers_waits_for_people_to_join(game):
    await game.start(quarry_driver=None, pursuer_driver=None, title="Night *run*", about="Rain.")
    assert "Night \\*run\\* · *Rain.*" in game.text
    await game.press(game.cy, "Ride in Old Rover", await game.press(game.cy, "Hop in"))
    assert ("Take your seats" in game.text, game.dice.thrown) == (True, [])
    await game.press(game.cy, "Go")
    assert "Waiting for Cy" in game.text
    await game.press(game.cy, "Take the wheel")
    assert "(quarry) · Cy (driving)" in game.text


async def test_seats_are_limited_to_the_vehicles_places_unless_the_gm_says(game):
    await game.start("human on foot", "ultralight", quarry_driver=None, quarry_name="The thief")
    assert "No vehicle has a free place" in await game.refused(game.cy, "chase join")
    assert "has its driver" in await game.refused(game.cy, "chase join", vehicle="ultralight", drive=True)
    assert "already aboard" in await game.refused(game.bo, "chase join", vehicle="the thief", drive=True)
    await game.do(game.gm, "chase gm seat", vehicle="ultralight", member=game.cy)
    await game.press(game.ann, "Play The thief", await game.press(game.ann, "My move"))
    assert "Ann plays The thief" in game.text
    await game.press(game.admin, "Run with The thief", await game.press(game.admin, "Run along"))
    assert "Runner (quarry) · Admin (running)" in game.text
    assert [pair.range for pair in (await game.state()).chase.pairs] == [2, 2]


async def test_a_rider_sees_their_odds_and_why_they_cannot_fire(party):
    panel = await party.press(party.cy, "My move")
    assert list(offers(panel)) == ["Guide · 60%", "Hinder… · 30%", "Stunt…", "Sit tight"]
    assert "You cannot fire: you have no weapon" in words(panel)
    assert "no weapon" in await party.refused(party.cy, "chase act", action="fire")
    assert "no damage or wound" in await party.refused(party.cy, "chase act", action="patch")
    assert "Say how" in await party.refused(party.cy, "chase act", action="hinder")
    assert "may only fire" in await party.refused(party.ann, "chase act", action="guide")

    await party.do(party.gm, "chase gm seat", vehicle="old rover", member=party.cy, weapon="revolver", wounds="light")
    assert "sets the wounds of Cy in Old Rover to: light" in party.text
    assert "Ann (driving) · Bo · Cy (Revolver, light wounds)" in party.text
    await party.do(party.gm, "chase gm set", range=4)
    await drive(party)
    assert "nobody is in reach of your Revolver" in await party.refused(party.cy, "chase fire")
    assert "Patch Cy · 60%" in offers(await party.press(party.cy, "My move"))


async def test_same_again_standing_choices_and_moving_on(party):
    await party.press(party.bo, "Do this every turn", await party.do(party.bo, "chase act", action="guide"))
    await party.do(party.cy, "chase act", action="hinder", say="Marbles")
    await drive(party)
    assert (await turn(party), party.pinged) == (2, {party.ann.id, party.cy.id})
    for member in (party.cy, party.ann):
        await party.press(member, "Same again")
    assert (await turn(party), "Hinder, with Throwing" in party.text, "Marbles" in party.text) == (3, True, False)
    await party.press(party.ann, "Same again")
    assert "Waiting for Cy." in party.text
    await party.press_refused(party.bo, "Move on")
    await party.press(party.gm, "Move on")
    assert (await turn(party), "moves on without Cy" in party.text) == (4, True)


async def test_a_specific_shot_from_the_panel(party):
    await party.do(party.gm, "chase gm seat", vehicle="old rover", member=party.cy, weapon="auto rifle")
    await party.press(party.cy, "Fire at Ranger: motive systems", await party.press(party.cy, "My move"))
    await party.do(party.bo, "chase act", action="sit-tight")
    party.dice.queue(30, 30, 5, 7)
    await drive(party)
    assert "Cy fires the Auto Rifle at Ranger, and hits it in the motive systems." in party.text


async def test_the_gm_can_give_terms_early_and_only_the_gm_sees_the_stunt(party):
    await party.do(party.cy, "chase act", action="stunt", say="I leap across", skill="jumping")
    await party.do(party.bo, "chase act", action="stunt", say="I sing", terms_first=True)
    assert not any("leap" in words(card) or "stunt" in words(card) for card in party.cards)
    assert "I sing" in words(await party.do(party.gm, "chase gm trick", gain=1))
    form = await party.press(party.gm, "Give terms", await party.press(party.gm, "My move"))
    await party.gm.submit_modal(form, {"modifier": "", "gain": "2", "loss": "", "forces": ["no"], "terms": ""})
    await drive(party)
    assert "Waiting for Bo to take the GM's terms" in party.text
    await party.press(party.bo, "Think again")
    await party.do(party.bo, "chase act", action="guide")
    assert ("Cy pulls the stunt off" in party.text, (await party.state()).chase.pairs[0].range) == (True, 4)
    assert "one turn only" in await party.press_refused(party.cy, "Same again")


async def test_bail_gives_up_rather_than_face_a_likely_crash(game):
    await game.start()
    await game.do(game.bo, "chase orders", bail=25)
    await game.do(game.ann, "chase orders", open=-2)
    assert "Ranger breaks off" in game.text


async def test_places_and_hazards(party):
    form = await party.gm.slash(party.channel, "chase gm place")
    warned = await party.gm.submit_modal(form, {"places": "Lane: urban\nMarket: urban, hazard -1\nBay: water"})
    assert "Turn 1 · Range 2 · Lane" in party.text
    assert "Next: Market (hazard -1)" in party.text
    assert "Old Rover and Ranger cannot enter Bay" in words(warned.followups[-1])
    await party.do(party.gm, "chase gm place", change="skip")
    assert "Next: Bay (water surface)" in party.text
    await party.do(party.gm, "chase gm hazard", who="pursuers", say="A bus pulls out", modifier=-2)
    assert "“A bus pulls out”*\nRanger gets past it.\n-# Hazard: BEF 5, bid +2, GM -2" in party.text
    for command in ("place", "hazard", "move-on"):
        assert "Only this chase's GM" in await party.refused(party.ann, f"chase gm {command}")


async def test_the_gm_is_warned_in_private(game):
    started = await game.start("human on foot", "human on foot", terrain="forest", pursuer_driver=game.ann)
    (aside,) = started.followups
    assert aside.ephemeral
    assert "crashes 40% of the time" in words(aside)
    assert "Ann now plays on both sides" in words(aside)


async def test_a_runner_falls_and_is_never_undamaged(game):
    await game.start("human on foot", "horse")
    await game.to_maneuvers(ef=-3)
    game.dice.queue(99, 99, 10)
    await game.do(game.ann, "chase maneuver", kind="flee")
    assert "(quarry) · fell · Ann" in game.text
    assert "crash" not in game.text.partition("###")[0]
    assert "It has no opponent left, but every driver must still get through the turn" in game.text
    assert next(label for label in offers(game.card) if "·" in label).startswith("Hold")
    await game.confirmed(game.bo, "chase quit")
    assert "its pursuers have broken off" in game.text


async def test_in_a_countdown_the_pursuers_main_button_is_reverse(game):
    await game.start()
    await game.do(game.ann, "chase orders", kind="reverse", first="quarry")
    await game.do(game.bo, "chase pass")
    assert next(iter(offers(game.card))).startswith("Hold")
    await game.press(game.bo, "Hold")
    await game.to_maneuvers(first="pursuers")
    assert next(iter(offers(game.card))).startswith("Reverse")
    await game.do(game.gm, "chase gm set", range=3)
    assert "That ends the Reverse's countdown" in game.text


async def test_a_trick_by_button_names_its_target(game):
    await game.start()
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse", driver=game.cy, range=6)
    await game.do(game.cy, "chase orders", floor=2)
    await game.to_maneuvers()
    await game.ann.submit_modal(
        await game.press(game.ann, "Trick"), {"say": "Oil", "target": ["1"], "terms_first": ["no"]}
    )
    await game.do(game.gm, "chase gm trick", forces=True)
    assert ("Ranger is knocked off line" in game.text, "Horse is knocked" in game.text) == (True, False)


async def test_a_repair_leaves_standing_orders_alone(game):
    await game.start()
    await game.do(game.gm, "chase gm set", vehicle="ranger", damage="medium")
    await game.do(game.bo, "chase orders", standing=True)
    await game.do(game.gm, "chase gm set", vehicle="ranger", damage="light")
    assert ("suspended" in game.text, "ready ✓" in game.text) == (False, True)


async def test_a_change_of_mode_is_a_button(game):
    await game.start("crawler")
    assert offers(game.card)["Use crawl mode"][1] is None


async def test_a_second_guide_is_said_to_add_nothing(party):
    for member in (party.bo, party.cy):
        await party.do(member, "chase act", action="guide")
    await drive(party)
    assert (party.text.count("easier for Old Rover"), party.text.count("only the best guide counts")) == (1, 1)


async def test_same_again_never_wastes_a_turn(party):
    await party.do(party.gm, "chase gm set", vehicle="old rover", damage="light")
    await party.do(party.cy, "chase act", action="patch")
    await party.do(party.bo, "chase act", action="guide")
    for label in ("Bid 2", "We move first", "Flee"):
        await party.press(party.ann, label)
    assert "no damage or wound" in await party.press_refused(party.cy, "Same again")
    await party.press(party.ann, "Play safe", await party.press(party.ann, "Same again"))


async def test_my_move_shows_the_gm_a_stunt_that_is_holding_things_up(party):
    await party.do(party.cy, "chase act", action="stunt", say="I leap")
    await party.do(party.bo, "chase act", action="sit-tight")
    await drive(party)
    assert "Give terms…" in offers(await party.press(party.gm, "My move"))
    assert "Only a driver" in await party.refused(party.bo, "chase quit")


async def test_a_pursuer_can_force_in_one_tap(game):
    await game.start(range=0)
    await game.press(game.bo, "Force them", await game.press(game.bo, "My move"))
    await drive(game)
    assert "Ranger rams Old Rover" in game.text


@pytest.mark.parametrize("seat", [{"vehicle": "old rover", "role": "driver"}, {"vehicle": "ranger"}])
async def test_a_standing_shot_does_not_follow_its_gunner_to_another_post(party, seat):
    await party.do(party.gm, "chase gm seat", vehicle="old rover", member=party.cy, weapon="revolver")
    await party.do(party.cy, "chase act", action="fire", standing=True)
    await party.do(party.gm, "chase gm seat", member=party.cy, **seat)
    assert ("ready ✓" in party.text, party.dice.thrown) == (False, [])


async def test_a_declared_stunt_can_save_a_chase_that_waits_for_nobody_else(game):
    await game.start(quarry_driver=game.bo, pursuer_driver=game.ann, range=5)
    for member in (game.cy, game.admin):
        await game.do(member, "chase join", vehicle="ranger")
    await game.do(game.cy, "chase act", action="stunt", say="A short cut")
    await game.do(game.gm, "chase gm trick", gain=3)
    await game.do(game.bo, "chase orders", floor=2)
    game.dice.queue(80, 1, 1)
    await drive(game)
    assert "Turn 1 · Range 5" in game.text
    assert "Waiting for Admin" in game.text


async def test_nobody_is_waited_for_when_the_chase_is_about_to_end(party):
    await party.do(party.gm, "chase gm set", range=6)
    await party.do(party.cy, "chase act", action="guide")
    party.dice.queue(80, 1)
    await drive(party)
    assert ("The quarry gets away" in party.text, "Cy has no time to act" in party.text) == (True, True)


async def test_the_shooting_is_over_once_a_stunt_is_dropped(party):
    await party.do(party.gm, "chase gm seat", vehicle="old rover", member=party.cy, weapon="auto rifle")
    await party.do(party.cy, "chase act", action="stunt", say="I leap")
    await party.do(party.bo, "chase act", action="sit-tight")
    await drive(party)
    await party.press(party.gm, "Refuse it")
    assert "the shooting is over" in await party.refused(party.cy, "chase fire")


async def test_a_standing_choice_ends_with_its_target(party):
    await party.do(party.gm, "chase gm add", side="pursuers", vehicle="horse")
    await party.do(party.cy, "chase act", action="hinder", target="horse", say="Boo", standing=True)
    await party.do(party.bo, "chase act", action="sit-tight")
    await party.do(party.gm, "chase gm set", vehicle="horse", damage="Inc 4")
    await drive(party)
    assert ("its target is out" in party.text, party.cy.id in party.pinged) == (True, True)
    assert "no longer in the chase" in await party.press_refused(party.cy, "Same again")


async def test_a_driver_who_is_knocked_out_is_told_so(party):
    await party.do(party.gm, "chase gm seat", vehicle="old rover", member=party.ann, wounds="Inc 4")
    assert "too badly hurt" in await party.press_refused(party.ann, "My move")
