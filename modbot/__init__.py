"""A moderator for forum Mafia games."""
