"""Mistakes at the joints must fail the linters."""

import pytest
from mypy import api

from bot.core.ui.controls import Control

MISTAKES = """
from bot.core.play.context import ActionContext
from bot.core.play.pace import Clock
from bot.core.ui.cards import Button
from bot.games.foresight.play import moves, options

def mistakes(ctx: ActionContext, clock: Clock) -> None:
    clock.but(paused=True)
    clock.but(pasued=True)  # wrong
    clock.but(paused="yes")  # wrong
    moves.bid(ctx, eff=1, vehicle=None)  # wrong
    options.ChaseStart(terain="road")  # wrong
    Button("Odds", "odd")  # wrong
"""


def test_mypy_points_at_each_mistake(tmp_path):
    (source := tmp_path / "mistakes.py").write_text(MISTAKES)
    report, _, _ = api.run([str(source)])
    flagged = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    assert flagged == {number for number, line in enumerate(MISTAKES.splitlines(), 1) if line.endswith("# wrong")}


@pytest.mark.parametrize(("note", "ids", "maybe"), [("", (), None), ("a|b", (1, 2), 0)])
def test_a_control_reads_back_whatever_it_writes(note, ids, maybe):
    class Sample(Control):
        tag = "sample"

        ids: tuple[int, ...]
        maybe: int | None
        note: str

        def press(self, ctx, answers):
            return None

    control = Sample(ids=ids, maybe=maybe, note=note)
    assert Sample.read(control.id) == control
