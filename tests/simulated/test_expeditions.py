"""Convoys (H4), places, pursuers and repairs. An old rover cruises at 56 km/h on a road, and a die of 50 is QR4."""

import pytest

from tests.support.game import offers, words

FAR = {"vehicle": "old rover", "route": "2,000 km road"}
QR1, QR3, QR4, QR7, QR10 = 1, 20, 50, 99, 100
MISHAP = (80, 5, 15)
"""A hasty QR10, half way, and then medium damage."""


@pytest.fixture
async def convoy(game):
    await game.do(game.gm, "travel start", **FAR, driver=game.ann)
    await game.do(game.gm, "travel gm add", vehicle="old rover", driver=game.bo)
    return game


async def test_one_press_takes_a_convoy_at_its_slowest_result(convoy):
    convoy.dice.queue(QR1, QR7)
    await convoy.press(convoy.bo, "Next leg")
    assert "Covered 280 km in 10 h" in convoy.text
    assert "Waiting for Ann or Bo to rest" in convoy.text


async def test_one_breakdown_holds_them_all_until_it_is_left_behind(convoy):
    convoy.dice.queue(QR4, *MISHAP)
    await convoy.press(convoy.ann, "Hasty leg")
    assert "Covered 280 km in 5 h" in convoy.text
    assert "needs repair" in await convoy.refused(convoy.ann, "travel leg")
    await convoy.do(convoy.gm, "travel gm leave", vehicle=(await convoy.state()).journey.convoy[0].name)
    assert "Passenger: Bo" in convoy.text
    assert "Next leg" in offers(convoy.card)


async def test_members_seat_themselves_in_the_bundled_journey(game):
    await game.do(game.gm, "scene start", name="The salt road")
    await game.press(game.ann, "Burro", await game.press(game.ann, "Take the wheel"))
    await game.press(game.bo, "Mule", await game.press(game.bo, "Hop in"))
    assert "has its driver" in await game.refused(game.cy, "travel join", vehicle="burro", wheel=True)
    await game.press(game.ann, "Keep going")
    assert ("The party reaches Dry Wells" in game.text, "wagon" in game.text) == (True, False)
    await game.press(game.ann, "Keep going")
    assert ("A wagon lies on its side" in game.text, game.gm.id in game.pinged) == (True, True)
    await game.do(game.gm, "scene save", name="Again")
    saved = (await game.file(await game.do(game.gm, "scene export", name="Again"))).decode()
    assert all(part in saved for part in ("to Kettle Pass", 'at = "310.0 km"', "Day 1, 09:00", "The hunter"))


async def test_a_chase_on_the_road_takes_the_convoy_and_gives_it_back(convoy):
    lead = (await convoy.state()).journey.party.name
    await convoy.do(convoy.gm, "chase start", quarry=lead, pursuer="old rover")
    assert [one.side for one in (await convoy.state()).chase.entrants] == ["quarry", "quarry", "pursuers"]
    assert "chase is on" in await convoy.refused(convoy.ann, "travel leg")
    await convoy.do(convoy.gm, "chase gm set", vehicle=lead, damage="light")
    await convoy.do(convoy.gm, "chase gm end")
    journey = (await convoy.state()).journey
    assert ([one.hull.status for one in journey.group], journey.need) == (["light", "unharmed"], "leg")


@pytest.mark.parametrize("system", ["foresight", "nanochrome"])
async def test_places_secret_stops_and_the_clock(game, system):
    await game.do(game.admin, "redline settings", system=system)
    route = "56 km road to Outpost 9, 600 km road"
    await game.do(game.gm, "travel start", vehicle="van", route=route, driver=game.ann, start="day 2, 6pm")
    assert "Day 2, 18:00\nNext: Outpost 9, in 56 km" in game.text
    card = game.card.id
    assert "In 100 km · Bandits" in words(await game.do(game.gm, "travel gm stop", ahead="100", say="Bandits"))
    assert game.card.id == card
    await game.refused(game.ann, "travel gm stop")
    await game.do(game.ann, "travel leg", onward=True)
    assert "600 km to go" in game.text
    assert b"Bandits" not in await game.file(await game.do(game.ann, "travel log"))
    await game.do(game.ann, "travel leg", onward=True)
    assert ("556 km to go" in game.text, "Bandits" in game.text) == (True, True)


async def test_a_pursuer_gains_while_the_party_rests(game):
    await game.do(game.gm, "travel start", **FAR, driver=game.ann)
    await game.do(game.gm, "travel gm pursuer", vehicle="van", behind="41 km", speed=40)
    game.dice.queue(QR4)
    await game.press(game.ann, "Next leg")
    assert "Van is 201 km behind" in game.text
    await game.press_refused(game.ann, "End the pursuit")
    await game.press(game.ann, "Rest 8 h")
    assert ("Van is in sight, 1 km behind" in game.text, "clock 15 h" in game.text) == (True, True)
    await game.press(game.ann, "Start the chase")
    assert [(one.side, one.driver.seat is None) for one in (await game.state()).chase.entrants] == [
        ("quarry", False),
        ("pursuers", True),
    ]
    await game.do(game.gm, "chase gm end")
    await game.do(game.gm, "chase gm set", vehicle="van", damage="heavy")
    journey = (await game.state()).journey
    assert (journey.gap, journey.pursuer.hull.status, journey.party.hull.status) == (2, "heavy", "unharmed")


