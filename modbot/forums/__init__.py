"""Connects to the forums that a game can be hosted on, all through one protocol."""
