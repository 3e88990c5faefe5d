"""A vehicle that a question names."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from bot.core.play.context import ActionContext, Context
from bot.core.rules.names import squash
from bot.core.rules.scene import VehicleSheet
from bot.core.ui.lookup.words import split, vocabulary

LONGEST_NAME = 5
"""In words."""


class Named(NamedTuple):
    name: str
    asks_for_figures: bool
    """The rest of the question asks for nothing but what its sheet says."""


@cache
def _stock(model: type[VehicleSheet]) -> Mapping[str, str]:
    return {squash(name): name for name in (*model.catalogue(), *model.other_names())}


def vehicle_in(ctx: Context, model: type[VehicleSheet], question: str) -> Named | None:
    """The longest name in it. The garage's comes before the catalogue's."""
    words, known = split(question)[:20], vocabulary()
    runs = {
        squash(" ".join(words[start : start + count])): (start, start + count)
        for count in range(LONGEST_NAME, 0, -1)
        for start in range(len(words) - count + 1)
        if count > 1 or words[start] not in known.filler
    }
    own = ctx.records(model).names_among(runs) if isinstance(ctx, ActionContext) else {}
    for key, (start, end) in runs.items():
        if name := own.get(key) or _stock(model).get(key):
            for word in reversed(words[max(0, start - 3) : start]) if key not in own else ():
                if not model.from_catalogue(f"{word} {name}"):
                    break
                name, start = f"{word} {name}", start - 1
            rest = {*words[:start], *words[end:]}
            return Named(name, rest <= known.filler | known.figures)
    return None
