"""What the bot says: the posts and PMs that take more than one template call."""
