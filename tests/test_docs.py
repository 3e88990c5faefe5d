import re
from pathlib import Path

import pytest

from docs.generate import PAGES
from tests.support.game import words

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_generated_pages_are_up_to_date(path):
    assert path.read_text(encoding="utf-8") == PAGES[path], "run make docs"


def test_links_between_pages_lead_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


async def test_the_worked_chase_plays_as_the_manual_says(game):
    dee = game.member("Dee")
    await game.start(
        quarry_driver=None, pursuer_driver=None, range=3, places="High Street: urban; Fish market: urban, hazard -1"
    )
    await game.press(game.ann, "Drive Old Rover", await game.press(game.ann, "Take the wheel"))
    await game.press(game.cy, "Guide", await game.press(game.cy, "Hop in"))
    form = await game.press(dee, "Hinder", await game.press(dee, "Hop in"))
    await dee.submit_modal(form, {"say": "I tip a crate out of the back.", "skill": ""})
    game.dice.queue(55, 40, 25, 7, 8, 50)
    await game.press(game.ann, "Play safe", await game.press(game.ann, "My move"))
    for label in ("Bid 2", "We move first", "Flee"):
        await game.press(game.ann, label)
    played = "\n".join(map(words, game.cards))
    quoted = re.findall(
        r"^> (.+?) *$", (ROOT / "docs/playing.md").read_text(encoding="utf-8").replace("**", ""), re.MULTILINE
    )
    assert len(quoted) > 10
    assert [line for line in quoted if line not in played] == [], played
