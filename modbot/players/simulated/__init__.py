"""Plays every seat of a simulated game.

Simulated players do not talk or vote. They share what they learn, and may read the whole game. The
engine checks each of their orders.
"""

from modbot.players.simulated.chances import Chances
from modbot.players.simulated.players import SimulatedPlayers

__all__ = ["Chances", "SimulatedPlayers"]
