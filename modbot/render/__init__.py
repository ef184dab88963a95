"""Turns events and rules into the text that the bot posts."""
