"""Prepared scenes."""

from statistics import mean

import pytest

from benchmarks.forecasts import bundled, outlook, tallied
from bot.core.play import forecasts, seating
from bot.core.play.callers import Member
from bot.core.ui import party
from bot.games.foresight.play import forecasting, moves, preparing, sealing
from bot.games.foresight.play.awaited import waiting
from bot.games.foresight.play.orders import Orders
from tests.support import offline
from tests.support.dice import Seeded
from tests.support.game import words

NIGHT_RUN = """name = "Night run"
system = "foresight"
deadline = 24

[[vehicles]]
name = "Getaway"
base = "Automobile (TL5)"
side = "quarry"
players = true

[[vehicles]]
name = "Unit"
base = "police car"
side = "pursuers"
count = 2
skill = "poor"
crew = [{ name = "Officer", role = "gunner", weapon = "Revolver" }]

[[places]]
name = "High Street"
terrain = "urban"

[[places]]
name = "Fish market"
hazard = -1
turning = false
"""


def upload(text=NIGHT_RUN, encoding="utf-8"):
    return ("night.toml", text.encode(encoding))


async def test_one_command_one_card_and_one_tap_each(game):
    await game.do(game.gm, "scene import", file=upload())
    await game.do(game.gm, "scene start", name="night run")
    await game.press(game.ann, "Take the wheel")
    await game.press(game.cy, "Hop in")
    assert (len(game.cards), "Ann (driving) · Cy" in game.text, "Unit 2" in game.text) == (1, True, True)
    assert "not open to players" in await game.refused(game.bo, "chase join", vehicle="unit 1")
    assert "has not started" in await game.refused(game.ann, "chase bid", ef=2)
    await game.press_refused(game.ann, "Go")
    await game.press(game.gm, "Go")
    assert (game.pinged, "Deadline" in game.text, "is aboard" in game.text) == ({game.ann.id, game.cy.id}, True, False)
    await game.do(game.gm, "scene start", game.guild.create_text_channel("other"), name="night run")


async def test_a_newcomer_plays_alone_from_the_help(game):
    await game.press(game.ann, "Play a chase", await game.do(game.ann, "redline help"))
    for label in ("Take the wheel", "Go"):
        await game.press(game.ann, label)
    await game.press(game.ann, "Play safe", await game.press(game.ann, "My move"))
    assert "Flee: " in game.text


async def test_turns_that_play_themselves_are_headed_and_go_can_be_undone(game):
    await game.do(game.gm, "scene start", name="Stop that van")
    await game.press(game.gm, "Go")
    assert "__Turn 2__" in "".join(map(words, game.cards))
    await game.confirmed(game.gm, "chase gm undo")
    assert "The last action" not in game.text


async def test_the_panel_numbers_a_second_vehicle_of_one_name(game):
    form = await game.press(game.gm, "Add a vehicle", await game.do(game.gm, "scene new", name="Heist"))
    assert "Changing Unit 2" in words(await game.gm.submit_modal(form, {"kind": "van", "name": "Unit"}))


