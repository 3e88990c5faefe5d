"""How a chase stands, in words: the gap, the place, and everyone aboard."""

from bot.core.play.waiting import Waiting
from bot.core.ui.cards import details, in_groups, lines
from bot.core.ui.text import SIDE_MARKS, bold, clip, count, escaped, metres, prose, signed
from bot.core.ui.voice import Voice
from bot.games.foresight.play.awaited import is_npc
from bot.games.foresight.rules.chase.driving import maneuver_roll
from bot.games.foresight.rules.chase.maneuvers import COUNTDOWN
from bot.games.foresight.rules.chase.state import OPENING_BID, Chase, Entrant, Exit, Pair, Place
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.scales import LOST
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.ui.chase_story import OUTCOMES
from bot.games.foresight.ui.manners import manner_of
from bot.games.foresight.ui.terms import condition, ratings

MOST_NAMED = 20
"""With more people than this in a chase, its card counts the passengers, and Details names them."""
_FATES: dict[Exit, str] = {
    "disabled": "stopped",
    "driverless": "no driver",
    "escaped": "escaped",
    "dropped": "lost the trail",
    "blocked": "could not follow",
    "cornered": "cornered",
}


def place_name(chase: Chase) -> str:
    return chase.place.name if chase.place else TERRAINS[chase.terrain].name.capitalize()


def fate(entrant: Entrant) -> str:
    if entrant.out == "quit":
        return "surrendered" if entrant.side == "quarry" else "broke off"
    if entrant.out == "crashed":
        return manner_of(entrant).crashed
    return _FATES[entrant.out] if entrant.out else ""


def _distance(chase: Chase, pair: Pair) -> str:
    return metres(chase.scale.metres[pair.range]) if pair.range < LOST else "out of sight"


def _gap(chase: Chase, pair: Pair) -> str:
    quarry, pursuer = escaped(chase[pair.quarry].name), escaped(chase[pair.pursuer].name)
    if pair.countdown is not None:
        coming = COUNTDOWN[pair.countdown :]
        then = f"The range goes to {', then '.join(map(str, coming))}" if coming else "It is gone after this turn"
        return f"{quarry} has doubled back. {then}, unless {pursuer} makes a Reverse."
    if pair.range >= LOST:
        return f"{quarry} is out of sight, and gets away unless {pursuer} closes the gap this turn."
    if pair.range == 0:
        return (
            f"{pursuer} is right on top of {quarry} ({_distance(chase, pair)}): "
            "either can try to Force the other into a crash."
        )
    return f"{quarry} leads by {_distance(chase, pair)}, and gets away if it reaches Range {LOST}."


def _features(place: Place) -> list[str]:
    hazard = [f"hazard {place.hazard}"] if place.hazard else []
    return hazard + ([] if place.turning else ["no room to turn"])


def _scenery(chase: Chase) -> str:
    here = f"Here: {', '.join(_features(chase.place))}." if chase.place and _features(chase.place) else ""
    if not chase.ahead:
        return here
    coming = chase.ahead[0]
    terrain = [TERRAINS[coming.terrain].name] if coming.terrain != chase.terrain else []
    known = ", ".join(terrain + _features(coming))
    return f"{here} Next: {escaped(coming.name)}{f' ({known})' if known else ''}.".strip()


def heading(chase: Chase) -> str:
    title = bold(chase.title) if chase.title else None
    if chase.over:
        gaps = f"The gap went: Range {' → '.join(map(str, chase.gaps))}." if len(chase.gaps) > 1 else None
        outcome = f"**{OUTCOMES[chase.outcome]}**" if chase.outcome else None
        return lines(f"### Turn {chase.turn} · The chase is over", details([title, outcome]), gaps)
    pair = chase.closest
    about = f"*{prose(chase.about)}*" if chase.about and chase.turn == 1 else None
    return lines(
        f"### Turn {chase.turn} · {f'Range {pair.range}' if pair else 'No contact'} · {escaped(place_name(chase))}",
        details([title, about]),
        " ".join(filter(None, [_gap(chase, pair) if pair else "", _scenery(chase)])),
        f"The bid stands at **{chase.bid}**, made by the {chase.initiative}." if chase.bid < OPENING_BID else None,
    )


