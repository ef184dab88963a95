"""What must always hold of a hosted game. Each module checks one thing."""
