"""Serves the games' pages and `modbot play`. Pages only read the store and queue commands."""
