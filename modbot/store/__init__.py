"""One SQLite file that holds every game. It stores what the host gives it, and knows no rule."""

from modbot.store.database import Store

__all__ = ["Store"]
