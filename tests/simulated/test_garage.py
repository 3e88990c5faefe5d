import pytest

from tests.support.game import offers, words


async def shown(game, name, **options):
    return words(await game.do(game.cy, "vehicle show", name=name, **options))


async def test_show_list_and_compare(game):
    rover = await shown(game, "rover", mods="old", terrain="flat light veg")
    assert "MTV 0\nPur -1, Man 0, Red 0\nCruise 56, Max 88" in rover
    assert "DT 3" in rover
    assert "cannot go there: its terrain value is 4" in await shown(game, "rover", terrain="forest")
    assert "10,000 SVU at TL8" in await shown(game, "crawler", tl=8)
    assert "Dives to 4,000 m at 2 g" in await shown(game, "minisub tl7", gravity=2)
    compared = words(await game.do(game.cy, "vehicle compare", first="horse", second="ranger", terrain="marsh"))
    assert ("Pur -9, Man -4, Red 3" in compared, "Pur -6, Man -4, Red 2" in compared) == (True, True)
    page = await game.do(game.cy, "vehicle list")
    assert "page 2 of 5" in words(await game.press(game.cy, "Next", page))
    assert words(await game.do(game.cy, "vehicle list", search="VTOL")).count("Cruise") == 6


async def test_autocomplete_puts_the_garage_first_and_its_labels_work_as_values(game):
    await game.do(game.ann, "vehicle add", name="Zed's Rover", base="rover")
    choices = await game.ann.autocomplete(game.channel, "chase start", "quarry", "rov")
    assert [choice["value"] for choice in choices] == ["Zed's Rover", "Rover"]
    assert "Zed's Rover" in await shown(game, choices[0]["name"])
    for option, typed, first in (
        ("name", "old ran", "Old Ranger"),
        ("name", "helicoptr", "Helicopter"),
        ("terrain", "swamp", "flat marsh"),
        ("mods", "old, spo", "old, Sporty"),
    ):
        choices = await game.ann.autocomplete(game.channel, "vehicle show", option, typed)
        assert choices[0]["value"] == first


async def test_create_edit_and_remove(game):
    figures = {
        "type": "two wheeled",
        "cruise": 110,
        "max": 190,
        "dt": "e",
        "armour": "2",
        "weapons": "gp machinegun; Ram: DC 6, melee, short 5, long 6-7",
    }
    assert "Max cannot be below" in await game.refused(game.ann, "vehicle create", name="Bike", **figures | {"max": 5})
    assert "needs a type" in await game.refused(game.ann, "vehicle create", name="Bike")
    await game.do(game.ann, "vehicle create", name="Bike", **figures)
    assert "already a vehicle" in await game.refused(game.bo, "vehicle add", name="BIKE", base="rover")
    assert "60 characters" in await game.refused(game.bo, "vehicle add", name="x" * 61, base="rover")
    await game.do(game.ann, "vehicle edit", name="bike", new_name="Trike", pur=2, weapons="none")
    trike = await shown(game, "trike")
    assert ("Pur +2" in trike, "DT E" in trike, "Armour 2" in trike, "Machinegun" in trike) == (True, True, True, False)
    question = await game.do(game.ann, "vehicle remove", name="trike")
    await shown(game, "trike")
    await game.press(game.ann, "Remove", question)
    assert "no vehicle called" in await game.refused(game.ann, "vehicle show", name="trike")


