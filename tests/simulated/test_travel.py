from tests.support.game import offers, words

FAR = {"vehicle": "old rover", "route": "1,200 km road"}


async def test_an_estimate_stores_nothing(game):
    before = await game.dump()
    route = "560 km highway; 28km swamp"
    text = words(await game.do(game.ann, "travel estimate", vehicle="old rover", route=route))
    assert "11 h at Cruise\n1 rest of 8 h, making 19 h" in text
    assert "560 km road (“highway”) · Cruise 56, Max 88\n28 km flat marsh (“swamp”) · Cruise 28, Max 44" in text
    assert "0% normal, 3% hasty" in text
    assert await game.dump() == before
    assert "Horse" in await game.refused(game.ann, "travel estimate", vehicle="rover", route="3 km forest")
    assert "“9 km hills”" in await game.refused(game.ann, "travel estimate", vehicle="rover", route="9 km hills")


async def test_the_worked_case(game):
    await game.do(game.ann, "travel start", vehicle="old rover", route="458 km flat light vegetation", willpower=10)
    assert game.card.attachments
    await game.do(game.ann, "travel leg")
    assert "The journey is over · 458 km in 8 h 11 min\n1 leg · 0 rests · no incidents" in game.text


async def test_a_journey_across_restarts_with_a_relief_driver(game):
    await game.do(game.gm, "travel start", **FAR, driver=game.ann, navigator=game.bo, navigation=20)
    assert "already has a journey" in await game.refused(game.bo, "travel start", **FAR)
    await game.press_refused(game.bo, "Next leg")
    await game.restart()
    await game.press(game.ann, "Next leg")
    assert "Bo navigates.\n-# EF 4 x PCS 20 = SC 80" in game.text
    assert "640 km to go" in game.text
    assert "driver is spent" in await game.refused(game.ann, "travel leg")
    assert "8 hours" in await game.refused(game.ann, "travel rest", hours=1)
    await game.refused(game.cy, "travel driver")
    await game.restart()
    await game.press(game.bo, "Bo drives")
    await game.do(game.bo, "travel leg", onward=True)
    await game.do(game.bo, "travel rest")
    await game.do(game.gm, "travel gm undo")
    await game.do(game.ann, "travel driver")
    assert "80 km to go" in words(await game.do(game.cy, "travel status"))
    await game.press(game.ann, "Keep going")
    assert "1,200 km in 21 h 26 min" in game.text
    assert "Undone" in (await game.file(await game.do(game.cy, "travel log"))).decode()


async def test_the_gms_word_repairs_a_mishap(game):
    await game.do(game.gm, "travel start", **FAR, driver=game.ann)
    game.dice.queue(80, 5, 15)
    await game.press(game.ann, "Hasty leg · mishap 3%")
    assert ("serious mishap at 280 km" in game.text, "Waiting for Ann to see to the repair" in game.text) == (
        True,
        True,
    )
    await game.press_refused(game.ann, "4 h")
    await game.do(game.gm, "travel gm repair", hours=2.5, leaving="light")
    assert ("clock 7 h 30 min" in game.text, "light damage" in game.text) == (True, True)


async def test_the_gm_changes_the_route_a_delay_and_the_vehicle(game):
    await game.do(game.gm, "travel start", **FAR)
    game.dice.queue(80, 5)
    await game.do(game.gm, "travel leg")
    await game.do(game.gm, "travel gm delay", hours=1)
    assert "clock 1 h" in game.text
    await game.do(game.gm, "travel leg")
    assert "cannot cross" in await game.refused(game.gm, "travel gm route", route="40 km sea")
    await game.do(game.gm, "travel gm vehicle", vehicle="amphibious atv")
    await game.do(game.gm, "travel gm route", route="50 km sea")
    await game.do(game.gm, "travel gm seat", npc="Pat", role="driver")
    assert "50 km water surface (“sea”) · Cruise 25, Max 40 · boat" in game.text
    await game.do(game.gm, "travel leg")
    assert "610 km in 13 h\n3 legs · 0 rests · 1 delay" in game.text


