"""Text in, typed values out. Nothing here does I/O or imports modbot."""
