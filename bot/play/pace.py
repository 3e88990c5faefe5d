"""A chase's clock: the deadline, its one reminder, pauses and absences."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from bot.play.table import Table, Waiting
from bot.rules.base import Refusal, Seat, Value
from bot.rules.events import Away, PaceSet, Paused
from bot.rules.names import fold
from bot.rules.scene import Scene

HOUR = 3600
REMINDER_SHARE = 1 / 4
"""The share of the time that is left when the reminder comes."""
MAX_AWAY_DAYS = 365


class Clock(Value):
    """It is kept outside the state, so undo does not wind it back."""

    scene: int = 0
    hours: float | None = None
    autopilot: bool = False
    paused: bool = False
    turn: int = 0
    asked: tuple[Seat, ...] = ()
    """Those who have had since it was last restarted, and have not answered."""
    deadline: float | None = None
    reminded: bool = False
    overdue: bool = False

    @property
    def due_at(self) -> float | None:
        if self.deadline is None or self.hours is None or self.overdue:
            return None
        return self.deadline if self.reminded else self.deadline - self.hours * HOUR * REMINDER_SHARE


def clock_of(table: Table, scene: Scene) -> Clock:
    """Each chase starts with no deadline."""
    clock = Clock.model_validate_json(table.channel.clock)
    return clock if clock.scene == scene.number else Clock(scene=scene.number)


def keep(table: Table, clock: Clock) -> None:
    table.channel.clock, table.channel.due_at = clock.model_dump_json(), clock.due_at


def restarted(table: Table, clock: Clock) -> Clock:
    """Fresh time, counted from the return of anyone asked who is away."""
    start = max([table.now, *(table.seats[seat].away_until or 0 for seat in clock.asked)])
    running = clock.hours and clock.asked and not clock.paused
    return clock.but(deadline=start + (clock.hours or 0) * HOUR if running else None, reminded=False, overdue=False)


def wind(table: Table, scene: Scene, waiting: Waiting) -> bool:
    """A turn has one deadline, until someone who has answered is needed again. True if a turn has opened."""
    clock = clock_of(table, scene)
    needed = waiting.now | waiting.soon
    asked = set(clock.asked) - (
        {table.my_seat} if table.state.chase is not table.before.chase and "chase" in table.told else set()
    )
    opened = waiting.turn != clock.turn or (table.restored and "chase" in table.told)
    if opened or not needed or waiting.now - asked:
        keep(table, restarted(table, clock.but(turn=waiting.turn, asked=tuple(sorted(needed)))))
    else:
        keep(table, clock.but(asked=tuple(sorted(asked & needed))))
    return opened


def set_pace(table: Table, hours: float, autopilot: bool | None) -> None:
    chase = table.as_gm(table.live("chase"))
    if autopilot and not hours:
        raise Refusal("The autopilot plays at a deadline, so give some hours too.")
    if 0 < hours < 0.05:
        raise Refusal("Give players 0.05 hours at least, or 0 for no deadline.")
    clock = clock_of(table, chase)
    autopilot = bool(hours) and (clock.autopilot if autopilot is None else autopilot)
    keep(table, restarted(table, clock.but(hours=hours or None, autopilot=autopilot)))
    table.tell(chase, [PaceSet(hours=hours or None, autopilot=autopilot)])


def pause(table: Table, paused: bool) -> None:
    chase = table.as_gm(table.live("chase"))
    clock = clock_of(table, chase)
    if clock.paused == paused:
        raise Refusal("The chase is already paused. Use /chase gm resume." if paused else "The chase is not paused.")
    keep(table, restarted(table, clock.but(paused=paused)))
    table.tell(chase, [Paused(paused=paused)])


def away(table: Table, until: str) -> None:
    chase, seat = table.live("chase"), table.my_seat
    if seat is None or seat not in chase.seats:
        raise Refusal("You are not in this chase, so it will not wait for you anyway.")
    back = read_return(until, table.now)
    was_away = (table.seats[seat].away_until or 0) > table.now
    if back is None and not was_away:
        raise Refusal("You are not marked as away.")
    table.reseat(seat, table.seats[seat]._replace(away_until=back))
    if seat in (clock := clock_of(table, chase)).asked:
        keep(table, restarted(table, clock))
    table.tell(chase, [Away(seat=seat, until=back)])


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
