"""The private panel in which a GM builds a scene. Each change is checked and saved as it is made."""

from typing import Any, Literal

import discord

from bot.core.play import preparing, scene_files
from bot.core.play.context import ActionContext
from bot.core.play.preparing import Kept
from bot.core.rules.base import Refusal
from bot.core.rules.fields import read_nested
from bot.core.rules.names import fold, tidy, unique
from bot.core.rules.prepared import PreparedScene
from bot.core.ui import forecast_card, scene_list
from bot.core.ui.background import Background
from bot.core.ui.cards import Button, Card, Field, Form, Menu, Option, Row, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.game import Part, Setting, scene_cards
from bot.core.ui.spreadsheet import attached
from bot.core.ui.text import bold
from bot.core.ui.work import Later, Reply, Work

Verb = Literal["open", "set", "words", "route", "add", "earlier", "remove", "forecast", "start"]


def panel(ctx: ActionContext, stored: Kept, part: Part = "scene", index: int = 0, replaces: bool = False) -> Card:
    scene = stored.record
    edit = EditScene(record_id=stored.id, revision=stored.revision, part=part, index=index, verb="open")
    whole = scene.model_dump()
    keys = whole if part == "scene" else whole[part][index]
    menus: list[Row] = [
        _menu(edit, setting, keys[setting.key]) for setting in scene_cards(ctx.game).settings(scene, part)
    ]
    if part == "scene":
        return Card(
            lines(scene_list.summary(ctx.game, scene), "-# Saved, and private to you."),
            [*_parts(scene, edit), *menus, _tools(scene, edit)],
            replaces=replaces,
        )
    buttons = [
        Button("Back", edit.but(part="scene", index=0), "primary"),
        Button("Name and kind…" if part == "vehicles" else "Name and words…", edit.but(verb="words")),
        *([Button("Move earlier", edit.but(verb="earlier"))] if part == "places" and index else []),
        Button("Remove", edit.but(verb="remove"), "danger"),
    ]
    text = paragraphs(scene_list.summary(ctx.game, scene), f"Changing {bold(keys['name'])}:")
    return Card(text, [*menus, buttons], replaces=replaces)


def _menu(edit: "EditScene", setting: Setting, value: object) -> Menu:
    options = [
        Option(f"{setting.title}: {label}", str(place), chosen=choice == value or (choice == [] and not value))
        for place, (label, choice) in enumerate(setting.choices)
    ]
    return Menu(setting.title, edit.but(verb="set", key=setting.key), options)


def _parts(scene: PreparedScene, edit: "EditScene") -> list[Row]:
    vehicles = [Option(f"Change {one.name}", str(place)) for place, one in enumerate(scene.vehicles)]
    places = [Option(f"Change {one.name}", str(place)) for place, one in enumerate(scene.places)]
    return [
        [
            Button("Add a vehicle…", edit.but(part="vehicles", verb="add")),
            *([] if scene.route else [Button("Add a place…", edit.but(part="places", verb="add"))]),
            Button("Route…" if scene.route else "Make it a journey…", edit.but(verb="route")),
            Button("Title…", edit.but(verb="words")),
        ],
        *([Menu("Change a vehicle", edit.but(part="vehicles"), vehicles)] if vehicles else []),
        *([Menu("Change a place", edit.but(part="places"), places)] if places else []),
    ]


def _tools(scene: PreparedScene, edit: "EditScene") -> list[Button]:
    forecast = [] if scene.route else [Button("Forecast", edit.but(verb="forecast"), "primary")]
    return [*forecast, Button("Start here", edit.but(verb="start"), "success")]


def _route_form(scene: PreparedScene, edit: "EditScene") -> Form:
    example = "120 km road to Dry Wells, 45 km hilly forest. Blank makes it a chase"
    stops = "\n".join(f"{stop.at}: {stop.say}" for stop in scene.stops)
    fields = [
        Field("route", "Route", example, most=4000, value=scene.route),
        Field("start", "Starting time", "Such as 6am or day 3, 18:00", most=40, value=scene.start),
        Field(
            "stops", "Secret stops, one to a line", "40 km: A tree lies across the road", most=4000, value=stops[:4000]
        ),
    ]
    return Form("Journey", edit, fields)


