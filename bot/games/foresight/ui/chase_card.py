"""How a chase stands, in words and as a range track."""

from bot.core.play.views import View
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Seat, listed
from bot.core.rules.events import Joined, Redone, Undone
from bot.core.ui.boards import Board
from bot.core.ui.cards import details, lines, paragraphs
from bot.core.ui.pictures import Lane, Pack, Track
from bot.core.ui.story import said
from bot.core.ui.text import SIDE_MARKS, bold, clip, count, escaped, metres, signed
from bot.core.ui.voice import Voice
from bot.games.foresight.play.chases import asked, is_npc
from bot.games.foresight.rules import hits
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.decision import Decision, Kind
from bot.games.foresight.rules.chase.maneuvers import COUNTDOWN
from bot.games.foresight.rules.chase.state import Chase, Entrant, Pair
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.scales import LOST, Scale
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.ui import chase_controls
from bot.games.foresight.ui.chase_story import EXITS, OUTCOMES
from bot.games.foresight.ui.terms import condition, ratings

_MOVES_THE_TRACK = {events.RangeMoved, events.ContactLost, events.Left, hits.Damaged, Joined, Undone, Redone}


def _asked_to(chase: Chase, kind: Kind) -> str:
    match kind:
        case "bid":
            return "bid" if chase.bids else "open the bidding"
        case "order":
            return "say who moves first"
        case "maneuver":
            return "maneuver"
        case "fire":
            return "fire or hold fire"
        case "trick":
            return "rule on the Trick"
        case "wheel":
            return "name a new driver"


def _range(scale: Scale, pair: Pair) -> str:
    distance = metres(scale.metres[pair.range]) if pair.range < LOST else "out of sight"
    coming = COUNTDOWN[pair.countdown :] if pair.countdown is not None else ()
    then = f", then {', '.join(map(str, coming))}" if coming else (", last chance to Reverse" if pair.held else "")
    return f"Range {pair.range} ({distance}){then}"


def _heading(chase: Chase) -> str:
    if chase.over:
        return f"**Turn {chase.turn} · The chase is over**\n{OUTCOMES[chase.outcome] if chase.outcome else ''}".strip()
    pairs = [pair for quarry in chase.running("quarry") for pair in chase.contacts(quarry)]
    nearest = min(pairs, key=lambda pair: pair.range, default=None)
    range_ = f"{_range(chase.scale, nearest)}{' at the nearest' if len(pairs) > 1 else ''}" if nearest else "no contact"
    bid = f"bid {chase.bid}, held by the {chase.initiative}" if chase.bids else None
    return lines(f"**Turn {chase.turn} · {range_}**", details([TERRAINS[chase.terrain].name.capitalize(), bid]))


def _person(person: Person, voice: Voice) -> str:
    wounds = condition(person.wounds, person=True)
    return f"{voice.player(person.who)}{f', {wounds}' if wounds else ''}"


def _title(entrant: Entrant) -> str:
    return f"{SIDE_MARKS[entrant.side]} {bold(entrant.name)} ({entrant.side.removesuffix('s')})"


def _finished(entrant: Entrant, voice: Voice) -> str:
    hurt = [one for one in entrant.crew[1:] if one.wounds.points]
    state = details([EXITS[entrant.out] if entrant.out else None, condition(entrant.hull) or "undamaged"])
    return lines(_title(entrant), state, "; ".join(_person(one, voice) for one in (entrant.driver, *hurt)))


def _driver(entrant: Entrant, waiting: Waiting, voice: Voice) -> str:
    driver, task = entrant.driver, entrant.driving(entrant.current_mode)
    parts = [_person(driver, voice)]
    if driver.seat is None:
        parts.append(entrant.style if is_npc(entrant, driver) else "played by the GM")
    parts.append(f"PCS {task.pcs} (default)" if task.assumed else f"PCS {task.pcs}")
    if driver.id in waiting.sealed:
        parts.append("autopilot" if driver.id in waiting.stood_in_for else "orders in")
    return details(parts)


