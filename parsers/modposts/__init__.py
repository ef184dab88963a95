"""Reads what a human moderator posts: vote counts, flips, replacements and deadlines."""