@pytest.mark.parametrize(
    ("die", "hours", "status"), [(1, 4, "unharmed"), (20, 8, "unharmed"), (99, 16, "medium"), (100, 16, "heavy")]
)
async def test_a_repair_by_the_book(game, die, hours, status):
    await game.do(game.gm, "travel start", **FAR, driver=game.ann)
    game.dice.queue(*MISHAP, die)
    await game.press(game.ann, "Hasty leg")
    assert "Repair · 60% · 4 h to 16 h" in offers(game.card)
    await game.press(game.ann, "Repair it", await game.do(game.ann, "travel repair"))
    journey = (await game.state()).journey
    assert (journey.clock, journey.party.hull.status) == (5 + hours, status)


async def test_a_pursuer_catches_a_party_that_is_still_repairing(game):
    await game.do(game.gm, "travel start", **FAR, driver=game.ann)
    game.dice.queue(*MISHAP, QR3)
    await game.press(game.ann, "Hasty leg")
    await game.do(game.gm, "travel gm pursuer", vehicle="van", behind="41 km", speed=40)
    await game.press(game.ann, "Repair")
    assert ("Van has caught the party" in game.text, "work is cut short" in game.text) == (True, True)


async def test_a_quarry_can_be_changed_driven_and_left(game):
    await game.do(game.gm, "vehicle add", name="Hare", base="van")
    await game.do(game.gm, "travel start", **FAR, driver=game.ann)
    await game.do(game.gm, "travel gm quarry", vehicle="hare", lead="300 km", speed=10)
    await game.do(game.gm, "travel gm quarry", vehicle="hare", driver=game.bo)
    await game.do(game.bo, "travel leg", hasty=True)
    assert "Hare sets out on a hasty leg" in game.text
    await game.do(game.gm, "travel gm route", route="100 km road")
    assert "Hare is let go" in game.text


async def test_an_aircraft_lands_to_rest(game):
    route = {"vehicle": "light plane", "route": "9,000 km flat light vegetation, 5 km hilly forest"}
    assert "cannot land at the end" in words(await game.do(game.ann, "travel estimate", **route))
    await game.do(game.gm, "travel start", **route, driver=game.ann)
    await game.press(game.ann, "Next leg")
    game.dice.queue(QR1)
    await game.press(game.ann, "Rest 8 h")
    assert game.text.index("Light Plane lands") < game.text.index("stops to rest")


async def test_a_convoys_estimate_goes_by_its_worst_roll(game):
    text = words(
        await game.do(game.ann, "travel estimate", vehicle="old rover", convoy="old rover", route="56 km road")
    )
    assert ("1 h at Cruise" in text, "6% hasty" in text) == (True, True)


async def test_the_autopilot_drives_a_leg_at_the_deadline(game):
    await game.do(game.gm, "travel start", **FAR, driver=game.ann)
    await game.do(game.gm, "travel gm pace", hours=4, autopilot=True)
    await game.env.advance_time(3.01 * 3600)
    assert ("Reminder for Ann" in game.text, game.pinged) == (True, {game.ann.id})
    game.dice.queue(QR4)
    await game.env.advance_time(1 * 3600)
    assert "1,440 km to go" in game.text


async def test_rounded_distances_add_up(game):
    await game.do(game.gm, "travel start", vehicle="old rover", route="68.25 km road to Ash, 831.75 km road")
    await game.press(game.gm, "Next leg")
    assert ("Covered 68.3 km" in game.text, "831.7 km to go of 900 km" in game.text) == (True, True)


async def test_places_as_people_type_them(game):
    route = "10 km road to Ash. 20 km road towards Elm."
    text = words(await game.do(game.ann, "travel estimate", vehicle="old rover", route=route))
    assert "10 km road to Ash · Cruise 56, Max 88\n20 km road to Elm" in text
    for unclear in ("9 km road to Camp 2,300 km road", "10 km light to medium veg"):
        assert unclear[:9] in await game.refused(game.ann, "travel estimate", vehicle="van", route=unclear)


async def test_changing_seats_is_no_way_round_a_rest(convoy):
    await convoy.press(convoy.ann, "Next leg")
    await convoy.do(convoy.ann, "travel join", vehicle="old rover 2")
    await convoy.do(convoy.bo, "travel join", vehicle="old rover")
    assert (await convoy.state()).journey.need == "rest"


async def test_the_autopilot_leaves_a_secret_stop_to_the_gm(game):
    await game.do(game.gm, "travel start", **FAR, driver=game.ann)
    await game.do(game.gm, "travel gm stop", ahead="100 km")
    await game.do(game.gm, "travel gm pace", hours=4, autopilot=True)
    for _ in range(12):
        await game.env.advance_time(3600)
    assert (await game.state()).journey.covered == 100


async def test_the_panel_makes_a_journey_with_its_stops(game):
    form = await game.press(game.gm, "Make it a journey", await game.do(game.gm, "scene new", name="Trek"))
    panel = await game.gm.submit_modal(form, {"route": "90 km road", "start": "dawn", "stops": "9 km: A toll"})
    await game.press(game.gm, "Start here", panel)
    await game.press(game.gm, "Next leg")
    assert ("A toll" in game.text, "81 km to go" in game.text) == (True, True)


async def test_a_driver_who_is_named_for_an_ambush_is_nobody_else(game):
    await game.do(game.gm, "travel start", **FAR, driver=game.ann)
    await game.do(game.gm, "chase start", quarry="van", pursuer="old rover", pursuer_driver=game.bo)
    chase = (await game.state()).chase
    assert len({person.id for one in chase.entrants for person in one.crew}) == 3