async def test_a_scene_is_its_authors_secret(game):
    await game.do(game.gm, "scene import", file=upload())
    for command in ("start", "edit", "export", "forecast", "remove"):
        assert "private" in await game.refused(game.ann, f"scene {command}", name="Night run")
    assert "Night run" not in words(await game.do(game.ann, "scene list"))
    assert "Night run" in words(await game.do(game.admin, "scene list"))
    assert "already a scene" in await game.refused(game.gm, "scene import", file=upload())
    await game.confirmed(game.gm, "scene remove", name="night run")
    assert "None yet" in words(await game.do(game.gm, "scene list"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("count = 2", "count = ", "line 15"),
        ("count = 2", "cuont = 2", "vehicles 2, cuont: There is no such setting"),
        ("Revolver", "Revolvr", "vehicles 2, crew 1, weapon"),
        ("police car", "police cra", "vehicles 2"),
        ("[[places]]", "[[place]]", "place: There is no such setting"),
        ('"poor"', '"average"', "poor, fair, good or expert"),
        ("count = 2", "count = 9", "less than 8"),
        ('"urban"', '"water"', "cannot enter"),
        ("hazard = -1", "hazard = -4", "places 2, hazard"),
        ('"pursuers"', '"quarry"', "a quarry and a pursuer"),
    ],
)
async def test_a_bad_file_is_refused_whole_by_line_or_key(game, old, new, cause):
    assert cause in await game.refused(game.gm, "scene import", file=upload(NIGHT_RUN.replace(old, new)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
async def test_a_file_reads_alike_however_it_was_saved(game, encoding):
    text = NIGHT_RUN.replace("High Street", "Café").replace("\n", "\r\n")
    assert "Places: Café (urban)" in words(await game.do(game.gm, "scene import", file=upload(text, encoding)))


async def test_the_panel_builds_a_scene_that_needs_no_garage(game):
    await game.do(game.gm, "vehicle add", name="Bess", base="crawler", mods="old")
    panel = await game.do(game.gm, "scene new", name="Heist")
    panel = await game.gm.submit_modal(await game.press(game.gm, "Add a vehicle", panel), {"kind": "bess", "name": ""})
    for label in ("How many: 2", "Driver's skill: expert", "NPCs aboard: a gunner with a Shotgun", "Back"):
        panel = await game.press(game.gm, label, panel)
    panel = await game.gm.submit_modal(await game.press(game.gm, "Add a place", panel), {"name": "Docks", "about": ""})
    panel = await game.press(game.gm, "Hazard: -2", panel)
    assert "Docks (road, hazard -2)" in words(panel)

    file = await game.file(await game.do(game.gm, "scene export", name="heist"))
    await game.confirmed(game.gm, "vehicle remove", name="Bess")
    await game.do(game.gm, "scene import", file=("heist.toml", file), replace=True)
    await game.do(game.gm, "scene start", name="heist")
    bess = (await game.state()).chase.named("Bess 2")
    assert (bess.specs.modes[0].pur, len(bess.specs.modes), bess.driver.driving_pcs) == (-1, 2, 25)


async def test_a_chase_that_was_run_can_be_saved(game):
    await game.start(pursuer_driver=None, range=3, places="Lane: urban; Coast: road", pursuer_skill=20)
    await game.do(game.gm, "chase gm seat", vehicle="ranger", npc="Thug", weapon="revolver")
    await game.do(game.ann, "chase orders", floor=2)
    await game.do(game.gm, "chase gm end")
    assert "Only this chase's GM" in await game.refused(game.ann, "scene save", name="Mine")
    saved = words(await game.do(game.gm, "scene save", name="Again"))
    assert "Old Rover · quarry · for players" in saved
    assert "PCS 20 · Range 3 · crew: Thug (Revolver)\nPlaces: Lane (urban) → Coast (road)" in saved


async def test_a_forecast_is_private_and_rolls_none_of_the_games_dice(game, monkeypatch):
    monkeypatch.setattr(forecasts, "SECONDS", 18)
    monkeypatch.setattr(forecasts, "MOST_CHASES", 20)
    await game.do(game.gm, "scene start", name="City getaway")
    assert "Only this chase's GM" in await game.refused(game.ann, "scene forecast")
    result = await game.do(game.gm, "scene forecast")
    assert (result.response.ephemeral, game.dice.thrown) == (True, [])
    assert "From 20 chases on dice of its own, so each chance is within 22 points" in words(result)
    assert "It assumes 4 players" in words(result)


@pytest.mark.parametrize("scene", bundled("foresight").values(), ids=bundled("foresight"))
def test_each_bundled_scene_is_a_fair_fight_of_several_turns(scene):
    wins, middling, _ = outlook(scene, 150)
    assert (0.35 <= wins <= 0.7, middling >= 0.7) == (True, True)


def played_through_the_bot(scene, seed):
    """By four members who choose as the forecast assumes that they will."""
    game, members = offline.Offline(Seeded(seed)), [Member(200 + number, "Player") for number in range(4)]
    game.do(offline.GM, preparing.start, scene)
    for member in members:
        game.do(member, seating.join, 0, member is members[0])
    game.do(offline.GM, party.continue_)
    while not (chase := game.state.chase).over:
        decision = waiting(game.ctx(), chase).details.live[0]
        if decision.kind != "crew":
            game.do(offline.GM, moves.act, forecasting.assumed(chase, decision))
            continue
        at = sealing.person_orders(game.ctx(), decision.person.id)
        game.do(offline.GM, sealing.seal, at, Orders(action="guide") if at.why_no_shot() else Orders(fire=True))
    return chase


def test_the_forecast_agrees_with_chases_played_through_the_bot():
    scene = bundled("foresight")["Harbour run"]
    played = [played_through_the_bot(scene, seed) for seed in range(100)]
    tally = tallied(scene, 400, seed=1)
    assert mean(chase.outcome == "escaped" for chase in played) == pytest.approx(tally.escaped / 400, abs=0.12)
    assert mean(chase.turn for chase in played) == pytest.approx(tally.turns / 400, abs=0.4)


async def test_forgetting_a_member_deletes_their_scenes(game):
    await game.do(game.gm, "scene import", file=upload())
    await game.confirmed(game.gm, "redline forget")
    assert not any("Night run" in row for row in await game.dump())


async def test_the_panel_can_turn_a_car_chase_into_a_boat_chase(game):
    panel = await game.press(
        game.gm, "Terrain, until a place says: water", await game.do(game.gm, "scene new", name="Bay")
    )
    assert "It cannot start yet. Getaway cannot enter water" in words(panel)
    assert "cannot enter" in await game.refused(game.gm, "scene start", name="Bay")
    for name in ("Getaway", "Unit"):
        form = await game.press(game.gm, "Name and kind", await game.press(game.gm, f"Change {name}", panel))
        panel = await game.press(game.gm, "Back", await game.gm.submit_modal(form, {"kind": "boat", "name": ""}))
    await game.press(game.gm, "Start here", panel)
    assert "Water surface" in game.text


async def test_a_garage_vehicle_keeps_its_name_in_a_file_and_its_modes_in_a_save(game):
    await game.do(game.gm, "vehicle add", name="Van", base="crawler", mods="old")
    text = NIGHT_RUN.replace("Automobile (TL5)", "van").replace('"poor"', "55").replace("name =", "Name =")
    assert "Is PCS 55 meant" in words((await game.do(game.gm, "scene import", file=upload(text))).followups[0])
    await game.start("Van")
    await game.do(game.gm, "scene save", name="Saved")
    for name in ("Night run", "Saved"):
        await game.do(game.gm, "chase gm end")
        await game.do(game.gm, "scene start", name=name)
        assert len((await game.state()).chase[0].specs.modes) == 2


async def test_editing_a_bundled_scene_makes_one_copy_each(game):
    for member in (game.gm, game.ann, game.ann):
        panel = await game.do(member, "scene edit", name="City getaway")
    assert words(panel).startswith("City getaway 2 ")


async def test_the_other_games_scene_is_named_as_such(game):
    assert "for NanoChrome" in await game.refused(game.gm, "scene start", name="neon run")
