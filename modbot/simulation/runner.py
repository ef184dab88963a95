"""Plays a run's games in batches, on as many cores as asked."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice
from typing import NamedTuple

from modbot.errors import ModbotError
from modbot.simulation.dealer import Dealer
from modbot.simulation.plan import Plan
from modbot.simulation.results import Results, play

BATCH_WORK = 50_000
"""A game's work goes with the square of its players. This much takes about a tenth of a second."""
BATCHES_PER_WORKER = 4
"""Fewer than this do not repay starting a process. It is also how many wait for each worker."""
MAX_JOBS = 61
"""Windows can wait on no more."""

Played = Generator[tuple[int, Results], None, None]

_dealers: list[Dealer] = []
"""In a worker: one for each plan of the run."""


class Batch(NamedTuple):
    """Names some games of one plan, which is given by its index."""

    plan: int
    numbers: range


def cores() -> int:
    """Return how many cores this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


def run(
    plans: Sequence[Plan], games: int, jobs: int, progress: Callable[[int], None] = lambda _: None
) -> list[Results]:
    """Return each plan's results. After Ctrl-C they cover its first games, with no gap."""
    dealers = [Dealer(plan) for plan in plans]
    size = BATCH_WORK // max(dealer.sizes[-1] for dealer in dealers) ** 2
    # The plans take turns, so that an interrupted sweep still has its points.
    batches = (
        Batch(plan, range(first, min(first + size, games + 1)))
        for first in range(1, games + 1, size)
        for plan in range(len(plans))
    )
    workers = min(jobs, MAX_JOBS, len(plans) * games // (size * BATCHES_PER_WORKER))
    played = _in_workers(plans, batches, workers) if workers > 1 else _in_process(dealers, batches)
    totals = [Results() for _ in plans]
    stop = threading.Event()
    with _on_interrupt(lambda *_: stop.set()), closing(played):
        for plan, results in played:
            totals[plan].add(results)
            progress(results.games)
            if stop.is_set():
                break
    return totals


def _in_process(dealers: list[Dealer], batches: Iterator[Batch]) -> Played:
    return ((plan, play(dealers[plan], numbers)) for plan, numbers in batches)


def _in_workers(plans: Sequence[Plan], batches: Iterator[Batch], workers: int) -> Played:
    """Yield the results in batch order. Workers are spawned, as Windows and macOS require."""
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawn, _start_worker, (plans,))
    try:
        # Inherited, so that Ctrl-C cannot catch a worker in the middle of its imports.
        with _on_interrupt(signal.SIG_IGN):
            opening = islice(batches, workers * BATCHES_PER_WORKER)
            waiting = deque(pool.submit(_play_batch, batch) for batch in opening)
        while waiting:
            yield waiting.popleft().result()
            waiting.extend(pool.submit(_play_batch, batch) for batch in islice(batches, 1))
    except BrokenExecutor as error:
        raise ModbotError("a worker process was killed; run again, with fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _on_interrupt(handler: Callable[..., None] | signal.Handlers) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _start_worker(plans: Sequence[Plan]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _dealers[:] = map(Dealer, plans)


def _exit_with_parent() -> None:
    """Exit when the parent dies. An orphaned worker would otherwise wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_batch(batch: Batch) -> tuple[int, Results]:
    return batch.plan, play(_dealers[batch.plan], batch.numbers)
