"""Provides a small forum in one SQLite file, for the demo, `modbot play` and rehearsals."""

from modbot.forums.practice.board import Board, BoardMessage, BoardPost, Thread
from modbot.forums.practice.forum import Practice

__all__ = ["Board", "BoardMessage", "BoardPost", "Practice", "Thread"]
