from tests.support.game import offers, words


async def to_fire_step(game):
    await game.to_maneuvers()
    await game.do(game.ann, "chase maneuver", kind="flee")
    await game.do(game.bo, "chase maneuver", kind="pursue")


async def test_characters(game):
    await game.do(game.ann, "character set", name="Kit", skills="groundcraft 20", environment=3, weapon="revolver")
    await game.do(game.ann, "character set", skills="Scan 12", wounds="Light")
    kit = words(await game.do(game.ann, "character show"))
    assert "Kit · light wounds\n\nGroundcraft: PCS 20, BEF 7\nScan: PCS 12, BEF 6" in kit
    await game.do(game.ann, "character set", name="Max")
    await game.do(game.ann, "character set", name="Thug", npc=True)
    assert "Max · yours · in use" in words(await game.do(game.ann, "character list"))
    await game.do(game.ann, "character use", name="kit")
    assert "someone else's" in await game.refused(game.bo, "character use", name="kit")
    assert "Only the owner" in await game.refused(game.bo, "character set", name="kit", willpower=1)
    assert "Only the owner" in await game.refused(game.bo, "character remove", name="kit")
    assert "Did you mean Groundcraft" in await game.refused(game.ann, "character set", skills="groundcarft 9")
    assert "environment" in await game.refused(game.ann, "character set", environment=4)

    await game.start()
    await game.press(game.ann, "Remove", await game.do(game.ann, "character remove", name="kit"))
    await game.do(game.gm, "chase gm end")
    assert "Kit (Ann, light wounds)" in game.text


async def test_roll(game):
    assert "EF 5 x PCS 15 = SC 75; rolled 30: QR3" in words(await game.do(game.ann, "roll", pcs=15, ef=5))
    await game.do(game.ann, "character set", name="Kit", skills="Search 20", wounds="medium")
    rolled = words(await game.do(game.ann, "roll", skill="search", modifier=1))
    assert "BEF 4, modifier +1, medium wounds -2 = EF 3 x PCS 20 = SC 60" in rolled
    assert "default skill" in words(await game.do(game.bo, "roll", skill="scan"))
    assert "Give a PCS and an EF" in await game.refused(game.bo, "roll")


async def test_with_crew_actions_off_a_gunner_fires_live(game):
    await game.do(game.admin, "redline settings", crew_actions=False)
    await game.start()
    await game.do(game.gm, "chase gm seat", vehicle="ranger", member=game.cy, role="gunner", weapon="auto rifle")
    await to_fire_step(game)
    assert game.pinged == {game.cy.id}
    await game.refused(game.bo, "chase fire")
    game.dice.queue(9, 2)
    await game.press(game.cy, "Fire at Old Rover · 90%")
    assert "BEF 5, PM +1, Siz 0, short range +1, distance -1 = EF 6 x PCS 15 = SC 90; rolled 9: QR1" in game.text
    assert "DC 13 impact - 2 for DT = DC 11 at QR1. D10: 2, motive systems: 6 points" in game.text
    assert "and hits it in the motive systems. Old Rover now has medium damage." in game.text


async def test_gunners_orders_and_npc_gunners_with_a_mounted_weapon(game):
    await game.do(game.gm, "vehicle add", name="Technical", base="ranger")
    await game.do(game.gm, "vehicle edit", name="Technical", weapons="SDH Cone Rifle")
    await game.do(game.gm, "character set", name="Thug", skills="Heavy Weapons 2", weapon="Revolver", npc=True)
    await game.start(pursuer="technical")
    await game.do(game.gm, "chase gm seat", vehicle="technical", npc="thug", role="gunner")
    await game.do(game.gm, "chase gm seat", vehicle="old rover", member=game.cy, weapon="musket")
    assert "Only a driver" in await game.refused(game.cy, "chase orders", floor=0)
    assert "Sit tight" in offers(await game.press(game.cy, "My move"))
    await game.do(game.cy, "chase orders", fire=True, say="Eat lead")
    game.dice.queue(30, 30, 80, 80, 80)
    await to_fire_step(game)
    assert (game.text.count("Thug fires the SDH Cone Rifle"), game.text.count("Shot: ")) == (1, 3)
    assert game.text.index("Thug fires") < game.text.index("Cy fires the Musket") < game.text.index("Eat lead")


async def test_holding_fire_and_sharing_a_crash(game):
    await game.start()
    await game.do(game.gm, "chase gm seat", vehicle="ranger", member=game.bo, weapon="lasrifle")
    await game.do(game.gm, "chase gm seat", vehicle="old rover", member=game.cy)
    await game.do(game.gm, "chase gm seat", vehicle="old rover", npc="Stowaway")
    await game.do(game.gm, "chase gm seat", vehicle="old rover", npc="stowaway", remove=True)
    await to_fire_step(game)
    await game.do(game.bo, "chase fire", hold=True)
    await game.do(game.cy, "chase act", action="sit-tight")
    await game.to_maneuvers(ef=-2)
    game.dice.queue(99, 100, 10, 1)
    await game.do(game.ann, "chase maneuver", kind="flee")
    await game.confirmed(game.bo, "chase quit")
    assert "Ann (medium wounds) · Cy (Inc 5" in game.text


async def test_the_gm_names_a_new_driver(game):
    await game.start()
    await game.do(game.gm, "chase gm seat", vehicle="old rover", member=game.cy)
    await game.do(game.gm, "chase gm seat", vehicle="old rover", member=game.ann, wounds="Inc 4")
    await game.press_refused(game.cy, "Cy drives")
    await game.press(game.gm, "Cy drives")
    assert "Waiting for Cy to open the bidding" in game.text


async def test_reseating_picks_up_a_character_made_since(game):
    await game.start()
    await game.do(game.ann, "character set", name="Vi", skills="Groundcraft 22")
    await game.do(game.gm, "chase gm set", vehicle="old rover", driver=game.ann)
    assert "Vi (Ann, driving)\n-# PCS 22 ·" in await game.status()


async def test_a_player_gets_their_own_driver_back_from_the_bot(game):
    await game.do(game.bo, "character set", name="Kit")
    await game.start(pursuer_skill=25)
    await game.do(game.gm, "chase gm seat", vehicle="ranger", member=game.bo, wounds="heavy")
    await game.do(game.gm, "chase gm set", vehicle="ranger", npc="steady")
    await game.do(game.gm, "chase gm set", vehicle="ranger", driver=game.bo)
    assert "(pursuer) · Kit (Bo, driving, heavy wounds)\n-# PCS 25" in await game.status()


async def test_a_swimmer_starts_in_the_water(game):
    await game.start("human swimming", "motorboat")
    assert "Range 2 · Water surface\nHuman (swimming) leads by 100 m" in game.text


async def test_switching_characters_elsewhere_does_not_replace_the_one_in_a_scene(game):
    await game.do(game.ann, "character set", name="Kit", wounds="medium")
    await game.start()
    await game.do(game.ann, "character set", name="Max")
    await game.do(game.gm, "chase gm seat", vehicle="old rover", member=game.ann, weapon="revolver")
    assert "Kit (Ann, driving, Revolver, medium wounds)" in game.text


async def test_a_new_character_is_as_tired_as_the_nameless_driver_was(game):
    await game.do(game.ann, "travel start", vehicle="old rover", route="1,200 km road")
    await game.do(game.ann, "travel leg")
    await game.do(game.ann, "character set", name="Kit")
    await game.do(game.ann, "travel driver")
    assert "Kit (Ann) · PCS 15 (default) · spent" in game.text
