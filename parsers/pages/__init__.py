"""Reads whole forum pages. There is a module for each forum, and `detect` picks among them."""
