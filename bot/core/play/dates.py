"""When someone is back, as people type it."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from bot.core.rules.base import Refusal
from bot.core.rules.names import fold

MAX_AWAY_DAYS = 365


def read_return(text: str, now: float) -> float | None:
    """When someone is back: a date, taken to its end in UTC, or a number of days. None for now."""
    typed = re.sub(r"(?<=\d)(st|nd|rd|th)\b|,|\b(until|in|for|of|next)\b", "", fold(text)).strip()
    today = datetime.fromtimestamp(now, UTC)
    if typed in ("now", "back", "none"):
        return None
    if span := re.fullmatch(
        r"(\d{1,4}) ?(h|hours?|d|days?|w|weeks?)", re.sub(r"^(an?|one) ", "1 ", typed.replace("tomorrow", "1 day"))
    ):
        back = today + timedelta(hours=int(span[1]) * {"h": 1, "d": 24, "w": 168}[span[2][0]])
    else:
        back = _date(" ".join(typed.split()), today) + timedelta(days=1, seconds=-1)
    if not today < back <= today + timedelta(days=MAX_AWAY_DAYS + 1):
        raise Refusal(f"Give a time between now and {MAX_AWAY_DAYS} days from now.")
    return back.timestamp()


def _date(typed: str, today: datetime) -> datetime:
    midnight = today.replace(hour=0, minute=0, second=0, microsecond=0)
    for date in (midnight + timedelta(days=days) for days in range(1, 8)):
        if typed in (f"{date:%a}".lower(), f"{date:%A}".lower()):
            return date
    for year in ("", f" {today.year}", f" {today.year + 1}"):
        for form in ("%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"):
            with suppress(ValueError):
                date = datetime.strptime(typed + year, form).replace(tzinfo=UTC)
                if date.year < 9999 and (not year or date.date() >= today.date()):
                    return date
    raise Refusal(f"When is “{typed[:40]}”? Write it like {today.year}-12-24, 24 Dec or 5 days, or say back.")
