"""Typed fields that forgive how people write them, for options, forms, uploads and our own tables."""

import csv
import re
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from importlib.resources import files
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BeforeValidator, ValidationError
from pydantic_core import ErrorDetails

from bot.core.rules.base import Refusal, Value, listed
from bot.core.rules.names import fold, pick

V = TypeVar("V", bound=Value)


def number(text: str) -> Decimal:
    """Read +1, −2, 12,5, 1,200 or 1 200. A lone 1.200 could be either, so it is asked about."""
    typed = fold(text)
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}\.\d{3}", typed):
        whole, short = typed.replace(".", ""), f"{Decimal(typed):.2f}".rstrip("0").rstrip(".")
        raise Refusal(f"Is “{typed}” {whole}, or about {short}? Write it one of those ways.")
    if grouped := re.fullmatch(r"[+-]?[1-9]\d{0,2}([,. '])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?", typed):
        typed = typed.replace(grouped[1], "")
    typed = typed.replace(",", ".")
    if not re.fullmatch(r"[+-]?(\d{1,15}(\.\d{0,15})?|\.\d{1,15})(e[+-]?0?\d)?", typed):
        raise Refusal(f"“{text[:40]}” is not a number.")
    return Decimal(typed)


def whole(text: str, most: int) -> int:
    """Read a whole number from `-most` to `most`."""
    value = number(text)
    if value % 1 or abs(value) > most:
        raise Refusal(f"“{text[:40]}” is not a whole number from -{most} to {most}.")
    return int(value)


def _numeric(value: Any) -> Any:
    return number(value) if isinstance(value, str) else value


def _items(value: Any) -> Any:
    return [item.strip() for item in value.split(";") if item.strip()] if isinstance(value, str) else value


Whole = Annotated[int, BeforeValidator(_numeric)]
Number = Annotated[Decimal, BeforeValidator(_numeric)]
Semicolons = BeforeValidator(_items)


def in_units(units: Mapping[str, str], places: int = 0) -> BeforeValidator:
    """Read a figure with one of these units after it, each given with what it is worth."""

    def converted(value: Any) -> Any:
        found = re.fullmatch(r"([^a-z]*\d) ?([a-z][a-z/. ]*)", fold(value)) if isinstance(value, str) else None
        if not found:
            return value
        if (unit := found[2].rstrip(".")) not in units:
            raise Refusal(f"“{unit[:20]}” is not a unit for this. Use {listed(units, 'or')}, or none.")
        return round(number(found[1]) * Decimal(units[unit]), places)

    return BeforeValidator(converted)


KMH = {"km/h": "1", "kph": "1", "kmh": "1", "km/hr": "1", "mph": "1.609344", "knots": "1.852", "kt": "1.852"}


def one_of(literal: Any, what: str, **aliases: str) -> BeforeValidator:
    """Accept any spelling of a Literal's values."""
    options = {name: name for name in get_args(literal)} | aliases
    return BeforeValidator(lambda text: pick(str(text), options, what))


_FAULTS = {
    "missing": "This is needed.",
    "extra_forbidden": "There is no such setting.",
    "greater_than": "It must be more than {gt}.",
    "greater_than_equal": "It must be {ge} or more.",
    "less_than_equal": "It can be {le} at most.",
    "less_than": "It must be less than {lt}.",
    "float_parsing": "It must be a plain number.",
    "model_type": 'It must be a table of keys, like {{ name = "Kit" }}.',
    "tuple_type": "It must be a list, in square brackets.",
    "too_long": "There can be {max_length} at most.",
    "decimal_max_places": "Give {decimal_places} decimal places at most.",
    "literal_error": "Choose {expected}.",
    **dict.fromkeys(("int_from_float", "int_parsing", "int_type"), "It must be a whole number."),
    **dict.fromkeys(("bool_parsing", "bool_type"), "Write yes or no."),
}


class BadField(Refusal):
    def __init__(self, field: str, reason: str) -> None:
        super().__init__(f"{field}: {reason}" if field else reason)
        self.field = field
        self.reason = reason


def _in_plain_words(fault: ErrorDetails) -> str:
    """Pydantic words its faults for programmers."""
    limits = fault.get("ctx", {})
    if "error" in limits:
        return str(limits["error"])
    # A limit that is a Decimal comes as its repr.
    figures = {name: re.sub(r"Decimal\('(.*)'\)", r"\1", str(limit)) for name, limit in limits.items()}
    return _FAULTS.get(fault["type"], "That cannot be used here.").format_map(figures)


def read(model: type[V], typed: Mapping[str, Any]) -> V:
    """Validate what someone typed. Blanks are left out, and the first fault is refused by name."""
    try:
        return model.model_validate({key: value for key, value in typed.items() if value not in (None, "")})
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault.get("ctx", {}).get("error")
        if isinstance(cause, BadField):
            raise cause from None
        raise BadField(str(fault["loc"][0]) if fault["loc"] else "", _in_plain_words(fault)) from None


def read_nested(model: type[V], typed: Mapping[str, Any]) -> V:
    """As `read`, for a file with lists in it. The fault is named by its whole key, such as `vehicles 2, skill`."""
    try:
        return model.model_validate(typed)
    except ValidationError as error:
        # A misspelt key explains the one that is missing.
        fault = min(error.errors(), key=lambda one: one["type"] != "extra_forbidden")
        key = "".join(f" {part + 1}" if isinstance(part, int) else f", {part[:40]}" for part in fault["loc"])
        raise BadField(key.removeprefix(", "), _in_plain_words(fault)) from None


def data_table(path: str, model: type[V]) -> list[V]:
    """One of the rule tables in `data`."""
    lines = files("data").joinpath(path).read_text(encoding="utf-8").splitlines()
    return [read(model, row) for row in csv.DictReader(lines)]


def data_file(path: str) -> dict[str, Any]:
    """One of the TOML files in `data`."""
    return tomllib.loads(files("data").joinpath(path).read_text(encoding="utf-8"))
