"""Slash commands: options in, one call, reply out."""

from typing import Any

from discord.app_commands import Command, Group

from cogs import (
    admin,
    character,
    chase,
    chase_gm,
    chase_moves,
    rules,
    scene,
    travel,
    travel_gm,
    vehicle,
    vehicle_actions,
)

__all__ = ["COMMANDS", "chase_gm", "chase_moves", "travel_gm", "vehicle_actions"]

COMMANDS: list[Group | Command[Any, ..., None]] = [
    chase.chase,
    scene.scene,
    travel.travel,
    vehicle.vehicle,
    character.character,
    rules.rules,
    rules.roll,
    admin.redline,
]
