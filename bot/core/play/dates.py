"""When someone is back, as people type it."""

import re
from datetime import UTC, datetime, timedelta, tzinfo

import pytimeparse2
from dateutil import parser, tz
from dateutil.relativedelta import relativedelta

from bot.core.rules.base import Refusal
from bot.core.rules.names import fold

MAX_AWAY_DAYS = 365
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_PHRASES = {
    r"\b(?:back|away|until|till?|in|for|on|the|about|this)\b": "",
    r"\b(?:a )?couple(?: of)?\b": "2",
    r"\b(?:a )?few\b": "3",
    r"\b(?:a )?fortnight\b": "2 weeks",
    r"\bhalf an hour\b": "30 minutes",
    r"^\s*(?:an?|next) (?=hour|day|week\b|month)": "1 ",
    r"\b(?:next )?weekend\b": "sunday",
    r"^(\w+day) next week": r"next \1",
    **{rf"\b{word}\b": str(number) for number, word in enumerate(_NUMBERS)},
    r"^\d+ ?(?:-|to|or) ?(?=\d+ ?[hdw])": "",
    r"\btonight\b": "today",
    r"\b(?:morning|noon)\b": "12:00",
    r"\bafternoon\b": "18:00",
    r"\b(?:evening|night)\b": "",
    r"^([a-z]+ .*?\b\d\d?)h(\d\d)?\b": r"\1:\2",
    r"^(\d\d?)h(\d\d)$|\b(\d\d?)\.(00|1[3-9]|[2-5]\d)(?![.\d]| ?[hdw])|\b(\d\d?)\.(\d\d)(?= ?[ap]m)": r"\1\3\5:\2\4\6",
    r"(?<=\d):(?!\d)": ":00",
}
"""What people say, as the libraries want it. A time can be written 18.30 or 18h30."""
_DAYS_AHEAD = {"day after tomorrow": 2, "tomorrow": 1, "today": 0}
_ZONES = {
    **{"UTC": 0, "GMT": 0, "Z": 0, "WET": 0, "BST": 1, "WEST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "MSK": 3},
    **{"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "BRT": -3},
    **{"JST": 9, "KST": 9, "SGT": 8, "AWST": 8, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13},
}
"""Hours ahead of UTC."""
_REGIONS = {"ET": "New_York", "CT": "Chicago", "MT": "Denver", "PT": "Los_Angeles"}


def read_return(text: str, now: float) -> float | None:
    """When someone is back, or None for now. A day with no time runs to its end, in UTC unless a zone is given."""
    typed, today = fold(text)[:100], datetime.fromtimestamp(now, UTC)
    if typed in ("now", "back", "none", "i'm back", "im back"):
        return None
    try:
        back = _moment(typed, today)
    except (ValueError, OverflowError, OSError):
        example = f"{today.year}-12-24 18:00 CET, 24 Dec or 5 days"
        raise Refusal(f"When is “{typed[:40]}”? Write it like {example}, or say back.") from None
    if not today < back <= today + timedelta(days=MAX_AWAY_DAYS + 1):
        raise Refusal(f"Give a time between now and {MAX_AWAY_DAYS} days from now.")
    return back.timestamp()


def _moment(typed: str, today: datetime) -> datetime:
    if stamp := re.search(r"<t:(\d{1,12})(?::\w)?>", typed):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    for phrase, plainer in _PHRASES.items():
        typed = re.sub(phrase, plainer, typed).strip()
    if re.fullmatch(r"\d+(\.\d)?", typed):
        raise ValueError("a bare number could be hours, days or a date")
    if months := re.fullmatch(r"(\d+) ?months?", typed):
        return today + relativedelta(months=int(months[1]))
    if (
        re.search("[a-z]", typed)
        and ":" not in typed
        and (seconds := pytimeparse2.parse(typed.replace(" and ", " "))) is not None
    ):
        return today + timedelta(seconds=seconds)
    for word, days in _DAYS_AHEAD.items():
        if word in typed:
            typed = f"{today + timedelta(days=days):%Y-%m-%d} {typed.replace(word, '')}"
    return _date(re.sub(r"^(\d\d?)\.(\d\d?)\.?$", r"\1/\2", typed), today)


def _date(typed: str, today: datetime) -> datetime:
    weekday_alone = not re.search(r"\d", re.sub(r"\d+(?::\d+)? ?[ap]m|\d+:\d+|[+-]\d+$", "", typed))
    named_a_day = weekday_alone and re.search("[a-z]{3}", re.sub(r"\d.*", "", typed))
    start = today + timedelta(days=1) if named_a_day else today
    if parser.parserinfo().month(typed):
        typed = f"1 {typed}"
    if typed.startswith("next "):  # In the coming week, and never tomorrow.
        start = today + timedelta(days=max(2, 7 - today.weekday()))
    # To dateutil, UTC+2 means two hours behind.
    text = re.sub(r"(?:utc|gmt)(?=[+-])", "", typed.removeprefix("next ")).upper()
    default = start.replace(hour=0, minute=0, second=0, microsecond=0)
    numeric = re.match(r"(\d\d?)[/.-](\d\d?)\b", text)
    if numeric and numeric[1] != numeric[2] and max(map(int, numeric.groups())) <= 12:
        raise ValueError("the day and the month could be either way round")
    back = parser.parse(text, default=default, dayfirst=bool(numeric), tzinfos=_zone)
    if not re.search(r"\d(?::\d| ?[AP]M)", text):
        back += timedelta(days=1, seconds=-1)
    return back + relativedelta(years=1) if back.date() < today.date() and not re.search(r"\d{4}", text) else back


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if name in _REGIONS:
        return tz.gettz(f"America/{_REGIONS[name]}")
    if offset is None and name and name not in _ZONES:
        raise ValueError("an unknown time zone")
    return tz.tzoffset(name, _ZONES[name or "UTC"] * 3600 if offset is None else offset)
