"""Plays many games on the hosting engine, and reports their statistics."""
