"""The moderator of a hosted game. It reads posts and PMs, and queues what the bot says.

Nothing here calls a forum: the daemon does that. `poll.process_poll` is the way in.
"""
