"""How simulated players choose. They may read the whole game, and the engine checks each order."""

from modbot.players.simulated.chances import Chances
from modbot.players.simulated.players import Players

__all__ = ["Chances", "Players"]
