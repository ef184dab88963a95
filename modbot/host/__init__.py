"""The moderator: it takes in posts and messages, keeps the clock, and says what happened."""
