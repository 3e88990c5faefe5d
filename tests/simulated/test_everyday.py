"""Ordinary words for vehicles and skills."""

import pytest

from bot.games.foresight.rules.catalogue import VEHICLES, WORDS
from bot.games.foresight.rules.sheet import Sheet
from tests.support.game import offers, words


@pytest.mark.parametrize(("word", "base"), WORDS.items())
def test_every_ordinary_word_finds_its_vehicle(word, base):
    assert Sheet.from_catalogue(word.upper()).built() == VEHICLES[base]


async def test_a_police_car_is_the_books_automobile_with_its_modification(game):
    assert (await game.gm.autocomplete(game.channel, "chase start", "pursuer", "police car"))[0][
        "value"
    ] == "Police Car"
    await game.start("van", "police car")
    assert "Police Car (pursuer) · Bo (driving)\n-# PCS 15 (default) · Pur 0, Man 0, Red -2" in await game.status()


async def test_a_suggestion_is_labelled_and_the_garage_keeps_its_names(game):
    assert "Redline's suggestion" in words(await game.do(game.ann, "vehicle show", name="motorcycle"))
    await game.do(game.ann, "vehicle add", name="Van", base="horse")
    assert "Van · Horse" in words(await game.do(game.bo, "vehicle show", name="van"))


async def test_skills_can_be_words_and_a_strange_figure_is_queried(game):
    await game.do(game.ann, "character set", name="Kit", skills="Groundcraft Expert, scan: poor")
    assert "Groundcraft: PCS 25, BEF 5\nScan: PCS 10" in words(await game.do(game.ann, "character show"))
    assert "55% is about PCS 11" in words(await game.do(game.ann, "character set", skills="Handguns 55"))
    assert "+5 is about PCS 15" in words((await game.start(pursuer_skill=5)).followups[0])


async def test_a_skill_option_offers_the_words(game):
    offered = await game.gm.autocomplete(game.channel, "chase start", "quarry_skill", "ex")
    assert [(one["name"], one["value"]) for one in offered] == [("expert (25)", 25)]


async def test_a_character_is_renamed_and_their_skills_edited(game):
    await game.do(game.ann, "character set", name="Kit", skills="Scan 18, Search 12", weapon="pistol")
    sheet = words(await game.do(game.ann, "character set", new_name="Kat", remove_skill="search"))
    assert ("name Kit → Kat" in sheet, "Search: PCS" in sheet, "SL Pistol" in sheet) == (True, False, True)
    form = await game.ann.slash(game.channel, "character skills")
    sheet = words(await game.ann.submit_modal(form, {"skills": "Pilot (Grav) 3 14 G+2"}))
    assert ("PCS 14, BEF 5" in sheet, "Scan: PCS" in sheet) == (True, False)
    assert "no character called" in await game.refused(game.ann, "character set", name="Zed", new_name="Zoe")


async def test_a_servers_emoji_shows_in_a_name_and_need_not_be_typed(game):
    emoji = "<:red_car:123456789012345678>"
    await game.do(game.ann, "vehicle add", name=f"{emoji} Bess", base="rover")
    assert f"{emoji} Bess" in words(await game.do(game.ann, "vehicle edit", name="bess", pur=1))
    assert (await game.ann.autocomplete(game.channel, "vehicle show", "name", "bes"))[0]["name"] == "Bess · garage"
    await game.do(game.ann, "character set", name=f"Kit {emoji}")
    assert "willpower 10 → 12" in words(await game.do(game.ann, "character set", name="Kit", willpower=12))
    await game.start(quarry="Bess", quarry_driver=None)
    assert not any("<" in label for label in offers(await game.press(game.cy, "Hop in")))
