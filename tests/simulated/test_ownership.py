"""Nobody can destroy, lose or read another member's things."""

import pytest

from tests.support.game import offers, words

TRIP = {"vehicle": "Bess", "route": "900 km road"}


async def shown(game, name="Bess", **options):
    return words(await game.do(game.ann, "vehicle show", name=name, **options))


@pytest.fixture
async def borrowed(game):
    """Cy has taken Ann's vehicle to a channel of his own."""
    game.den = game.guild.create_text_channel("den")
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    await game.do(game.cy, "travel start", game.den, **TRIP)
    return game


async def test_a_scenes_gm_changes_only_the_copy_and_only_damage_comes_home(borrowed):
    game = borrowed
    assert "Only its owner can rename" in await game.refused(
        game.cy, "vehicle edit", game.den, name="Bess", new_name="Junk", cruise=1
    )
    await game.do(game.cy, "vehicle edit", game.den, name="Bess", cruise=1)
    edited = await game.do(game.cy, "vehicle edit", game.den, name="Bess", pur=3)
    mode = (await game.state(game.den)).journey.party.specs.modes[0]
    assert (mode.cruise, mode.pur, "For this scene, Bess has pur 3." in words(edited)) == (1, 3, True)
    await game.do(game.cy, "travel gm repair", game.den, hours=0, leaving="heavy")
    assert "Heavy damage" in await shown(game)
    await game.do(game.cy, "travel gm end", game.den)
    assert "Heavy damage (9 points)" in await shown(game)
    assert "Pur 0, Man +1, Red -1\nCruise 70" in await shown(game)


async def test_a_gm_who_owns_the_vehicle_changes_the_sheet_and_the_copy(game):
    await game.do(game.gm, "vehicle add", name="Bess", base="rover")
    await game.start("Bess")
    await game.do(game.gm, "vehicle edit", name="Bess", mods="old")
    assert (await game.state()).chase.entrants[0].specs.modes[0].cruise == 56
    assert "Cruise 56" in await shown(game)


async def test_the_owner_recalls_a_vehicle_from_anywhere_and_undoes_its_damage(borrowed):
    game = borrowed
    assert game.den.mention in words(await game.do(game.ann, "redline todo"))
    await game.do(game.cy, "travel gm repair", game.den, hours=0, leaving="heavy")
    assert "Only the owner" in await game.refused(game.bo, "vehicle recall", name="Bess")
    await game.do(game.ann, "vehicle recall", name="Bess")
    assert "recalled to the garage" in words(game.den.last_message)
    assert "damage heavy → unharmed" in words(await game.do(game.ann, "vehicle undo", name="Bess"))

    await game.start("Bess")
    await game.confirmed(game.cy, "travel gm undo", game.den)
    await game.do(game.cy, "travel gm repair", game.den, hours=0, leaving="medium")
    await game.do(game.cy, "travel gm end", game.den)
    assert "Medium damage" not in await shown(game)
    assert game.channel.mention in await shown(game)


