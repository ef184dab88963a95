"""Plays single seats of a hosted game. A synth sees only what its seat sees."""

from modbot.players.synth.group import Synths
from modbot.players.synth.post_parser import ParsedPost, PostParser, Remark
from modbot.players.synth.synth import Move, Synth
from modbot.players.synth.turns import Turn, may_hammer, schedule_turns

__all__ = [
    "Move",
    "ParsedPost",
    "PostParser",
    "Remark",
    "Synth",
    "Synths",
    "Turn",
    "may_hammer",
    "schedule_turns",
]
