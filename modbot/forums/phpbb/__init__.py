"""Drives phpBB 3.3 through the pages and forms that a member uses."""

from modbot.forums.phpbb.forum import PhpBB

__all__ = ["PhpBB"]
