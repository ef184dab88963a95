"""Whole pages, a module for each forum. `detect` picks among them."""
