"""How simulated players choose. They may read the whole game, and the engine checks each order."""

from modbot.players.policies.chances import Chances
from modbot.players.policies.players import Players

__all__ = ["Chances", "Players"]
