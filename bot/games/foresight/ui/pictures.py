"""What goes into the picture of a chase, and the colour of each terrain."""

from bot.core.ui.text import metres
from bot.core.ui.track import Figure, Lane, Pack, Track
from bot.games.foresight.rules.chase.state import Chase, Entrant, Pair
from bot.games.foresight.ui import standing
from bot.games.foresight.ui.manners import shape_of
from bot.games.foresight.ui.terms import condition

_FILLS = {
    "LV": "green",
    "MV": "forest",
    "HV": "jungle",
    "BN": "sand",
    "MA": "marsh",
    "IC": "ice",
    "SF": "water",
    "SB": "deep",
    "sky": "sky",
}
_HARM = {"unharmed": 0, "light": 1, "medium": 2}


def fill(terrain: str) -> str:
    return _FILLS.get(terrain.split("/")[-1], "road")


def _figure(entrant: Entrant, lost: bool = False) -> Figure:
    damage = entrant.damage
    state = standing.fate(entrant) or ("lost contact" if lost else "")
    if not state and damage.status != "unharmed":
        state = condition(damage, entrant.specs.on_foot)
    stopped = entrant.out not in (None, "escaped")
    return Figure(
        entrant.name, shape_of(entrant), state, _HARM.get(damage.status, 3), stopped, entrant.out == "crashed"
    )


def track(chase: Chase) -> Track:
    """Each pursuer is drawn once, behind the quarry that is nearest to it."""
    present = {one.id: one for one in chase.in_this_turn()}
    nearest: dict[int, Pair] = {}
    for pair in sorted(chase.pairs, key=lambda pair: (pair.lost, bool(chase[pair.quarry].out), pair.range)):
        if pair.pursuer in present and pair.quarry in present:
            nearest.setdefault(pair.pursuer, pair)

    def lanes(quarry: Entrant) -> tuple[Lane, ...]:
        pairs = (pair for _, pair in sorted(nearest.items()) if pair.quarry == quarry.id)
        return tuple(Lane(_figure(present[one.pursuer], one.lost), None if one.lost else one.range) for one in pairs)

    packs = tuple(Pack(_figure(one), lanes(one)) for one in present.values() if one.side == "quarry")
    distances = (*map(metres, chase.scale.metres), "lost")
    return Track(standing.place_name(chase), fill(chase.terrain), distances, packs, _gaps(chase) if chase.over else ())


def _gaps(chase: Chase) -> tuple[tuple[str, int], ...]:
    last_turn = chase.turn if chase.outcome else chase.turn - 1
    turns = range(last_turn - len(chase.gaps) + 1, last_turn + 1)
    return tuple((str(turn or "start"), gap) for turn, gap in zip(turns, chase.gaps, strict=True))
