from datetime import UTC, datetime

import pytest

from bot.core.play.dates import read_return
from bot.core.rules.base import Refusal

THURSDAY = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("text", "back"),
    [
        ("two weeks", "2026-01-15 12:00"),
        ("2d12h", "2026-01-04 00:00"),
        ("for a couple of days", "2026-01-03 12:00"),
        ("1 week and 2 days", "2026-01-10 12:00"),
        ("next week", "2026-01-08 12:00"),
        ("a month", "2026-02-01 12:00"),
        ("tomorrow", "2026-01-02 23:59"),
        ("tonight", "2026-01-01 23:59"),
        ("noon tomorrow", "2026-01-02 12:00"),
        ("day after tomorrow", "2026-01-03 23:59"),
        ("friday next week", "2026-01-09 23:59"),
        ("february", "2026-02-01 23:59"),
        ("2-3 days", "2026-01-04 12:00"),
        ("1.5 days", "2026-01-03 00:00"),
        ("18.30", "2026-01-01 18:30"),
        ("24.12", "2026-12-24 23:59"),
        ("6.30pm ET", "2026-01-01 23:30"),
        ("friday 18.00", "2026-01-02 18:00"),
        ("friday at 18h", "2026-01-02 18:00"),
        ("18h30", "2026-01-01 18:30"),
        ("tomorrow 6pm", "2026-01-02 18:00"),
        ("18:00", "2026-01-01 18:00"),
        ("12 Sept", "2026-09-12 23:59"),
        ("until the 24th of December", "2026-12-24 23:59"),
        ("24/12", "2026-12-24 23:59"),
        ("2026-01-10 18:00 CET", "2026-01-10 17:00"),
        ("2026-01-10 18:00 UTC+2", "2026-01-10 16:00"),
        ("<t:1768064400:F>", "2026-01-10 17:00"),
        ("friday", "2026-01-02 23:59"),
        ("thursday", "2026-01-08 23:59"),
        ("next friday", "2026-01-09 23:59"),
        ("Monday 9am PST", "2026-01-05 17:00"),
    ],
)
def test_a_return_as_people_type_it(text, back):
    assert f"{datetime.fromtimestamp(read_return(text, THURSDAY), UTC):%Y-%m-%d %H:%M}" == back


@pytest.mark.parametrize(
    "text", ["01/02", "12.01", "5.1", "5", "soon", "", "10 Jan 18:00 XYZ", "9" * 30 + " days", "2020-01-01"]
)
def test_an_unclear_return_is_asked_about(text):
    with pytest.raises(Refusal):
        read_return(text, THURSDAY)
