"""Synths: computer players that see what their seat sees, and nothing else."""

from modbot.players.synth.group import Synths
from modbot.players.synth.post_parser import PostParser, Remark, Said
from modbot.players.synth.synth import Move, Synth
from modbot.players.synth.turns import Turn, may_hammer, timetable

__all__ = [
    "Move",
    "PostParser",
    "Remark",
    "Said",
    "Synth",
    "Synths",
    "Turn",
    "may_hammer",
    "timetable",
]
