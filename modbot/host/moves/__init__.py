"""Votes and orders on their way into the engine, whoever they come from."""
