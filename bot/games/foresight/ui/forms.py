"""The fields of a Trick, a stunt and the GM's terms for either, and reading them back."""

from collections.abc import Mapping

from bot.core.rules.fields import whole
from bot.core.ui.cards import Field, Option
from bot.games.foresight.rules.chase.state import Chase, Entrant, Terms

RULING = [
    Field("modifier", "Modifier to the roll", "0 is ordinary, -2 hard and +2 easy", most=4),
    Field("gain", "Ranges gained on success", "A good move gains 1 or 2. At Range 7 it is over", most=4),
    Field("loss", "Ranges lost on failure", "0", most=4),
    Field(
        "forces",
        "On success, must they roll not to crash?",
        options=[Option("No", "no", chosen=True), Option("Yes", "yes")],
    ),
    Field("terms", "Anything else, in words"),
]
_EVERYONE = "all"


def ruling(fields: Mapping[str, str]) -> Terms:
    modifier, gain, loss = (whole(fields[name] or "0", most=10) for name in ("modifier", "gain", "loss"))
    return Terms(modifier, gain, loss, fields["forces"] == "yes", fields["terms"])


def target_fields(chase: Chase, entrant: Entrant, or_everyone: bool) -> list[Field]:
    """None at all, unless there is a choice. The nearest is chosen to begin with."""
    pairs = sorted(chase.contacts(entrant), key=lambda pair: pair.range)
    options = [
        Option(chase[pair.opponent(entrant)].name, str(pair.opponent(entrant)), f"Range {pair.range}", not place)
        for place, pair in enumerate(pairs)
    ]
    everyone = [Option("All of them", _EVERYONE)] if or_everyone else []
    return [Field("target", "Against whom?", options=options + everyone)] if len(pairs) > 1 else []


def target(fields: Mapping[str, str]) -> int | None:
    return None if fields.get("target", _EVERYONE) in (_EVERYONE, "") else int(fields["target"])


def trick_fields(chase: Chase, entrant: Entrant) -> list[Field]:
    timing = [Option("Go ahead, whatever they are", "no", chosen=True), Option("Show me them first", "yes")]
    return [
        Field("say", "What do you try?", "The GM sets the terms.", required=True),
        *target_fields(chase, entrant, or_everyone=True),
        Field("terms_first", "When the GM has set the terms", options=timing),
    ]


def terms_first(fields: Mapping[str, str]) -> bool:
    return fields.get("terms_first") == "yes"
