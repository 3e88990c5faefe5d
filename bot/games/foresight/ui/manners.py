"""What kind of thing a vehicle is, so that its words and its picture are true to it."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.core.ui.silhouettes import Shape
from bot.core.ui.voice import Voice
from bot.games.foresight.rules.specs import Medium
from bot.games.foresight.rules.vehicle import Vehicle


class Manner(NamedTuple):
    """Ways of saying each thing. A sentence is the vehicle's name, and then one of these."""

    races_ahead: tuple[str, ...]
    pulls_ahead: tuple[str, ...]
    races_up: tuple[str, ...]
    closes: tuple[str, ...]
    falters: tuple[str, ...]
    scrapes: tuple[str, ...]
    crashes: tuple[str, ...]
    recovers: str
    forces: str
    """With a place for its target."""
    crashed: str = "crashed"
    drives: str = "driving"


CAR = Manner(
    ("tears away", "finds a gap and is through it", "opens up, and leaps ahead", "takes a perfect line, far ahead"),
    ("pulls ahead", "edges away", "steals a little ground", "cuts a corner and gains", "stretches its lead"),
    ("comes roaring up", "eats up the gap", "surges up behind", "takes a perfect line, closing fast"),
    ("closes in", "gains a little", "creeps closer", "trims the gap", "presses nearer"),
    ("runs wide", "misses a gear", "skids", "brakes too late", "gets boxed in"),
    ("clips something hard", "bottoms out", "scrapes along one side"),
    ("crashes", "spins out and crashes", "rolls over"),
    "keeps control",
    "rams {}",
)
RUNNER = Manner(
    ("sprints clear", "finds a second wind, and races off", "bolts away"),
    ("pulls ahead", "gains a few strides", "dodges on, gaining", "edges away"),
    ("sprints up behind", "finds a second wind, and closes fast", "comes pounding up"),
    ("closes in", "gains a few strides", "presses nearer", "trims the gap"),
    ("stumbles", "slips", "breaks stride", "runs short of breath"),
    ("turns an ankle", "takes a hard knock", "goes down and scrambles up"),
    ("falls headlong", "goes sprawling", "falls, and stays down"),
    "stays upright",
    "tackles {}",
    "fell",
    "running",
)
SWIMMER = RUNNER._replace(
    races_ahead=("surges clear", "finds a second wind, and powers off"),
    pulls_ahead=("pulls ahead", "gains a few strokes", "edges away"),
    races_up=("surges up behind", "finds a second wind, and closes fast"),
    closes=("closes in", "gains a few strokes", "presses nearer"),
    falters=("swallows water", "loses the rhythm", "flounders"),
    scrapes=("cramps up", "takes a hard knock"),
    crashes=("goes under", "is swamped"),
    recovers="stays afloat",
    forces="grabs at {}",
    crashed="went under",
    drives="swimming",
)
MOUNT = Manner(
    ("gallops clear", "stretches out, and flies", "bolts away"),
    ("pulls ahead", "gains a length", "lengthens its stride", "edges away"),
    ("thunders up behind", "stretches out, and closes fast", "comes on at a gallop"),
    ("closes in", "gains a length", "presses nearer", "trims the gap"),
    ("shies", "stumbles", "balks", "breaks stride"),
    ("takes a hard knock", "lands badly", "strains a leg"),
    ("goes down", "falls, and throws its rider"),
    "keeps its feet",
    "barges {}",
    "fell",
    "riding",
)
BOAT = Manner(
    ("surges clear", "catches the current, and races off", "carves away"),
    ("pulls ahead", "makes good way", "draws away", "edges away"),
    ("surges up astern", "catches the current, and closes fast", "bears down fast"),
    ("closes in", "gains a little", "draws nearer", "trims the gap"),
    ("wallows", "yaws off course", "loses way", "steers too wide"),
    ("scrapes its hull", "strikes something under the water", "springs a leak"),
    ("founders", "runs aground"),
    "holds its course",
    "rams {}",
    "foundered",
    "at the helm",
)
AIRCRAFT = Manner(
    ("streaks away", "finds a tailwind, and races off", "opens the throttle, and leaps ahead"),
    ("pulls ahead", "draws away", "stretches its lead", "edges away"),
    ("streaks up behind", "finds a tailwind, and closes fast", "swoops in"),
    ("closes in", "draws nearer", "gains a little", "trims the gap"),
    ("hits turbulence", "banks too wide", "nearly stalls", "drifts off line"),
    ("strains its frame", "shakes something loose", "overworks its engine"),
    ("crashes", "goes down"),
    "levels out",
    "cuts across {}",
    drives="flying",
)

_MANNERS: Mapping[Shape, Manner] = {
    "runner": RUNNER,
    "swimmer": SWIMMER,
    "horse": MOUNT,
    "boat": BOAT,
    "sail": BOAT,
    "ship": BOAT,
    "submarine": BOAT,
    "plane": AIRCRAFT,
    "helicopter": AIRCRAFT,
    "flyer": AIRCRAFT,
}
_SHAPES: Mapping[str, Shape] = {
    "tracked": "tracked",
    "crawler": "tracked",
    "hovercraft": "hovercraft",
    "4WD": "off-roader",
    "6WD": "off-roader",
    "ship": "ship",
    "submarine": "submarine",
    "VTOL": "helicopter",
}
_BY_MEDIUM: Mapping[Medium, Shape] = {"ground": "car", "water": "boat", "air": "plane"}
LORRY_SIZ = 2


def shape_of(vehicle: Vehicle) -> Shape:
    mode = vehicle.current_mode
    if vehicle.specs.on_foot:
        return "runner" if mode.moves == "ground" else "swimmer"
    if vehicle.handling == "ride":
        return "horse"
    if mode.skill == "Personal Flyer":
        return "flyer"
    if mode.type == "wheeled" and mode.siz >= LORRY_SIZ:
        return "lorry"
    if mode.moves == "water" and "sail" in vehicle.name.casefold():
        return "sail"
    return _SHAPES.get(mode.type, _BY_MEDIUM[mode.moves])


def manner_of(vehicle: Vehicle | None) -> Manner:
    return _MANNERS.get(shape_of(vehicle), CAR) if vehicle else CAR


def in_scene(name: str, voice: Voice) -> Vehicle | None:
    return vehicle if isinstance(vehicle := voice.vehicle(name), Vehicle) else None
