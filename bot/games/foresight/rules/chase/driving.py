"""A driver's rolls in a chase, with what the place (H2) and those aboard (H1) do to them."""

from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.rolls import Modifier, Task
from bot.games.foresight.rules.specs import Mode


def driving_roll(chase: Chase, entrant: Entrant, mode: Mode) -> Task:
    """Any driving roll here, with the place's hazard and any patch."""
    task = entrant.driving(mode)
    if entrant.patched == entrant.hull.status:
        task = task.then(Modifier("patch", 1))
    return task.then(Modifier("hazard", chase.place.hazard)) if chase.place and chase.place.hazard else task


def maneuver_roll(chase: Chase, entrant: Entrant, mode: Mode) -> Task:
    """H1: only the best bonus and the worst penalty count."""
    task = driving_roll(chase, entrant, mode)
    effects = sorted((one for one in entrant.effects if one.turn == chase.turn), key=lambda one: one.value)
    counted = [one for one in effects[-1:] if one.value > 0] + [one for one in effects[:1] if one.value < 0]
    return task.then(*(Modifier(one.cause, one.value) for one in counted)) if counted else task


def recovery_roll(chase: Chase, entrant: Entrant, mode: Mode) -> Task:
    """The driving roll behind a safety roll. H1: it can be hindered, but not guided."""
    task = driving_roll(chase, entrant, mode)
    penalties = [one.value for one in entrant.effects if one.turn == chase.turn and one.cause == "hinder"]
    return task.then(Modifier("hinder", min(penalties))) if penalties else task
