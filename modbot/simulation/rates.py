"""Turns a count of games into a rate with its 95% interval."""

from math import sqrt

from msgspec import Struct

Z_95 = 1.959964


class Rate(Struct):
    """Holds a share of the games, and its 95% interval."""

    rate: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """The wider side of the interval."""
        return max(self.high - self.rate, self.rate - self.low)


def wilson(count: int, games: int) -> Rate:
    """Return a rate with Wilson's score interval, which holds near 0 and 1 too."""
    share, spread = count / games, Z_95**2 / games
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Rate(round(share, 6), round(max(0.0, centre - half), 6), round(centre + half, 6))
