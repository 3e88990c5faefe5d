import itertools
import zipfile
from io import BytesIO

import pytest

from tests.support.game import offers, words


async def turn(game):
    return (await game.state()).chase.turn


@pytest.mark.parametrize("order", list(itertools.permutations(["ann", "bo", "cy"])))
async def test_three_drivers_take_one_visit_each_in_every_order(game, order):
    await game.start()
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="rover", driver=game.cy, range=3)
    for name in order:
        assert await turn(game) == 1
        receipt = await game.do(getattr(game, name), "chase orders", floor={"ann": 0, "bo": 1, "cy": -1}[name])
        assert receipt.ephemeral
        assert "sealed for Turn 1" in words(receipt)
    assert await turn(game) == 2
    assert "Rover raises the stakes: the bid drops to -1." in game.text
    assert ", Rover sends the quarry first" in game.text
    assert game.pinged == {game.ann.id, game.bo.id, game.cy.id}


async def test_with_all_orders_in_a_turn_is_one_card(game):
    await game.start()
    await game.do(game.bo, "chase orders", open=0, first="pursuers", say="Gotcha")
    assert (len(game.cards), "Bo (driving, ready ✓)" in game.text) == (1, True)
    await game.do(game.ann, "chase orders", kind="quick-turn")
    assert len(game.cards) == 2
    for told in (
        "Old Rover bids 2",
        "Ranger bids 0",
        "sends the pursuers first",
        "“Gotcha”",
        "Old Rover turns off sharply",
        "Turn 2",
    ):
        assert told in game.text


async def test_the_panel_seals_what_it_shows_and_same_again_repeats_it(game):
    await game.start()
    panel = await game.press(game.bo, "More options", await game.press(game.bo, "My move"))
    for choice in ("Lowest bid: 1", "If I win the bid: we", "At Range 0: Force"):
        panel = await game.press(game.bo, choice, panel)
    await game.restart()
    receipt = await game.bo.submit_modal(await game.press(game.bo, "Narrate and seal", panel), {"say": "Once only"})
    assert "Bid as low as 1.\nIf you win the bid, you move first.\nManeuver: Pursue.\nAt Range 0: Force." in words(
        receipt
    )
    await game.press(game.ann, "Seal", await game.do(game.ann, "chase orders"))
    assert (await turn(game), "Once only" in game.text) == (2, True)

    reopened = (await game.do(game.bo, "chase orders")).response
    assert [o["label"] for o in reopened.components[1]["components"][0]["options"] if o.get("default")] == [
        "Lowest bid: 1"
    ]
    await game.press(game.bo, "Same again")
    assert "already in" in await game.press_refused(game.bo, "Same again")
    await game.do(game.ann, "chase orders", action="same-again")
    assert (await turn(game), "Ranger bids 1" in game.text, "Once only" in game.text) == (3, True, False)


async def test_orders_cover_next_turn_when_no_decision_remains_and_can_be_withdrawn(game):
    await game.start()
    await game.to_maneuvers()
    await game.do(game.ann, "chase maneuver", kind="flee")
    assert "Turn 2" in words(await game.do(game.ann, "chase orders", floor=1))
    await game.do(game.ann, "chase orders", action="withdraw")
    await game.do(game.ann, "chase orders", open=1)
    await game.do(game.bo, "chase maneuver", kind="pursue")
    assert "Old Rover raises the stakes: the bid drops to 1" in game.text
    assert game.pinged == {game.bo.id}


async def test_bad_orders(game):
    await game.start()
    assert "Lower the floor" in await game.refused(game.ann, "chase orders", floor=0, open=-1)
    assert "for the quarry" in await game.refused(game.bo, "chase orders", kind="quick-turn")
    assert "no weapon" in await game.refused(game.bo, "chase orders", fire=True)
    assert "/chase join" in await game.refused(game.cy, "chase orders", floor=0)
    assert "or the GM" in await game.refused(game.bo, "chase orders", floor=0, player=game.ann)
    assert "no orders in" in await game.refused(game.bo, "chase orders", action="withdraw")


async def test_orders_are_secret_even_from_the_gm(game):
    await game.start(range=4)
    await game.do(game.ann, "chase orders", floor=-7, kind="force", say="SECRET PLAN")
    gms_view = (await game.do(game.gm, "chase orders", player=game.ann)).response
    chosen = [
        o["label"] for row in gms_view.components[1:6] for o in row["components"][0]["options"] if o.get("default")
    ]
    assert chosen[0] == "Lowest bid: never raise the stakes"
    assert "already in" in await game.refused(game.gm, "chase orders", player=game.ann, action="same-again")
    await game.do(game.bo, "chase orders", floor=2)
    assert "is not legal now, so it becomes Flee" in game.text

    log = (await game.file(await game.do(game.gm, "chase log"))).decode()
    archive = zipfile.ZipFile(BytesIO(await game.file(await game.do(game.admin, "redline export"))))
    for public in (log, *map(words, game.cards), *(archive.read(name).decode() for name in archive.namelist())):
        assert not any(secret in public.lower() for secret in ("-7", "secret plan", "force"))


