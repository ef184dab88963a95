"""Synths: computer players that see what their seat sees, and nothing else."""

from modbot.players.synth.hearing import Ear, Remark, Said
from modbot.players.synth.mind import Mind, Move
from modbot.players.synth.troupe import Troupe
from modbot.players.synth.turns import Turn, may_hammer, timetable

__all__ = ["Ear", "Mind", "Move", "Remark", "Said", "Troupe", "Turn", "may_hammer", "timetable"]
