"""Mistakes at the joints must fail the linters."""

from mypy import api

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
