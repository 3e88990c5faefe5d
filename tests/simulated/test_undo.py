"""Undo takes back what it says, can itself be taken back, and never lets an id mean something new."""

import re

from tests.support.game import offers, words

TRIP = {"vehicle": "rover", "route": "900 km road"}


async def log(game, result=None):
    return (await game.file(result or await game.do(game.gm, "chase log"))).decode()


async def test_undo_asks_when_the_card_is_about_something_else(game):
    await game.start()
    await game.press(game.ann, "Bid 2")
    assert "Undo this (GM)" in offers(game.card)
    await game.do(game.gm, "chase gm pause")
    for question in (await game.press(game.gm, "Undo…"), await game.do(game.gm, "chase gm undo")):
        assert "Take back this action?\n← Old Rover opens at 2" in words(question)
    assert (await game.state()).chase.bids
    await game.press(game.gm, "Undo", question)
    assert not (await game.state()).chase.bids


async def test_redo_puts_back_the_same_dice_the_damage_at_home_and_the_orders(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    await game.start("Bess")
    await game.do(game.bo, "chase orders", standing=True)
    await game.do(game.ann, "chase bid", ef=2)
    await game.do(game.gm, "chase gm undo")
    await game.press(game.gm, "Redo")
    assert "ready ✓" in game.text
    await game.do(game.gm, "chase gm set", vehicle="Bess", damage="Inc 4")
    ended, thrown = await game.state(), len(game.dice.thrown)
    for command in ("undo", "undo", "redo", "redo"):
        await game.do(game.gm, f"chase gm {command}")
    assert (await game.state(), len(game.dice.thrown)) == (ended, thrown)
    assert "Inc 4" in words(await game.do(game.ann, "vehicle show", name="Bess"))
    assert "nothing to redo" in await game.refused(game.gm, "chase gm redo")


async def test_removing_a_whole_scene_asks_first_and_can_be_redone(game):
    await game.start()
    question = await game.do(game.gm, "chase gm undo")
    assert "removes the whole chase" in words(question)
    await game.press(game.gm, "Undo", question)
    await game.press_refused(game.ann, "Redo")
    await game.press(game.gm, "Redo")
    await game.press(game.ann, "Bid 2")


async def test_surrender_asks_first(game):
    await game.start()
    await game.to_maneuvers(first="pursuers")
    question = await game.press(game.bo, "Break off")
    assert not (await game.state()).chase.entrants[1].out
    await game.press(game.bo, "Break off", question)
    assert "Ranger breaks off" in game.text


async def test_a_strangers_journey_does_not_block_the_chases_undo(game):
    await game.start()
    await game.do(game.ann, "chase bid", ef=2)
    await game.do(game.cy, "travel start", **TRIP)
    await game.do(game.cy, "travel leg")
    journey = (await game.state()).journey
    await game.do(game.gm, "chase gm undo")
    assert ((await game.state()).chase.bids, (await game.state()).journey) == ((), journey)


async def test_a_pursuit_and_its_chase_are_undone_in_order(game):
    await game.do(game.gm, "travel start", **TRIP)
    await game.do(game.gm, "travel gm quarry", vehicle="ranger", lead="1 km", driver=game.ann)
    await game.do(game.gm, "travel contact")
    await game.do(game.ann, "chase bid", ef=2)
    assert "/chase gm undo first" in await game.refused(game.gm, "travel gm undo")


async def test_same_again_confirms_next_turns_orders_after_an_undo(game):
    await game.start()
    await game.to_maneuvers()
    await game.do(game.ann, "chase maneuver", kind="flee")
    await game.do(game.ann, "chase orders", floor=1)
    await game.do(game.gm, "chase gm set", range=4)
    await game.do(game.gm, "chase gm undo")
    assert "sealed for Turn 2" in words(await game.press(game.ann, "Same again"))


async def test_orders_never_pass_to_a_vehicle_that_replaced_their_target(game):
    await game.start()
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse", npc="manual")
    await game.do(game.ann, "chase orders", target="horse", close_kind="force")
    for _ in range(2):
        await game.do(game.gm, "chase gm undo")
    assert "no longer in the chase" in await game.press_refused(game.ann, "Same again")
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="tractor", npc="manual")
    assert "no longer in the chase" in await game.press_refused(game.ann, "Same again")
    assert "Target" not in words(await game.press(game.ann, "Seal", await game.do(game.ann, "chase orders")))


async def test_a_button_from_before_an_undo_is_stale_even_at_the_same_point(game):
    await game.start()
    await game.do(game.ann, "chase bid", ef=2)
    old = await game.do(game.bo, "chase status")
    await game.do(game.gm, "chase gm undo")
    await game.do(game.ann, "chase bid", ef=-5)
    assert "has passed" in await game.press_refused(game.bo, "Pass", old)


async def test_a_roll_button_never_passes_to_another_vehicle(nano):
    await nano.start("van", "tractor")
    await nano.do(nano.gm, "chase gm add", side="pursuers", vehicle="van", driver=nano.cy)
    old = await nano.do(nano.cy, "chase status")
    await nano.do(nano.gm, "chase gm undo")
    assert "has passed" in await nano.press_refused(nano.cy, "Roll for", old)


async def test_a_button_from_before_everything_was_forgotten_is_stale(game):
    old = await game.start()
    await game.press(game.admin, "Delete", await game.do(game.admin, "redline forget", everything=True))
    await game.start()
    assert "has passed" in await game.press_refused(game.ann, "Bid 2", old)


async def test_the_summary_has_the_crash_and_the_log_returns_to_the_turn(game):
    await game.start()
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="rover", driver=game.cy)
    await game.do(game.bo, "chase orders", floor=0)
    await game.do(game.cy, "chase orders", floor=2)
    game.dice.queue(99, 99, 10)
    await game.do(game.ann, "chase orders", floor=1)
    await game.do(game.gm, "chase gm undo")
    assert re.search("← Old Rover .*, then (crashes|spins out|rolls over).*: heavy damage", game.text)

    for member in (game.ann, game.bo, game.cy):
        await game.do(member, "chase orders", floor=2)
    await game.do(game.gm, "chase gm undo")
    await game.do(game.gm, "chase gm set", range=4)
    assert [line for line in (await log(game)).splitlines() if line.startswith("## Turn")][-1] == "## Turn 1, again"


async def test_the_last_chases_log_stays_within_reach(game):
    await game.start()
    await game.do(game.gm, "chase gm end")
    await game.start("horse", "horse")
    closing = game.cards[-2]
    assert list(offers(closing)) == ["Log"]
    told = await log(game, await game.press(game.bo, "Log", closing))
    assert ("Old Rover" in told, "Horse" in told) == (True, False)


async def test_undoing_into_an_earlier_chase_brings_back_its_deadline(game):
    await game.start()
    await game.do(game.gm, "chase gm pace", hours=24)
    await game.do(game.gm, "chase gm end")
    await game.start("horse", "horse")
    for _ in range(2):
        await game.confirmed(game.gm, "chase gm undo")
    assert ("Old Rover" in game.text, "Deadline" in game.text) == (True, True)


async def test_the_start_of_a_pursuits_chase_can_be_undone_from_the_journey(game):
    await game.do(game.gm, "travel start", **TRIP)
    await game.do(game.gm, "travel gm quarry", vehicle="ranger", lead="1 km", driver=game.ann)
    await game.do(game.gm, "travel contact")
    await game.confirmed(game.gm, "travel gm undo")
    assert ((await game.state()).chase, (await game.state()).journey.need) == (None, "contact")
