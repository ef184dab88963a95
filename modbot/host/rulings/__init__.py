"""What each of the moderator's orders does. Each returns its reply, or raises InputError."""
