"""Stores every game in one SQLite file. This package knows no rule of Mafia."""

from modbot.store.database import Store

__all__ = ["Store"]
