"""Plays one whole game on the practice board, hosted by the ordinary daemon on a fast clock."""
