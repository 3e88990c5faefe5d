"""Ann's Old Rover flees Bo's Ranger. Unless dice are queued, every D100 shows 30."""

import io
from unittest.mock import AsyncMock

import pytest
from PIL import Image

from tests.support.game import offers, words

DAY = 86_400


async def test_a_whole_chase_by_buttons(game):
    await game.start(range=4)
    assert game.pinged == {game.ann.id, game.bo.id}
    await game.press(game.ann, "Bid -1")
    assert game.pinged == {game.bo.id}
    await game.press(game.bo, "Pass")
    await game.press(game.ann, "We move first")
    assert game.pinged == set()
    game.dice.queue(17, 1, 90, 1)
    await game.press(game.ann, "Flee · 45% · crash 40%")
    assert "BEF 5, bid -1, Pur -1 = EF 3 x PCS 15 = SC 45; rolled 17: QR3" in game.text
    await game.press(game.bo, "Pursue")
    assert "The quarry gets away." in game.text
    assert [bool(card.components) for card in game.cards] == [False] * 5 + [True]


async def test_a_card_tells_what_happened_then_how_it_stands_then_who_is_awaited(game):
    await game.start()
    await game.do(game.ann, "chase bid", ef=1)
    assert (
        game.text.index("the bid drops to 1")
        < game.text.index("Turn 1 · Range 2 · Road\nOld Rover leads by 50 m")
        < game.text.index("Waiting for Bo to bid")
    )
    assert "PCS 15 (default)" in words(await game.press(game.cy, "Details"))
    status = await game.do(game.bo, "chase status")
    assert status.ephemeral
    assert words(status).startswith("### Turn 1 · Range 2")
    assert "Bid 0" not in "".join(offers(await game.do(game.ann, "chase status")))
    await game.press(game.bo, "Bid 0", status)
    await game.press(game.ann, "Repost", await game.do(game.ann, "chase status"))
    assert "Waiting for Ann to bid" in game.text


async def test_the_picture_comes_when_positions_change(game):
    await game.do(game.gm, "vehicle add", name="Ωμέγα Жигули Café", base="Rover")
    started = await game.start("ωμεγα жигули cafe")
    png = await game.file(started)
    assert (Image.open(io.BytesIO(png)).mode, len(png) < 20_000) == ("P", True)
    assert "Ranger is at Range 2 behind Ωμέγα Жигули Café" in [*game.posts()][-1]["attachments"][0]["description"]
    await game.to_maneuvers()
    assert not game.card.attachments
    await game.do(game.ann, "chase maneuver", kind="flee")
    assert game.card.attachments


async def test_refusals_name_the_cause_and_change_nothing(game):
    assert "no chase" in await game.refused(game.ann, "chase bid", ef=2)
    assert "Automobile (TL4.5) or Automobile (TL5)" in await game.refused(
        game.gm, "chase start", quarry="automobile", pursuer="rover"
    )
    assert "cannot enter flat heavy" in await game.refused(
        game.gm, "chase start", quarry="rover", pursuer="horse", terrain="jungle"
    )
    await game.start()
    assert "already has a chase" in await game.refused(game.cy, "chase start", quarry="rover", pursuer="rover")
    assert "waiting for Old Rover to bid" in await game.refused(game.bo, "chase bid", ef=1)
    assert "no seat" in await game.refused(game.cy, "chase bid", ef=1)
    assert "from 2 down to -10" in await game.refused(game.ann, "chase bid", ef=3)
    assert "must open" in await game.refused(game.ann, "chase pass")
    assert "driver of Old Rover or the GM" in await game.press_refused(game.bo, "Bid 2")
    await game.to_maneuvers()
    assert "Range 0" in await game.refused(game.ann, "chase maneuver", kind="force")
    assert "for the pursuers" in await game.refused(game.ann, "chase maneuver", kind="pursue")
    assert "needs words" in await game.refused(game.ann, "chase maneuver", kind="trick")
    assert "500 characters" in await game.refused(game.ann, "chase maneuver", kind="flee", say="x" * 501)
    assert "must move" in await game.refused(game.ann, "chase quit")
    assert game.dice.thrown == []


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("add", {"side": "quarry", "vehicle": "horse"}),
        ("seat", {"vehicle": "ranger", "npc": "Kit"}),
        ("set", {"range": 1}),
        ("trick", {}),
        ("pace", {"hours": 1}),
        ("pause", {}),
        ("undo", {}),
        ("handover", {}),
        ("end", {}),
    ],
)
async def test_only_the_gm_has_the_gms_commands(game, command, options):
    await game.start()
    assert "Only this chase's GM" in await game.refused(game.ann, f"chase gm {command}", **options)


