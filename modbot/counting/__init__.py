"""Counts one day's votes in any thread, with no game set up."""
