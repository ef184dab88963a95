"""The command that takes back the end of a stage, and tells each player what that changes."""

from collections.abc import Sequence

from modbot.engine.events import Event, Ordered
from modbot.errors import InputError
from modbot.host.game import HostedGame
from modbot.host.outgoing import opening_post, phase_posts, role_pms
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.journal import Entry, entries
from modbot.host.state.outbox import Lock, OutgoingPM, Priority, Reply, unpack
from modbot.host.state.private_topics import is_topic_key
from modbot.orders import spell
from modbot.store.outbox import OutboxRow


def undo(game: HostedGame) -> str:
    """Go back to just before the last stage ended, and pause there."""
    if not game.state.stage_ends:
        raise InputError("No phase has ended yet.")
    before, end = game.state, game.state.stage_ends[-1]
    unsent = game.store.outbox.unsent(game.id)
    void = [row for row in unsent if row.queued >= end.at and _is_void(row)]
    for row in void:
        game.store.outbox.drop(row.number)
    game.log.append(ev.StageEndUndone(end.seq))
    game.log.append(ev.Paused(on=True))
    game.log.reload()
    phase = game.state.public.phase
    game.messenger.queue(Lock(locked=True))
    game.messenger.post("undo", phase=phase)
    threads = (e.event for e in entries(game.store, game.id, ev.ThreadBegan) if e.seq < end.seq)
    *_, thread = (event for event in threads if isinstance(event, ev.ThreadBegan))
    if thread.thread != game.state.thread:
        phase_posts.go_back_to(game, thread)
        game.messenger.post("undo", phase=phase)
    # The clock is put back too, so that a day ended by a wrong hammer keeps what it had left.
    game.log.append(ev.Halted("paused"), end.at)
    opening_post.update(game)
    _tell_players(game, before, end, {_seat_of(row) for row in void if not row.tries})
    return (
        f"The game is back at the end of {phase}, and paused; every vote, order and death since "
        "is struck out. Correct the votes or orders, or `extend`, and then `resume`. "
        "What was posted or sent has been seen, and each player is told what is void for them."
    )


def _is_void(row: OutboxRow) -> bool:
    """Return whether a row that was queued since the stage ended must now stay unsent."""
    # A private topic's change may have landed, and the next poll replaces it.
    item = unpack(row)
    if item.survives_undo or is_topic_key(row.key):
        return False
    if row.priority == Priority.UPKEEP:
        # The link to a new thread goes. Edits and team threads' locks stay.
        return isinstance(item, Reply)
    return row.priority <= Priority.COUNT or _seat_of(row) is not None


def _seat_of(row: OutboxRow) -> int | None:
    item = unpack(row)
    return item.to if isinstance(item, OutgoingPM) and isinstance(item.to, int) else None


def _tell_players(game: HostedGame, before: GameState, end: Entry, unread: set[int | None]) -> None:
    """Tell each player what is void. The `unread` seats were not sent all of it, and never are."""
    state = game.state
    struck = before.history[len(state.history) :]
    sent = (row for row in game.store.outbox.sent(game.id) if row.queued >= end.at)
    told = {_seat_of(row) for row in sent if not unpack(row).survives_undo}
    for player in state.seats:
        seat, was = player.seat, before.seats[player.seat]
        if not player.briefed:
            role_pms.send_role(game, seat)
            continue
        kept = {order for _, orders in role_pms.planned_orders(state, seat) for order in orders}
        changes: dict[str, object] = {
            "has_results": False,
            "sheet": None,
            "alive": was.silenced is not None and player.silenced is None,
            "warnings": [one.reason for one in was.warnings if one not in player.warnings],
            "keeps_seat": was.vacancy is not None and player.vacancy is None,
            "orders": [one for one in _struck_orders(before, seat, struck) if one not in kept],
        }
        if seat in told or seat not in unread:
            changes |= _struck_secrets(state, before, seat, struck, quote=seat not in unread)
        if any(changes.values()):
            plans = role_pms.planned_orders(state, seat)
            game.messenger.pm_seat(seat, "undo", phase=state.public.phase, plans=plans, **changes)
        if changes["keeps_seat"] and was.vacancy and was.vacancy.offered:
            game.messenger.pm(was.vacancy.offered, "offer_closed", stays_queued=True)


def _struck_orders(before: GameState, seat: int, struck: Sequence[Event]) -> list[str]:
    """Return the orders that stood for a seat, and those of its own that took effect at once."""
    at_once = (e for e in struck if isinstance(e, Ordered) and e.at_once and e.seat == seat)
    done = [spell(event.order, before.seating.names) for event in at_once]
    return [*done, *role_pms.standing_orders(before, seat)]


def _struck_secrets(
    state: GameState, before: GameState, seat: int, struck: Sequence[Event], *, quote: bool
) -> dict[str, object]:
    results = role_pms.results(before, seat, struck)
    changed = state.engine.card(seat) != before.engine.card(seat)
    return {
        "has_results": bool(results),
        "results": results if quote else [],
        "sheet": role_pms.role_sheet(state, seat) if changed else None,
    }
