"""Keeps orders that are sent ahead of their night, and gives them when that night opens."""

from modbot.engine import PASS, Game, Order, Phase, Refused
from modbot.engine.types import STAGES
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState

MAX_NIGHTS_AHEAD = 10


def keep(game: HostedGame, seat: int, night: int, plan: ev.Plan) -> None:
    """Keep an order for a night, or raise `Refused` if it would be refused as things stand."""
    state = game.state
    if night > state.public.phase.number + MAX_NIGHTS_AHEAD:
        raise Refused(f"I keep orders for the next {MAX_NIGHTS_AHEAD} nights at most")
    engine = _at_night(state, night)
    earlier = [old for old in state.pending.plans.get((seat, night), ()) if old.order != PASS]
    # Given in turn, the orders replace each other as they will on the night.
    given = {}
    for old in earlier:
        try:
            given[old] = _give(engine, seat, old.order)
        except Refused:
            continue
    given[plan] = _give(engine, seat, plan.order)
    standing = engine.standing(seat)
    plans = [old for old, order in given.items() if old != plan and order in standing]
    plans = [old for old in plans if given[old] != given[plan]]
    game.log.append(ev.OrdersPlanned(seat, night, (*plans, plan)))


def drop(game: HostedGame, seat: int, night: int, verb: str | None = None) -> None:
    """Drop the seat's planned order with this verb, or all of its orders for the night."""
    plans = game.state.pending.plans.get((seat, night), ())
    kept = tuple(plan for plan in plans if verb not in (None, plan.order.verb))
    game.log.append(ev.OrdersPlanned(seat, night, kept))


def due(state: GameState) -> list[tuple[int, ev.Plan]]:
    """Return each living seat's planned orders for tonight, the most recently planned last."""
    phase = state.public.phase
    return [
        (seat, plan)
        for (seat, night), plans in state.pending.plans.items()
        if phase == Phase("night", night) and seat in state.public.living
        for plan in plans
    ]


def _give(engine: Game, seat: int, order: Order) -> Order | None:
    """Give an order and return it as it stands, which may be under another of its verbs."""
    before = set(engine.standing(seat))
    engine.order(seat, order)
    return next((new for new in engine.standing(seat) if new not in before), order)


def _at_night(state: GameState, night: int) -> Game:
    """Return a copy of the engine that has skipped ahead to a night, with nobody else dead."""
    engine, phase = state.copy_engine(), state.public.phase
    for number in range(max(1, phase.number + (phase.kind == "night")), night + 1):
        engine.begin_stage(Phase("night", number), STAGES["night"])
    return engine