async def test_the_gm_acts_for_anyone_visibly_and_a_manager_can_take_over(game):
    await game.start()
    await game.do(game.gm, "chase bid", ef=0)
    assert "drops to 0. *(played by the GM)*" in game.text
    assert "take over" in await game.refused(game.admin, "chase gm undo")
    await game.do(game.admin, "chase gm handover")
    await game.refused(game.gm, "chase gm end")
    await game.confirmed(game.admin, "chase gm undo")
    assert (await game.state()).chase.bids == ()
    await game.do(game.admin, "chase gm handover", to=game.cy)
    await game.do(game.cy, "chase gm end")
    assert (await game.state()).chase.over


async def test_a_button_goes_stale_only_when_its_decision_has_passed(game):
    await game.start()
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse", driver=game.cy)
    await game.do(game.ann, "chase bid", ef=2)
    panel = await game.do(game.bo, "chase status")
    await game.do(game.cy, "chase pass")
    await game.press(game.bo, "Pass", panel)
    assert "has passed" in await game.press_refused(game.bo, "Pass", panel)


async def test_typed_rolls_are_marked_and_need_the_servers_leave(game):
    await game.start()
    await game.to_maneuvers()
    assert "only a scene's GM" in await game.refused(game.ann, "chase maneuver", kind="flee", roll=1)
    await game.do(game.gm, "chase maneuver", kind="flee", roll=90)
    assert "typed 90: QR4" in game.text
    assert "Manage Server" in await game.refused(game.gm, "redline settings", typed_rolls=True)
    await game.do(game.admin, "redline settings", typed_rolls=True, gentle_failure=True)
    assert "1 to 100" in await game.refused(game.bo, "chase maneuver", kind="pursue", roll=101)
    await game.do(game.bo, "chase maneuver", kind="pursue", roll=100)
    assert "Turn 2 · Range 3" in game.text


async def test_a_trick_and_narration_by_forms(game):
    await game.start()
    await game.to_maneuvers()
    await game.ann.submit_modal(
        await game.press(game.ann, "Trick"), {"say": "Down the *steps*, @everyone", "terms_first": ["no"]}
    )
    assert "“Down the \\*steps\\*, @\u200beveryone”" in game.text
    assert game.pinged == {game.gm.id}
    await game.press_refused(game.ann, "Give terms")
    terms = {"modifier": "−2", "gain": "+3", "loss": "", "forces": ["no"], "terms": ""}
    await game.gm.submit_modal(await game.press(game.gm, "Give terms"), terms)
    assert "BEF 5, bid +2, Trick -2 = EF 5" in game.text
    form = await game.press(game.bo, "Narrate")
    await game.bo.submit_modal(
        form, {"move": [form.modal["components"][0]["component"]["options"][0]["value"]], "say": "Hold on!"}
    )
    assert ".\n*“Hold on!”*\n-# Pursue:" in game.text
    assert "Turn 2 · Range 3" in game.text


async def test_the_gms_overrides(game):
    await game.start("crawler")
    await game.do(game.gm, "chase gm set", range=5, terrain="uneven barren", turning=False)
    await game.do(game.gm, "chase gm set", vehicle="ranger", damage="medium", modifier=1, driver=game.cy, skill=20)
    await game.do(game.ann, "chase mode", mode="Crawl")
    status = await game.status()
    assert "Range 5 · Uneven barren\nCrawler leads by 1 km" in status
    assert "Pur -3, Man +2, Red 0 · crawl mode" in status
    assert "medium damage\nCy (driving) · Bo\n-# PCS 20 · Pur -2, Man 0, Red 0 · uneven barren · GM +1" in status
    assert "cannot enter" in await game.refused(game.gm, "chase gm set", terrain="sky")
    assert "Name it" in await game.refused(game.gm, "chase gm set", damage="light")
    await game.do(game.gm, "chase gm set", vehicle="crawler", damage="Inc 4")
    assert "The quarry is caught." in game.text


async def test_boats_take_to_the_water_and_a_fleeing_aircraft_is_remarked_on(game):
    await game.start("helicopter", "motorboat")
    assert "should just escape" in game.text
    assert "Pur -2, Man -1, Red 0 · water surface" in await game.status()


async def test_undo_steps_back_across_turns_and_past_the_end(game):
    states = [await game.state()]
    moves = [
        (game.ann, "Bid 2"),
        (game.bo, "Pass"),
        (game.ann, "They move first"),
        (game.bo, "Pursue"),
        (game.ann, "Flee"),
    ]
    await game.start()
    for member, label in moves:
        states.append(await game.state())
        await game.press(member, label)
    states.append(await game.state())
    await game.confirmed(game.ann, "chase quit")
    assert "The quarry is caught." in game.text
    await game.press(game.gm, "Undo")
    assert "Undone by GM:\n← Old Rover surrenders." in game.text
    assert await game.state() == states.pop()
    log = (await game.file(await game.do(game.cy, "chase log"))).decode()
    assert log.startswith("# ForeSight chase")
    assert log.index("## Turn 1") < log.index("rolled 30: QR3") < log.index("## Turn 2") < log.index("**Undone** by GM")
    for state in reversed(states):
        await game.confirmed(game.gm, "chase gm undo")
        assert await game.state() == state
    assert "no chase" in await game.refused(game.gm, "chase gm undo")


