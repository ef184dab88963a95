"""Computer players: the simulator's policies, and the synths."""
