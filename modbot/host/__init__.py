"""The moderator: it reads the forum, keeps the clock, drives the engine and says what happened."""
