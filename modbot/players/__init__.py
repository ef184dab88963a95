"""Plays seats by computer: simulated players for `simulate`, and synths for hosted games."""
