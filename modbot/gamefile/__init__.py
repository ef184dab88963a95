"""The game file: what it can say, and how it is read and checked."""

from modbot.gamefile.loader import load_game
from modbot.gamefile.settings import Settings

__all__ = ["Settings", "load_game"]
