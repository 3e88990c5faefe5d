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
    await game.start(range=3)
    game.dice.queue(55, 17, 8, 76, 70)
    for member, label in [
        (game.ann, "Bid 2"),
        (game.bo, "Bid 0"),
        (game.ann, "Pass"),
        (game.bo, "Quarry first"),
        (game.ann, "Flee"),
        (game.bo, "Pursue"),
    ]:
        await game.press(member, label)
    await game.do(game.bo, "chase orders", floor=0)
    await game.do(game.ann, "chase orders", say="Kit floors it.")
    played = "\n".join(map(words, game.cards))
    quoted = re.findall(
        r"^> (.+?) *$", (ROOT / "docs/playing.md").read_text(encoding="utf-8").replace("**", ""), re.MULTILINE
    )
    assert len(quoted) > 10
    assert [line for line in quoted if line not in played] == []