def _form(edit: "EditScene") -> Form:
    adding, hint = edit.verb == "add", "Leave blank to keep it"
    if edit.part == "vehicles":
        kind = Field("kind", "What is it?", "Such as police car, van or motorbike" if adding else hint, adding, most=60)
        return Form("Vehicle", edit, [kind, Field("name", "What is it called?", "" if adding else hint, most=60)])
    name = Field("name", "Name", "" if adding else hint, adding, most=60)
    return Form(
        edit.part.removesuffix("s").title(),
        edit,
        [name, Field("about", "A line to set the scene", "Write none to clear it", most=200)],
    )


def imported(file: discord.Attachment, replace: bool) -> Later:
    async def job(_: Background) -> Work:
        scene_files.check_size(file.size)
        content = await attached(file)
        return lambda ctx: panel(ctx, preparing.import_(ctx, content, replace))

    return Later(job)


class EditScene(Control):
    tag = "scene"

    record_id: int
    revision: int
    part: Part
    index: int
    verb: Verb
    key: str = ""

    def press(self, ctx: ActionContext, answers: Answers) -> Reply:
        stored = ctx.readable(preparing.model(ctx)).get(self.record_id)
        if not stored or stored.revision != self.revision:
            raise Refusal("That scene has changed since this panel was opened, or is gone. Use /scene edit.")
        match self.verb:
            case "open":
                return panel(ctx, stored, self.part, int(answers.picked or 0), replaces=True)
            case "forecast":
                return forecast_card.of_scene(ctx, stored.record)
            case "start":
                preparing.start(ctx, stored.record)
                return None
            case "route" if not answers.fields:
                return _route_form(stored.record, self)
            case "words" | "add" if not answers.fields:
                return _form(self)
            case _:
                keys = stored.record.model_dump(mode="json")
                part, index = self._change(ctx, stored.record, keys, answers)
                changed = preparing.change(ctx, stored, read_nested(type(stored.record), keys))
                return panel(ctx, changed, part, index, replaces=True)

    def _change(
        self, ctx: ActionContext, scene: PreparedScene, keys: dict[str, Any], answers: Answers
    ) -> tuple[Part, int]:
        """Make the change to the scene's keys, and say which part to show next."""
        index, items = self.index, [keys] if self.part == "scene" else keys[self.part]
        if self.verb == "route":
            keys |= {key: text.strip() for key, text in answers.fields.items()}
            stops = (line.partition(":") for line in answers.fields.get("stops", "").splitlines() if line.strip())
            keys["stops"] = [{"at": at.strip(), "say": say} for at, _, say in stops]
            return "scene", 0
        if self.verb == "remove":
            del items[index]
            return "scene", 0
        if self.verb == "earlier":
            items.insert(index - 1, items.pop(index))
            return self.part, index - 1
        if self.verb == "add":
            index = len(items)
            items.append({"side": "pursuers"} if self.part == "vehicles" else {})
        if self.verb == "set":
            (setting,) = (one for one in scene_cards(ctx.game).settings(scene, self.part) if one.key == self.key)
            items[index][self.key] = setting.choices[int(answers.picked)][1]
        else:
            typed = {key: text for key, text in answers.fields.items() if text.strip()}
            if kind := typed.pop("kind", None):
                vehicle = preparing.vehicle_keys(ctx, kind)
                items[index] |= vehicle | {"name": items[index].get("name", vehicle["name"])}
            if fold(typed.get("about", "")) == "none":
                typed["about"] = ""
            items[index] |= typed
            if self.part == "vehicles":
                others = [one["name"] for one in items if one is not items[index]]
                items[index]["name"] = unique(tidy(items[index]["name"]), others)
        return self.part, index
