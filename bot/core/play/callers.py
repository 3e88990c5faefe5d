"""Who is asking, and from where."""

from typing import NamedTuple


class Member(NamedTuple):
    id: int
    name: str
    bot: bool = False


NOBODY = Member(0, "")
"""Who is calling when a deadline or a restart is."""


class Caller(NamedTuple):
    """Someone in one of a server's channels. A direct message has no caller, and so reaches nothing stored."""

    guild_id: int
    channel_id: int
    member: Member = NOBODY
    manager: bool = False
    parent_id: int | None = None
    interaction_id: int | None = None
