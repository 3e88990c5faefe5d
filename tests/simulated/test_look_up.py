import pytest

from bot.core.ui.lookup.cards import index
from bot.games import GAMES
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS
from bot.games.foresight.rules.weapons import WEAPONS
from bot.games.foresight.ui import terms
from tests.support.game import words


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
    ],
)
def test_plain_questions_find_the_right_entry_first(system, question, entry):
    assert index(GAMES[system]).search(question, 1)[0].id == entry


@pytest.mark.parametrize(("system", "letter", "rulings"), [("foresight", "R", 33), ("nanochrome", "N", 9)])
def test_entries_are_short_linked_and_findable(system, letter, rulings):
    found = GAMES[system].entries()
    assert {f"{letter}{number}" for number in range(1, rulings + 1)} <= found.keys()
    for entry in found.values():
        assert len(entry.text) <= 1000
        assert entry.text.count("\n") <= 20
        assert entry.see
        assert set(entry.see) <= found.keys()
        assert index(GAMES[system]).search(entry.name, 1) == [entry]


def test_every_maneuver_and_weapon_has_an_entry():
    for name in (*(terms.MANEUVERS[kind][0].split(" /")[0] for kind in MANEUVERS), *WEAPONS):
        assert name in index(GAMES["foresight"]).search(name, 1)[0].title


async def test_replies_are_private_until_shared(game):
    reply = await game.do(game.ann, "rules", topic="how far is range 4")
    assert reply.ephemeral
    assert "Range 4: 500 m / 1 km / 10 km" in words(reply)
    assert "ForeSight, 5.3" in words(reply)
    related = await game.press(game.ann, "R21", reply)
    await game.press(game.ann, "Share", related)
    assert "Redline's own ruling, not a rule of ForeSight" in game.text
    assert "Nothing in the rules" in await game.refused(game.ann, "rules", topic="zzzzqq")


async def test_it_works_in_a_direct_message(game):
    user = game.ann.user
    choice, *_ = await user.autocomplete("rules", "topic", "rigg")
    for sent in (choice["name"], choice["value"]):
        assert "Riggers and transfer" in words(await user.slash("rules", topic=sent))
    assert "SC 75" in words(await user.slash("roll", pcs=15, ef=5))


async def test_help_fits_one_screen(game):
    text = words(await game.do(game.ann, "redline help"))
    assert "/chase start" in text
    assert len(text.splitlines()) <= 20