def _person(chase: Chase, entrant: Entrant, person: Person, waiting: Waiting, voice: Voice) -> str:
    wounds, weapon = condition(person.wounds, person=True), entrant.weapon_of(person)
    if chase.over or entrant.out:
        return voice.player(person.who, wounds or "unhurt")
    return voice.player(
        person.who,
        manner_of(entrant).drives if person.id == entrant.driver.id else None,
        escaped(clip(weapon.name, 24)) if weapon else None,
        "jammed" if weapon and person.jammed_until >= chase.turn else None,
        wounds,
        "patched" if person.patched == person.wounds.status else None,
        ("autopilot" if person.id in waiting.stood_in_for else "ready ✓") if person.id in waiting.sealed else None,
    )


def is_crowded(chase: Chase) -> bool:
    return sum(len(one.crew) for one in chase.entrants) > MOST_NAMED


def crew(chase: Chase, entrant: Entrant, waiting: Waiting, voice: Voice, everyone: bool = False) -> str:
    people = entrant.crew
    crowded = not everyone and is_crowded(chase)
    named = [_person(chase, entrant, one, waiting, voice) for one in (people[:1] if crowded else people)]
    if len(named) < len(people):
        named.append(f"{count(len(people) - 1, 'other')} aboard")
    return lines(*map(details, in_groups(named, 6)))


def _effects(chase: Chase, entrant: Entrant) -> list[str]:
    counted = (
        maneuver_roll(chase, entrant, entrant.current_mode).modifiers if entrant.effects and not entrant.moved else ()
    )
    words = {"guide": "guided", "hinder": "hindered", "blunder": "distracted"}
    return [f"{words[one.cause]} {signed(one.value)}" for one in counted if one.cause in words]


def _behind(chase: Chase, entrant: Entrant) -> list[str]:
    pairs = chase.contacts(entrant) if entrant.side == "pursuers" and len(chase.entrants) > 2 else []
    several = len(chase.running("quarry")) > 1
    return [
        f"Range {pair.range} "
        + (f"to {escaped(clip(chase[pair.quarry].name, 24))}" if several else f"({_distance(chase, pair)})")
        for pair in pairs
    ]


def vehicle(chase: Chase, entrant: Entrant, waiting: Waiting, voice: Voice) -> str:
    title = f"{SIDE_MARKS[entrant.side]} {bold(entrant.name)} ({entrant.side.removesuffix('s')})"
    damage = condition(entrant.hull)
    if chase.over or entrant.out:
        state = [fate(entrant), None if entrant.specs.on_foot else damage or "undamaged"]
    else:
        patched = "patched" if entrant.patched == entrant.hull.status else None
        state = [damage, patched, *_effects(chase, entrant), *_behind(chase, entrant)]
    aboard = crew(chase, entrant, waiting, voice)
    return details([title, *state, aboard]) if len(entrant.crew) == 1 else lines(details([title, *state]), aboard)


def figures(chase: Chase, entrant: Entrant) -> str:
    """What its rolls are made from."""
    net, task, driver = chase.net(entrant), entrant.driving(entrant.current_mode), entrant.driver
    parts = [f"PCS {task.pcs} (default)" if task.assumed else f"PCS {task.pcs}", ratings(net)]
    if driver.seat is None:
        parts.append(f"{entrant.style} NPC" if is_npc(entrant, driver) else "played by the GM")
    if len(entrant.specs.modes) > 1 and not entrant.specs.on_foot:
        parts.append(f"{net.mode.name} mode")
    parts.append(TERRAINS[entrant.terrain].name)
    if entrant.modifier:
        parts.append(f"GM {signed(entrant.modifier)}")
    return details(parts)
