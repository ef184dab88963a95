"""Plays single seats of a hosted game. A synth sees only what its seat sees."""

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