async def test_the_gm_replaces_orders_visibly(game):
    await game.start()
    await game.do(game.bo, "chase orders", floor=-3)
    await game.do(game.gm, "chase orders", vehicle="ranger", floor=2)
    assert "The GM sealed orders for Bo." in game.text
    await game.do(game.ann, "chase bid", ef=2)
    assert "Ranger passes (by orders)" in game.text


async def test_standing_orders_play_five_turns_and_wait_for_continue(game):
    await game.start()
    await game.do(game.bo, "chase orders", standing=True)
    await game.do(game.ann, "chase orders", standing=True)
    assert await turn(game) == 6
    await game.do(game.gm, "chase gm set", range=3)
    await game.press_refused(game.cy, "Continue")
    assert await turn(game) == 6
    await game.press(game.ann, "Continue")
    await game.do(game.bo, "chase continue")
    assert await turn(game) == 16


async def test_damage_stops_standing_orders(game):
    await game.start()
    await game.do(game.bo, "chase orders", standing=True)
    game.dice.queue(95, 99)
    await game.do(game.ann, "chase orders", standing=True)
    assert "Orders from Bo for Ranger are suspended: it has taken damage." in game.text
    assert (await turn(game), game.pinged) == (2, {game.bo.id})


async def test_a_reverse_suspends_the_pursuers_orders(game):
    await game.start()
    await game.do(game.bo, "chase orders", standing=True)
    await game.do(game.ann, "chase orders", kind="reverse", first="quarry")
    assert "Waiting for Bo to maneuver" in game.text
    assert game.pinged == {game.bo.id}


async def test_undo_holds_orders_until_their_owners_confirm(game):
    await game.start()
    await game.do(game.bo, "chase orders", floor=1)
    await game.do(game.ann, "chase orders", floor=0)
    await game.do(game.gm, "chase gm undo")
    assert (await turn(game), "ready ✓" in game.text, game.pinged) == (1, False, {game.ann.id, game.bo.id})
    assert "orders are on hold" in game.text
    await game.press(game.ann, "Same again")
    assert "Waiting for Bo to bid" in game.text
    await game.press(game.bo, "Same again")
    assert "Old Rover raises the stakes: the bid drops to 0" in game.text


async def test_npcs_drive_themselves_until_the_gm_takes_over(game):
    await game.start(quarry_driver=None)
    assert "Old Rover opens at 2" in game.text
    assert game.pinged == {game.bo.id}
    await game.do(game.gm, "chase gm set", vehicle="old rover", npc="manual")
    await game.do(game.bo, "chase pass")
    assert "Waiting for GM to say who moves first" in game.text
    await game.do(game.gm, "chase gm set", vehicle="old rover", npc="cautious")
    assert "Waiting for Bo to maneuver" in game.text


async def test_odds_are_private_and_on_every_offer(game):
    await game.start()
    assert "Bid 0 · crash: you 10%, them 4%" in offers(game.card)
    odds = await game.do(game.ann, "chase odds")
    assert odds.ephemeral
    assert "Bid 1 · 75% · crash 3% · damage 11%\nQR1 7% · QR2 8% · QR3 22% · QR4 38% · QR7 22% · QR10 3%" in words(odds)
    assert "Pursue" in words(await game.press(game.bo, "Details"))


async def test_the_words_of_an_untried_trick_stay_secret(game):
    await game.start(range=3)
    await game.do(game.ann, "chase orders", close_kind="trick", say="The oil drum")
    await game.do(game.bo, "chase orders", floor=2)
    assert ("Flee: " in game.text, "oil drum" in game.text) == (True, False)


async def test_someone_brought_in_is_pinged(game):
    await game.start()
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse", driver=game.cy)
    assert game.pinged == {game.cy.id}


async def test_a_shot_at_a_target_out_of_reach_is_held(game):
    await game.start(range=1)
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse", range=5, npc="manual")
    await game.do(game.gm, "chase gm seat", vehicle="old rover", member=game.ann, weapon="musket")
    await game.do(game.ann, "chase orders", target="horse", fire=True)
    await game.do(game.bo, "chase orders", floor=2)
    await game.do(game.gm, "chase orders", vehicle="horse", floor=2)
    assert ("holds fire: their target is out of reach" in game.text, "fires the" in game.text) == (True, False)


async def test_a_tricks_words_go_with_it_when_the_panel_changes_the_maneuver(game):
    await game.start()
    await game.do(game.bo, "chase orders", kind="trick", say="The oil drum")
    panel = await game.press(game.bo, "Maneuver: Pursue", await game.do(game.bo, "chase orders"))
    await game.press(game.bo, "Seal", panel)
    await game.do(game.ann, "chase orders", floor=2)
    assert ("Pursue: " in game.text, "oil drum" in game.text) == (True, False)


async def test_an_armed_driver_who_has_moved_seals_the_shot_and_the_next_turn(game):
    await game.start()
    await game.do(game.gm, "chase gm seat", vehicle="old rover", member=game.ann, weapon="musket")
    await game.to_maneuvers()
    await game.do(game.ann, "chase maneuver", kind="flee")
    assert "Maneuver" not in words(await game.do(game.ann, "chase orders", fire=False))
    assert "this turn's shot and Turn 2" in words(await game.do(game.ann, "chase orders", open=0))
    await game.do(game.bo, "chase maneuver", kind="pursue")
    assert ("holds fire" in game.text, "the bid drops to 0" in game.text) == (True, True)