async def test_who_may_change_a_garage_vehicle(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    hit = {"name": "bess", "dc": 10, "kind": "impact", "qr": 1}
    for member in (game.bo, game.gm):
        assert "Only the owner" in await game.refused(member, "vehicle damage", **hit)
        assert "Only the owner" in await game.refused(member, "vehicle edit", name="bess", pur=9)
        assert "Only the owner" in await game.refused(member, "vehicle remove", name="bess")
    await game.do(game.admin, "vehicle edit", name="bess", pur=1)
    await game.start("bess")
    game.dice.queue(1)
    await game.do(game.gm, "vehicle damage", **hit)
    assert "Bess (quarry) · light damage" in game.text
    for player in (game.ann, game.bo):
        assert "GM" in await game.refused(player, "vehicle repair", name="bess")
    await game.refused(game.bo, "vehicle damage", **hit | {"name": "ranger"})
    assert "in play" in await game.refused(game.ann, "vehicle remove", name="bess")


async def test_nothing_crosses_between_servers(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    await game.do(game.ann, "character set", name="Kit")
    other = game.env.create_guild("Other")
    channel, ann = other.create_text_channel("general"), other.add_member(game.ann.user)
    assert "no vehicle called" in await game.refused(ann, "vehicle show", channel, name="Bess")
    assert "no character" in await game.refused(ann, "character show", channel)


async def test_damage_and_repair_are_recorded_with_an_undo(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    game.dice.queue(1, 1)
    assert not offers(await game.do(game.bo, "vehicle damage", name="rover", dc=16, kind="impact", qr=1))
    first = await game.do(game.ann, "vehicle damage", name="bess", dc=16, kind="impact", qr=1)
    assert "DC 16 impact - 2 for DT = DC 14 at QR1. D10: 1, motive systems: 7 points" in words(first)
    repaired = await game.do(game.ann, "vehicle repair", name="bess")
    assert "changed since" in await game.press_refused(game.ann, "Undo", first)
    await game.press_refused(game.bo, "Undo", repaired)
    await game.press(game.ann, "Undo", repaired)
    assert "Medium damage (7 points)" in await shown(game, "bess")
    await game.refused(game.bo, "vehicle undo", name="bess")
    await game.do(game.ann, "vehicle undo", name="bess")
    assert "Medium damage" not in await shown(game, "bess")
    assert "no change" in await game.refused(game.ann, "vehicle undo", name="bess")


async def test_a_scene_borrows_a_vehicle_and_writes_its_damage_back(game):
    elsewhere = game.guild.create_text_channel("elsewhere")
    trip = {"vehicle": "bess", "route": "9 km road"}
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    assert "twice" in await game.refused(game.gm, "chase start", quarry="bess", pursuer="bess")
    await game.start("bess")
    assert game.channel.mention in await game.refused(game.ann, "travel start", elsewhere, **trip)
    await game.do(game.gm, "chase gm set", vehicle="bess", damage="heavy")
    await game.do(game.gm, "chase gm end")
    assert "Heavy damage" in await shown(game, "bess")
    await game.do(game.gm, "chase gm undo")
    assert game.channel.mention in await shown(game, "bess")
    await game.do(game.gm, "chase gm end")

    assert "heavy damage" in words(await game.do(game.ann, "travel start", elsewhere, **trip))
    assert "put in play" in await game.refused(game.gm, "chase gm undo")
    await game.do(game.ann, "travel gm end", elsewhere)
    await game.do(game.ann, "vehicle repair", name="bess")
    assert "since been changed" in await game.refused(game.gm, "chase gm undo")


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("@everyone", "@\u200beveryone"),
        ("||Dark||", r"\|\|Dark\|\|"),
        ("Run {1}", "Run {1}"),
        ("O’Neil", "O’Neil"),
        ("<@123456789012345678>", "\\<@\u200b123456789012345678>"),
        ("x'); DROP TABLE records;--", "x'); DROP TABLE records;--"),
        ("[a](https://example.org)", r"\[a](https://example.org)"),
    ],
)
async def test_names_stay_text(game, name, written):
    await game.do(game.ann, "vehicle add", name=name, base="rover")
    await game.do(game.ann, "character set", name=name)
    await game.start(name.replace("’", "'"))
    assert f"🔴 {written} (quarry) · {written} (Ann, driving)" in game.text
    assert game.pinged == {game.ann.id, game.bo.id}
    assert written in await game.refused(game.bo, "chase bid", ef=1)


async def test_import_asks_first_and_export_reads_back(game):
    content = "name,base,mods\nRent-a-Wreck,Rover,Old\n=1+1,Horse,\n".encode("utf-16")
    question = await game.do(game.ann, "vehicle import", file=("garage.csv", content))
    assert "This will add 2 vehicles: Rent-a-Wreck and =1+1." in words(question)
    await game.refused(game.ann, "vehicle show", name="=1+1")
    await game.restart()
    await game.press(game.ann, "Import", question)
    exported = await game.file(await game.do(game.bo, "vehicle export"))
    assert b"\n'=1+1,Horse," in exported
    assert "nothing to import" in words(await game.do(game.bo, "vehicle import", file=("garage.csv", exported)))

    changed = ("garage.csv", b"name,pur\nrent-a-wreck,3\n")
    assert "Only the owner" in await game.refused(game.bo, "vehicle import", file=changed)
    await game.press(game.ann, "Cancel", await game.do(game.ann, "vehicle import", file=changed))
    assert "Pur -1" in await shown(game, "rent a wreck")
    assert "1 MB" in await game.refused(game.ann, "vehicle import", file=("big.csv", b"x" * 1_000_001))


async def test_the_gm_can_judge_the_crash_that_ended_the_chase(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    await game.start("bess")
    await game.do(game.gm, "chase gm set", vehicle="bess", damage="Inc 5")
    await game.do(game.gm, "chase gm set", vehicle="bess", damage="light")
    assert "Light damage" in await shown(game, "bess")
    await game.do(game.ann, "vehicle repair", name="bess")
    assert "no longer has it" in await game.refused(game.gm, "chase gm set", vehicle="bess", damage="dead")


@pytest.mark.parametrize(
    ("command", "option", "typed", "first"),
    [
        ("chase maneuver", "target", "ran", "Ranger"),
        ("vehicle damage", "name", "craw", "Crawler"),
        ("chase mode", "mode", "cr", "crawl"),
        ("vehicle create", "weapons", "Musket; shot", "Musket; Shotgun"),
        ("vehicle create", "type", "hov", "hovercraft"),
        ("vehicle show", "name", "truck", "Truck"),
        ("roll", "skill", "navigaton", "Navigation"),
        ("character use", "name", "k", "Kit"),
    ],
)
async def test_what_autocomplete_offers_first(game, command, option, typed, first):
    await game.do(game.ann, "character set", name="Kit")
    await game.start("crawler")
    assert (await game.ann.autocomplete(game.channel, command, option, typed))[0]["value"] == first


async def test_a_loose_match_is_shown_but_never_overwritten(game):
    for name in ("ハン", "バン", "Café Racer"):
        await game.do(game.ann, "vehicle add", name=name, base="rover")
    assert "Café Racer" in await shown(game, "cafe racer")
    for command, options in (("edit", {"pur": 1}), ("damage", {"dc": 9, "kind": "beam"}), ("undo", {})):
        assert "Did you mean Café Racer" in await game.refused(
            game.ann, f"vehicle {command}", name="cafe racer", **options
        )


async def test_a_typed_figure_is_final_and_a_later_modification_applies_on_top(game):
    await game.do(game.ann, "vehicle add", name="Taxi", base="rover")
    await game.do(game.ann, "vehicle edit", name="Taxi", cruise=80)
    await game.do(game.ann, "vehicle add", name="Racer", base="Taxi", mods="fast")
    assert "Cruise 120, Max 165" in await shown(game, "Racer")
    await game.do(game.ann, "vehicle edit", name="Racer", mods="none")
    assert "Cruise 80, Max 110" in await shown(game, "Racer")

    await game.do(game.ann, "vehicle create", name="Kart", type="wheeled", cruise=100, max=160, dt="2")
    await game.do(game.ann, "vehicle edit", name="Kart", mods="police")
    await game.do(game.ann, "vehicle edit", name="Kart", cruise=130)
    assert "Pur +1, Man +1, Red -1\nCruise 130, Max 200" in await shown(game, "Kart")
