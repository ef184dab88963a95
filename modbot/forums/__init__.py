"""The forums that a game can be hosted on, behind one protocol."""
