"""Turns text into typed values. Nothing here does I/O or imports modbot."""
