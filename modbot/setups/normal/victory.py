"""Decides when a Normal game is over, and who has won."""

from modbot.engine import Game, Seat, Victory
from modbot.setups.normal.model import SERIAL_KILLER, TOWN, roles_of


def victory(game: Game, town_wins_at: int) -> Victory | None:
    """Return the winners, if any. The Town wins once at most `town_wins_at` scum are alive."""
    roles, living = game.roles, game.living
    scum = [seat for seat in living if roles[seat].side != TOWN]
    if len(scum) <= town_wins_at and len(scum) < len(living):
        return Victory(TOWN, game.side(TOWN))
    if 2 * len(scum) < len(living):
        return None
    side = roles[scum[0]].side
    if any(roles[seat].side != side for seat in scum) or (side == SERIAL_KILLER and scum[1:]):
        return None
    if 2 * len(scum) == len(living) and any(_can_kill(game, s) for s in living if s not in scum):
        return None
    return Victory(side, scum if side == SERIAL_KILLER else game.side(side))


def _can_kill(game: Game, seat: Seat) -> bool:
    by_role = roles_of(game)[seat].by_role
    killers = (*by_role.get("Vengeful", ()), *by_role.get("Vigilante", ()))
    return any(power.is_held(game, seat) and power.has_uses(game, seat) for power in killers)