async def test_undo_takes_back_a_new_name_and_passes_over_a_harmless_loan(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    await game.do(game.admin, "vehicle edit", name="Bess", new_name="Junk", cruise=1)
    await game.start("Junk")
    await game.do(game.gm, "chase gm end")
    await game.do(game.ann, "vehicle undo", name="Junk")
    assert "Cruise 70" in await shown(game)


async def test_a_new_dt_keeps_the_points_and_says_what_changed(game):
    await game.press(
        game.ann, "Import", await game.do(game.ann, "vehicle import", file=("g.csv", b"name,base,points\nBess,Rover,9"))
    )
    receipt = words(await game.do(game.ann, "vehicle edit", name="Bess", dt="10"))
    assert "Changed: dt 4 → 10, damage heavy → unharmed." in receipt
    assert "9 points" in await shown(game)


async def test_an_old_export_never_reverts_later_play(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    exported = await game.file(await game.do(game.ann, "vehicle export"))
    await game.start("Bess")
    await game.do(game.gm, "chase gm set", vehicle="Bess", damage="heavy")
    await game.do(game.gm, "chase gm end")
    assert "nothing to import" in words(await game.do(game.ann, "vehicle import", file=("g.csv", exported)))

    edited = exported.replace(b"Bess,Rover,,,,,,", b"Bess,Rover,,,,,2,")
    question = await game.do(game.ann, "vehicle import", file=("g.csv", edited))
    assert words(question).endswith("Bess: pur 0 → 2")
    await game.press(game.ann, "Import", question)
    assert "Heavy damage" in await shown(game)

    exported = await game.file(await game.do(game.ann, "vehicle export"))
    question = await game.do(game.ann, "vehicle import", file=("g.csv", exported.replace(b"heavy", b"light")))
    assert "damage heavy → light, points 9 → 4" in words(question)


async def test_changing_someone_elses_character_asks_first_and_can_be_undone(game):
    await game.do(game.bo, "character set", name="Max", willpower=12)
    question = await game.do(game.admin, "character set", name="max", willpower=3)
    assert f"Max is a character of {game.bo.mention}. Change it?\nThat would change: willpower 12 → 3" in words(
        question
    )
    assert "WP 12" in words(await game.do(game.bo, "character show"))
    await game.press(game.admin, "Change Max", question)
    assert "WP 3" in words(await game.do(game.bo, "character show"))
    await game.do(game.bo, "character undo")
    assert "WP 12" in words(await game.do(game.bo, "character show"))


@pytest.mark.parametrize(("answer", "name"), [("Change", "Kit O'Neil"), ("Make a new", "Kit ONeil")])
async def test_a_near_miss_asks_which_character_is_meant(game, answer, name):
    await game.do(game.ann, "character set", name="Kit O'Neil")
    await game.press(game.ann, answer, await game.do(game.ann, "character set", name="Kit ONeil", willpower=7))
    sheet = words(await game.do(game.ann, "character show"))
    assert (sheet.splitlines()[0], "WP 7" in sheet) == (name, True)


async def test_numbered_npcs_are_not_near_misses(game):
    for name in ("Palace Guard 1", "Palace Guard 2"):
        assert "Saved" in words(await game.do(game.gm, "character set", name=name, npc=True))


async def test_an_npc_is_private(game):
    await game.do(game.gm, "character set", name="Traitor", skills="Scan 25", npc=True)
    assert "Traitor" not in words(await game.do(game.ann, "character list"))
    assert await game.ann.autocomplete(game.channel, "character show", "name", "trai") == []
    assert "Traitor" not in await game.refused(game.ann, "character show", name="Traitr")
    await game.do(game.ann, "travel start", vehicle="rover", route="9 km road")
    for command, options in (
        ("character show", {"name": "Traitor"}),
        ("roll", {"character": "Traitor", "skill": "Scan"}),
        ("travel gm seat", {"npc": "Traitor"}),
    ):
        assert "private" in await game.refused(game.ann, command, **options)
    assert "PCS 25" in words(await game.do(game.admin, "character show", name="Traitor"))


async def test_a_character_made_during_a_chase_is_offered_a_way_in(game):
    await game.start()
    assert not offers(await game.do(game.cy, "character set", name="Watcher"))
    receipt = await game.do(game.ann, "character set", name="Kit", skills="Groundcraft 22")
    await game.press(game.ann, "Bring Kit into this chase", receipt)
    assert "Kit (Ann, driving)\n-# PCS 22" in await game.status()
    await game.do(game.ann, "character set", skills="Groundcraft 23")
    await game.do(game.ann, "character use", name="Kit", here=True)
    assert "Kit (Ann, driving)\n-# PCS 23" in await game.status()


async def test_a_roll_counts_wounds_taken_in_the_scene(game):
    await game.start()
    await game.do(game.gm, "chase gm seat", vehicle="old rover", member=game.ann, wounds="medium")
    assert "medium wounds -2" in words(await game.do(game.ann, "roll", skill="Scan"))
    assert "wounds" not in words(await game.do(game.bo, "roll", skill="Scan"))


async def test_a_comparison_uses_the_mode_for_the_terrain(game):
    compared = words(await game.do(game.ann, "vehicle compare", first="amphibious atv", second="galley", terrain="sea"))
    assert ("Amphibious ATV · boat" in compared, "DT 4 · Siz -1" in compared) == (True, True)


async def test_an_owner_is_told_of_a_loan_unless_a_card_has_pinged_them(borrowed):
    game = borrowed
    (told,) = game.ann.user.dm_channel.history()
    assert "Cy has borrowed your vehicle Bess" in words(told)
    await game.do(game.ann, "vehicle recall", name="Bess")
    await game.start("Bess")
    assert len(game.ann.user.dm_channel.history()) == 1


async def test_a_recalled_vehicle_is_its_owners_to_damage_and_can_be_lent_again(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    await game.start("Bess")
    await game.do(game.ann, "vehicle recall", name="Bess")
    game.dice.queue(1)
    assert "in the garage" in words(await game.do(game.ann, "vehicle damage", name="Bess", dc=4, kind="beam", qr=1))
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="Bess", npc="manual")
    await game.do(game.gm, "chase gm end")
    assert "in play" not in await shown(game)


async def test_damage_taken_on_another_track_comes_home_no_worse(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    await game.start("Bess")
    await game.do(game.gm, "vehicle edit", name="Bess", dt="20")
    await game.do(game.gm, "chase gm set", vehicle="Bess", damage="medium")
    await game.do(game.gm, "chase gm end")
    assert "Medium damage (7 points)" in await shown(game)


async def test_an_old_export_knows_a_renamed_vehicle_and_one_without_stamps_reverts_nothing(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    exported = await game.file(await game.do(game.ann, "vehicle export"))
    unstamped = b"\n".join(line.rpartition(b",")[0] for line in exported.splitlines())
    await game.do(game.ann, "vehicle edit", name="Bess", pur=3)
    assert "nothing to import" in words(await game.do(game.ann, "vehicle import", file=("g.csv", unstamped)))
    await game.do(game.ann, "vehicle edit", name="Bess", new_name="Tess")
    assert "nothing to import" in words(await game.do(game.ann, "vehicle import", file=("g.csv", exported)))
