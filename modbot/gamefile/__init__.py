"""Defines, reads and checks the TOML file that describes one game."""

from modbot.gamefile.loader import load_game
from modbot.gamefile.settings import Settings

__all__ = ["Settings", "load_game"]
