"""The append-only history. Each step holds what was told and, if it changed anything, the new state."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.rules.scene import Slot
from bot.rules.state import State
from bot.store import codec
from bot.store.channels import Channel
from bot.store.codec import Told
from bot.store.database import Transaction


class Step(NamedTuple):
    number: int
    at: float
    back: int | None
    images: Sequence[int]
    told: Mapping[Slot, Told]


def append(tx: Transaction, channel_id: int, step: Step, state: State | None) -> None:
    told, snapshot = codec.dump_told(step.told), state and state.model_dump_json()
    tx.execute(
        "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            channel_id,
            step.number,
            step.at,
            codec.version(),
            step.back,
            json.dumps(step.images),
            told,
            snapshot,
        ),
    )


def state(tx: Transaction, channel: Channel) -> State:
    if not channel.live:
        return State()
    text, version = tx.execute(
        "SELECT state, version FROM history WHERE channel_id = ? AND step = ?",
        (channel.channel_id, channel.live),
    ).fetchone()
    state = State.model_validate_json(codec.upgraded("state", text, version))
    for scene in state.scenes if channel.gms else ():
        state = state.but(**{scene.slot: scene.but(gm=channel.gms.get(str(scene.number), scene.gm))})
    return state


def steps(tx: Transaction, channel_id: int, first: int, last: int) -> Iterator[Step]:
    for number, at, back, images, told, version in tx.execute(
        """SELECT step, at, back, images, told, version FROM history
           WHERE channel_id = ? AND step BETWEEN ? AND ? ORDER BY step""",
        (channel_id, first, last),
    ).fetchall():
        yield Step(number, at, back, json.loads(images), codec.load_told(told, version))


def step(tx: Transaction, channel_id: int, number: int) -> Step:
    return next(steps(tx, channel_id, number, number))
