import discord
import pytest

from benchmarks.look_up import ask
from bot.core.ui.lookup.cards import index
from bot.games import GAMES
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS
from bot.games.foresight.rules.weapons import WEAPONS
from bot.games.foresight.ui import terms
from tests.support.game import offers, words


@pytest.mark.parametrize(
    ("system", "question", "entry"),
    [
        ("foresight", "what happens if I crash", "safety"),
        ("foresight", "double back", "reverse"),
        ("foresight", "ramming", "force"),
        ("foresight", "red line", "red"),
        ("foresight", "how far is range 4", "range"),
        ("foresight", "can I ram him?", "force"),
        ("foresight", "who goes first", "bidding"),
        ("foresight", "saftey roll", "safety"),
        ("foresight", "my gun jammed", "jams"),
        ("foresight", "we got lost", "navigation"),
        ("foresight", "how do I escape", "escape"),
        ("foresight", "r25", "R25"),
        ("foresight", "shotgun", "shotgun"),
        ("foresight", "plasdex", "plasdex"),
        ("foresight", "what does Inc 4 mean", "damage-track"),
        ("nanochrome", "what happens if I crash", "collision"),
        ("nanochrome", "can a pistol hurt medium armor", "armour"),
        ("nanochrome", "rigger", "riggers"),
        ("foresight", "how does bidding work", "bidding"),
        ("foresight", "how does shooting work", "fire"),
        ("foresight", "what happens if I get shot", "shot"),
        ("foresight", "can passengers shoot", "fire"),
        ("foresight", "how do I fix my vehicle", "repair"),
        ("foresight", "how much damage can my car take", "damage-track"),
        ("foresight", "night", "weather"),
        ("foresight", "first aid", "first-aid"),
        ("foresight", "zebra quilt", "-"),
        ("foresight", "how fast is an old rover", "="),
        ("foresight", "police car", "="),
        ("nanochrome", "dégâts", "hits"),
        ("nanochrome", "câblé", "interface"),
        ("nanochrome", "camion", "="),
    ],
)
def test_plain_questions_find_the_right_entry_first(system, question, entry):
    assert ask(system, question)[0][0] == entry


@pytest.mark.parametrize(("system", "letter", "rulings"), [("foresight", "R", 33), ("nanochrome", "N", 9)])
def test_entries_are_short_linked_and_findable(system, letter, rulings):
    found = GAMES[system].entries()
    assert {f"{letter}{number}" for number in range(1, rulings + 1)} <= found.keys()
    for entry in found.values():
        assert len(entry.text) <= 1000
        assert entry.text.count("\n") <= 20
        assert entry.see
        assert set(entry.see) <= found.keys()
        assert index(GAMES[system]).search(entry.name, 1).entries == [entry]


def test_every_maneuver_and_weapon_has_an_entry():
    for name in (*(terms.MANEUVERS[kind][0].split(" /")[0] for kind in MANEUVERS), *WEAPONS):
        assert name in index(GAMES["foresight"]).search(name, 1).entries[0].title


async def test_replies_are_private_until_shared(game):
    reply = await game.do(game.ann, "rules", topic="how far is range 4")
    assert reply.ephemeral
    assert "Range 4: 500 m / 1 km / 10 km" in words(reply)
    assert "ForeSight, 5.3" in words(reply)
    related = await game.press(game.ann, "R21", reply)
    await game.press(game.ann, "Share", related)
    assert "Redline's own ruling, not a rule of ForeSight" in game.text


async def test_it_says_when_there_is_no_rule_and_when_it_is_guessing(game):
    for topic in ("zzzzqq", "rain"):
        reply = words(await game.do(game.ann, "rules", topic=topic))
        assert ("no rule" in reply, "A GM might" in reply) == (True, True)
    guess = await game.do(game.ann, "rules", topic="range penalty damage")
    assert "best guess" in words(guess)
    assert "best guess" not in words(await game.press(game.ann, next(iter(offers(guess))), guess))


async def test_a_question_finds_a_garage_vehicle(game):
    await game.do(game.ann, "vehicle add", name="Old Bess", base="rover")
    reply = await game.do(game.bo, "rules", topic="how fast is old bess?")
    assert (reply.ephemeral, "Cruise 70, Max 110" in words(reply)) == (True, True)


async def test_it_works_in_a_direct_message(game):
    user = game.ann.user
    choice, *_ = await user.autocomplete("rules", "topic", "rigg")
    for sent in (choice["name"], choice["value"]):
        assert "Riggers and transfer" in words(await user.slash("rules", topic=sent))
    assert "SC 75" in words(await user.slash("roll", pcs=15, ef=5))


async def test_the_catalogue_works_anywhere_and_stores_nothing(game):
    user, before = game.ann.user, await game.dump()
    assert "Cruise 70" in words(await user.slash("vehicle show", name="rover"))
    assert "Speed 5" in words(await user.slash("vehicle show", name="combat drone"))
    vans = {choice["value"] for choice in await user.autocomplete("vehicle show", "name", "van")}
    assert {"Van · ForeSight", "Van · NanoChrome"} <= vans
    assert "slight armour" in words(await user.slash("vehicle compare", first="Van · NanoChrome", second="moto"))
    assert "page 2" in words(await user.slash("vehicle list", system="nanochrome", page=2))
    assert "2 h" in words(await user.slash("travel estimate", vehicle="rover", route="140 km road"))
    assert "only in a server" in words(await user.slash("vehicle add", name="Bess", base="rover"))
    assert await game.dump() == before


async def test_a_server_that_lacks_the_bot_is_not_stored(game, monkeypatch):
    monkeypatch.setattr(discord.Interaction, "is_user_integration", lambda _: True)
    assert "Cruise 70" in words(await game.do(game.ann, "vehicle show", name="rover"))
    assert "only in a server" in await game.refused(game.ann, "vehicle add", name="Bess", base="rover")


async def test_a_roll_can_be_private(game):
    assert (await game.do(game.ann, "roll", pcs=15, ef=5, private=True)).ephemeral


async def test_help_fits_one_screen(game):
    text = words(await game.do(game.ann, "redline help"))
    assert "/chase start" in text
    assert len(text.splitlines()) <= 20
