"""The process that hosts games: it polls each account, sends what is queued, and reloads."""
