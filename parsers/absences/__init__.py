"""Reads notices of absence (V/LA) as players announce them, in posts and in PMs."""

from parsers.absences.notices import OPEN_ENDED, Notice, Return, read_absence

__all__ = ["OPEN_ENDED", "Notice", "Return", "read_absence"]
