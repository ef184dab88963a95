"""Reports on a stored game, for `status`, `log` and `verify`. They change nothing."""
