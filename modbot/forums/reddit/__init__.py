"""Connects to Reddit, through PRAW."""

from modbot.forums.reddit.forum import Reddit, read_url

__all__ = ["Reddit", "read_url"]
