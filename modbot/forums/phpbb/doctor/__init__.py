"""Finds what would break a game later, by opening pages and previewing posts. It writes nothing."""

from modbot.forums.phpbb.doctor.account import AccountChecks
from modbot.forums.phpbb.doctor.checks import run_checks
from modbot.forums.phpbb.doctor.forums import ForumChecks

__all__ = ["AccountChecks", "ForumChecks", "run_checks"]