async def test_a_chase_survives_a_restart_at_every_step_and_45_idle_days(game):
    await game.start()
    for member, label in [
        (game.ann, "Bid 2"),
        (game.bo, "Bid 1"),
        (game.ann, "Pass"),
        (game.bo, "They move first"),
        (game.ann, "Flee"),
    ]:
        await game.restart()
        await game.press(member, label)
    await game.env.advance_time(45 * DAY)
    await game.restart()
    await game.press(game.bo, "Pursue")
    assert "Turn 2 · Range 2" in game.text
    assert len(game.cards) == 7
    assert sum(request.method == "PUT" for request in game.env.http_requests) == 1


async def test_channels_and_threads_each_have_their_own_game(game):
    await game.start()
    with game.env.time_context():
        await game.card.create_thread(name="Side story")
    (thread,) = game.channel.threads
    await game.do(game.cy, "chase start", thread, quarry="horse", pursuer="horse", npcs="manual")
    assert [one.name for one in (await game.state(thread)).chase.entrants] == ["Horse", "Horse 2"]
    assert "Old Rover" in words(await game.do(game.ann, "chase status"))


async def test_a_live_action_costs_one_durable_write_one_light_one_and_two_calls(game):
    await game.start()
    made, database = len(game.env.http_requests), game.env.bot.database
    database.run = transactions = AsyncMock(wraps=database.run)
    await game.press(game.ann, "Bid 2")
    assert [call.kwargs.get("durable", True) for call in transactions.call_args_list] == [True, False]
    assert [(one.method, one.path.endswith("callback")) for one in game.env.http_requests[made:]] == [
        ("POST", True),
        ("PATCH", False),
    ]


async def test_force_and_a_trick_among_several_opponents_by_slash(game):
    await game.start(range=0)
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse", driver=game.bo, range=0)
    await game.do(game.ann, "chase bid", ef=2)
    assert "Ranger or Horse" in await game.refused(game.bo, "chase pass")
    for name in ("ranger", "horse"):
        await game.do(game.bo, "chase pass", vehicle=name)
    await game.do(game.ann, "chase order", first="quarry")
    assert "At which target" in await game.refused(game.ann, "chase maneuver", kind="force")
    await game.do(game.ann, "chase maneuver", kind="trick", say="Oil slick", target="horse")
    assert "Oil slick" in words(await game.do(game.gm, "chase status"))
    await game.do(game.gm, "chase gm trick", gain=2, forces=True, roll=5)
    assert "Horse is knocked off line, but keeps its feet." in game.text
    assert [pair.range for pair in (await game.state()).chase.pairs] == [0, 2]
    await game.do(game.bo, "chase maneuver", kind="force", vehicle="ranger")
    assert "Ranger rams Old Rover" in game.text


async def test_a_link_in_narration_stays_whole(game):
    await game.start()
    await game.to_maneuvers()
    await game.do(game.ann, "chase maneuver", kind="flee", say="Like_this: https://example.org/a_b_c.gif.")
    assert "Like\\_this: <https://example.org/a_b_c.gif>.”" in game.text


async def test_a_trick_among_menus_has_a_button(game):
    await game.start()
    await game.do(game.gm, "chase gm add", side="quarry", vehicle="horse", driver=game.cy)
    await game.to_maneuvers()
    assert [value for label, (_, value) in offers(game.card).items() if "Trick" in label] == [None, None]
    assert (await game.press(game.cy, "Trick… (Horse)")).modal


async def test_a_closed_chase_takes_only_damage(game):
    await game.start()
    await game.do(game.gm, "chase gm end")
    assert "only damage" in await game.refused(game.gm, "chase gm set", vehicle="ranger", damage="light", skill=9)


@pytest.mark.parametrize(("die", "told"), [(5, "accessories: no harm to the vehicle"), (8, "compartment: no harm")])
async def test_only_what_takes_a_hit_is_given_its_points(game, die, told):
    game.dice.queue(die)
    hit = words(await game.do(game.ann, "vehicle damage", name="rover", dc=12, kind="impact", qr=1))
    assert (told in hit, hit.count("5 points")) == (True, die == 8)


async def test_a_new_nickname_reaches_the_cards(game):
    await game.start()
    game.env.backend.get_member(game.guild.id, game.ann.id).nick = "Annie"
    await game.do(game.ann, "chase bid", ef=2)
    await game.do(game.bo, "chase pass")
    assert "Waiting for Annie" in game.text