def _figures(chase: Chase, entrant: Entrant) -> str:
    net = chase.net(entrant)
    parts = [ratings(net), condition(entrant.hull)]
    if len(entrant.specs.modes) > 1 and not entrant.specs.on_foot:
        parts.append(f"{net.mode.name} mode")
    if entrant.own_terrain:
        parts.append(TERRAINS[entrant.terrain].name)
    if entrant.modifier:
        parts.append(f"GM {signed(entrant.modifier)}")
    return details(parts)


def _riders(chase: Chase, entrant: Entrant, waiting: Waiting, voice: Voice) -> str:
    riders, room = entrant.crew[1:], 1 if len(chase.entrants) > 3 else 4
    ready = [one for one in riders if one.id in waiting.sealed]
    if len(riders) > room:
        return f"{count(len(riders), 'other')} aboard{f', {len(ready)} with orders in' if ready else ''}"
    return "; ".join(f"{one.role}: {_person(one, voice)}{', orders in' if one in ready else ''}" for one in riders)


def _entrant(chase: Chase, scale: Scale, entrant: Entrant, view: View, voice: Voice) -> str:
    if entrant.out or chase.over:
        return _finished(entrant, voice)
    behind = chase.contacts(entrant) if entrant.side == "pursuers" and len(chase.entrants) > 2 else []
    return lines(
        _title(entrant),
        _driver(entrant, view.waiting, voice),
        _figures(chase, entrant),
        _riders(chase, entrant, view.waiting, voice),
        *(f"{_range(scale, pair)} to {escaped(clip(chase[pair.quarry].name, 24))}" for pair in behind),
    )


def _awaited(chase: Chase, view: View, voice: Voice, live: list[Decision]) -> str:
    if chase.over:
        return ""
    if not live:
        return "Nobody needs asking. Press **Continue** to play on."
    seats = list(dict.fromkeys(decision.seat(chase) for decision in live))
    vehicles = listed(dict.fromkeys(escaped(clip(decision.entrant.name, 30)) for decision in live))
    task = _asked_to(chase, live[0].kind)
    timed = view.clock and view.clock.deadline
    advice = "can seal orders now: the deadline is theirs too" if timed else "can seal orders now, or wait to be asked"
    later = sorted(view.waiting.soon - set(seats))
    return lines(
        f"**Waiting for {listed(map(voice.seat, seats[:12]))} to {task}** ({vehicles}).",
        said(chase.trick.say)
        if chase.trick and not any(type(one) is events.TrickProposed for one in view.events)
        else None,
        f"{listed(map(voice.seat, later[:12]))} {advice}." if later else None,
    )


def _state(entrant: Entrant) -> str:
    if entrant.out:
        return {"dropped": "lost the trail", "driverless": "no driver"}.get(entrant.out, entrant.out)
    return condition(entrant.damage, entrant.specs.on_foot) if entrant.damage.status != "unharmed" else ""


def _track(chase: Chase) -> Track:
    present = chase.in_this_turn()

    def lane(pair: Pair) -> Lane:
        pursuer = chase[pair.pursuer]
        state = _state(pursuer) or ("lost contact" if pair.lost else "")
        return Lane(pursuer.name, state, None if pair.lost else pair.range)

    shown = {one.id for one in present}
    packs = [
        Pack(one.name, _state(one), tuple(lane(p) for p in chase.pairs if p.quarry == one.id and p.pursuer in shown))
        for one in present
        if one.side == "quarry"
    ]
    return Track((*map(metres, chase.scale.metres), "lost"), tuple(packs))


def board(chase: Chase, view: View, voice: Voice, only: Seat | None) -> Board:
    live, scale = asked(chase, view.waiting.sealed), chase.scale
    entrants = sorted(chase.entrants, key=lambda one: one.side != "quarry")
    return Board(
        paragraphs(_heading(chase), lines(*(_entrant(chase, scale, one, view, voice) for one in entrants))),
        _awaited(chase, view, voice, live),
        chase_controls.rows(chase, live, voice, only, view.edition),
        chase_controls.tools(chase, view.waiting, view.edition),
        _track(chase),
        moved=any(type(event) in _MOVES_THE_TRACK for event in view.events),
    )
