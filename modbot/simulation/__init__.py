"""Many games on the hosting engine, and their statistics."""