async def test_walking_and_landing(game):
    await game.do(game.ann, "travel start", vehicle="human on foot", route="50 km road")
    assert not any("Hasty" in label for label in offers(game.card))
    await game.press(game.ann, "Jog")
    await game.press(game.ann, "Next leg")
    assert "Covered 18.8 km in 1 h 53 min" in game.text
    await game.do(game.ann, "travel gm end")
    await game.do(game.ann, "travel start", vehicle="monoplane", route="400 km ice")
    game.dice.queue(46)
    await game.do(game.ann, "travel gm land")
    await game.press(game.ann, "Land")
    await game.press(game.ann, "Next leg")
    assert "Monoplane lands" in game.text


async def test_a_long_pursuit_becomes_a_chase_and_goes_on(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="old rover")
    await game.do(game.gm, "travel start", vehicle="bess", route="500 km uneven light veg", driver=game.ann)
    await game.do(game.gm, "travel gm seat", member=game.cy)
    await game.do(game.gm, "travel gm quarry", vehicle="tractor", lead="33 km", speed=40, driver=game.bo)
    await game.press(game.ann, "Next leg")
    assert "Tractor is in sight, 1 km ahead" in game.text
    await game.restart()
    await game.press(game.ann, "Start the chase")
    assert "Range 5 · Uneven light vegetation\nTractor leads by 1 km" in game.text
    assert ("Ann (driving) · Cy" in game.text, game.pinged) == (True, {game.ann.id, game.bo.id, game.cy.id})
    assert "chase is on" in await game.refused(game.ann, "travel leg")
    await game.do(game.gm, "chase gm set", vehicle="bess", damage="light")
    await game.confirmed(game.bo, "chase quit")
    assert "Tractor is caught" in game.text
    await game.do(game.gm, "chase gm undo")
    await game.do(game.gm, "chase gm end")
    assert "Tractor is still running, 2 km ahead" in game.text
    await game.press(game.ann, "Next leg")
    await game.do(game.ann, "travel contact", chase=False)
    await game.press(game.ann, "Keep going")
    assert "Light damage" in words(await game.do(game.ann, "vehicle show", name="bess"))


async def test_swapping_a_circling_aircraft(game):
    await game.do(game.gm, "travel start", vehicle="monoplane", route="100 km desert")
    game.dice.queue(30, 95)
    await game.do(game.gm, "travel leg")
    assert "circling" in await game.refused(game.gm, "travel gm repair", hours=1)
    await game.do(game.gm, "travel gm vehicle", vehicle="helicopter")
    assert "landing again" in game.text
    await game.do(game.gm, "travel gm vehicle", vehicle="rover")
    assert "Arrived" in game.text


async def test_a_delay_is_resized_only_just_after_it_was_rolled(game):
    await game.do(game.gm, "travel start", **FAR)
    for hours in (6, 2):
        await game.do(game.gm, "travel gm delay", hours=hours)
    assert "clock 8 h" in game.text


async def test_a_captured_quarry_takes_its_later_damage_home(game):
    await game.do(game.gm, "vehicle add", name="Prize", base="rover")
    await game.do(game.gm, "travel start", **FAR)
    await game.do(game.gm, "travel gm quarry", vehicle="prize", lead="1")
    await game.do(game.gm, "travel contact", chase=False)
    await game.do(game.gm, "travel gm vehicle", vehicle="prize")
    await game.do(game.gm, "travel gm repair", hours=0, leaving="heavy")
    await game.do(game.gm, "travel gm vehicle", vehicle="horse")
    assert "Heavy damage" in words(await game.do(game.gm, "vehicle show", name="prize"))


async def test_undoing_a_journeys_step_leaves_a_chase_in_the_channel_alone(game):
    await game.start()
    await game.do(game.gm, "travel start", **FAR)
    await game.confirmed(game.gm, "travel gm undo")
    assert (len(game.cards), game.pinged) == (3, set())
