"""What autocomplete offers for ForeSight's own options. Where it is not being played, they offer nothing."""

from bot.core.play import characters
from bot.core.play.context import ActionContext, Context
from bot.core.rules.base import Refusal
from bot.core.rules.names import LABEL, fold, similar
from bot.core.ui.cards import Option
from bot.core.ui.suggestions import MOST, among
from bot.games.foresight.play import scenery
from bot.games.foresight.rules.chase.crew import patchable
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.people import Character, Person
from bot.games.foresight.rules.ratings import TYPES
from bot.games.foresight.rules.skills import GRADES, SKILLS
from bot.games.foresight.rules.specs import MODIFICATIONS
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import WEAPONS


def _check_played(ctx: Context) -> None:
    running = ctx.channel.state.running if isinstance(ctx, ActionContext) else []
    if not any(scene.system == "foresight" for scene in running):
        ctx.require_system("foresight")


def terrains(ctx: Context, text: str) -> list[Option]:
    _check_played(ctx)
    codes = {terrain.name: code for code, terrain in TERRAINS.items()}
    try:
        understood = [TERRAINS[read_terrain(text)].name]
    except Refusal:
        understood = []
    names = dict.fromkeys([*understood, *similar(text, codes, MOST)])
    return [Option(f"{name}{LABEL}value {TERRAINS[codes[name]].value}", name) for name in names]


def modifications(ctx: Context, text: str) -> list[Option]:
    _check_played(ctx)
    done, comma, last = text.rpartition(",")
    names = (f"{done}{comma} {name}".strip() for name in similar(last, MODIFICATIONS, MOST))
    return [Option(name, name) for name in names]


def modes(ctx: ActionContext, text: str) -> list[Option]:
    vehicles = [one for scene in ctx.channel.state.running for one in scene.vehicles if isinstance(one, Vehicle)]
    return among(text, {mode.name: None for vehicle in vehicles for mode in vehicle.specs.modes if mode.name})


def weapons(ctx: Context, text: str) -> list[Option]:
    _check_played(ctx)
    done, mark, last = text.rpartition(";")
    names = (f"{done}{mark} {name}".strip() for name in similar(last, WEAPONS, MOST) if ":" not in last)
    return [Option(name, name) for name in names]


def skills(ctx: Context, text: str) -> list[Option]:
    """The caller's own in this chase come first."""
    _check_played(ctx)
    own = [skill for _, person in _own_people(ctx) for skill in person.skills]
    return among(text, dict.fromkeys([*own, *SKILLS]))


def own_skills(ctx: ActionContext, text: str) -> list[Option]:
    return among(text, characters.named_or_mine(ctx, Character, None).record.skills)


def _own_people(ctx: Context) -> list[tuple[Entrant, Person]]:
    if not isinstance(ctx, ActionContext) or not isinstance(chase := ctx.channel.state.chase, Chase):
        return []
    return [
        (one, person) for one in chase.running() for person in one.crew if person.seat and person.seat == ctx.my_seat
    ]


def targets(ctx: ActionContext, text: str) -> list[Option]:
    """Any vehicle, or someone beside the caller who could be patched."""
    hurt = [person for one, _ in _own_people(ctx) for person in one.crew if person.id in patchable(one)]
    people = [person.name or ctx.channel.seats[person.seat].name for person in hurt if person.seat]
    people += [person.name for person in hurt if person.name]
    return among(text, dict.fromkeys([*(one.name for one in ctx.running(Chase).running()), *people]))


def exposed(ctx: ActionContext, text: str) -> list[Option]:
    return among(text, scenery.exposed(ctx.running(Chase)))


def types(ctx: Context, text: str) -> list[Option]:
    _check_played(ctx)
    return among(text, TYPES)


def grades(text: str) -> list[tuple[str, int]]:
    """A PCS as it was typed, or the words for one."""
    if text.isdecimal():
        return [(text, int(text))] if 0 < int(text) < 100 else []
    return [(f"{word} ({pcs})", pcs) for word, pcs in GRADES.items() if word.startswith(fold(text))]
