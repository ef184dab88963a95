"""Lists all that waits for the moderator, with the command that settles it. It names no role."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from modbot.host.flow.deadlines import max_poll_gap
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import describe_stuck, unpack
from modbot.store import Store


@dataclass(frozen=True, slots=True)
class OpenItem:
    """One thing that waits for the moderator."""

    text: str
    fault: bool = False
    """Whether something is broken, and not merely undecided."""


@dataclass(frozen=True, slots=True)
class Summary:
    """A game at a glance. The fields are the keys of `modbot status --json`."""

    id: str
    phase: str
    thread: str | None
    players: int
    alive: int
    deadline: str | None
    polled: str | None
    outbox: int
    healthy: bool
    waiting: list[str]


def summarise(store: Store, game: str, now: datetime) -> Summary:
    state, health = GameState.load(store, game), store.games.health(game)
    items, polled = list(open_items(store, state)), health.polled
    unpolled = polled is None or now - polled > max_poll_gap(state.settings)
    if unpolled and not (state.over or health.error):
        items.append(OpenItem("It is not being polled. Is `modbot run` running?", fault=True))
    deadline = None if state.over or state.stage.halt else state.stage.deadline
    return Summary(
        id=game,
        phase=state.phase_label,
        thread=state.threads[-1].url if state.threads else None,
        players=state.settings.size,
        alive=len(state.public.living if state.dealt else state.seating.signed_up),
        deadline=deadline.isoformat(timespec="seconds") if deadline else None,
        polled=polled.isoformat(timespec="seconds") if polled else None,
        outbox=len(store.outbox.unsent(game)),
        healthy=not any(item.fault for item in items),
        waiting=[item.text for item in items],
    )


def open_items(store: Store, state: GameState) -> Iterator[OpenItem]:
    """Yield what is broken, and then what the moderator has to decide."""
    game = state.settings.id
    if error := store.games.health(game).error:
        yield OpenItem(f"Trouble since {error.since:%d %b %H:%M} UTC: {error.text}", fault=True)
    if state.restored:
        yield OpenItem(
            f"Restored from the backup of {state.restored:%d %b %H:%M} UTC. Private messages "
            "that the bot read after that are lost. Nothing is sent until you `resume`.",
            fault=True,
        )
    if state.unknown_posts:
        yield OpenItem(
            "The thread has posts of the bot's that this database lacks, as after restoring a "
            "backup. Nothing is sent until you check them and `resume`: "
            + " ".join(state.unknown_posts),
            fault=True,
        )
    elif state.paused and not state.restored:
        yield OpenItem("Paused. Send `resume` to go on.")
    for row in store.outbox.unsent(game):
        if row.stuck:
            yield OpenItem(
                f"Stuck: {describe_stuck(unpack(row), row.error)}. "
                f"Send `retry {row.number}` or `drop {row.number}`.",
                fault=True,
            )
    if state.playing:
        yield from map(OpenItem, _decisions(state))


def _decisions(state: GameState) -> Iterator[str]:
    if state.stage.halt == "approval":
        yield f"The end of {state.public.phase} is drafted. Send `approve` to post it."
    if state.stage.halt == "doubt":
        yield "The day is locked over unclear votes. Settle them, or `approve` to dismiss them."
    for doubt in state.stage.open_doubts(state.public.living):
        yield (
            f"{state.seats[doubt.seat].name}'s vote is unclear. "
            f"Send `settle {doubt.post} as NAME` or `void {doubt.post}`."
        )
    for player in state.living:
        if player.vacancy and not player.vacancy.offered:
            name = player.name
            yield f"{name}'s seat needs a newcomer. Send `replace {name} with ACCOUNT`."
