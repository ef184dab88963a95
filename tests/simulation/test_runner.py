import multiprocessing
import signal

import pytest

from modbot.errors import ModbotError
from modbot.simulation.plan import Plan
from modbot.simulation.runner import run
from modbot.simulation.summary import summarise

PLAN = Plan("classic", 7, "15 VT, Cop, Doctor, 3 Goon, SK")


def test_workers_give_what_one_process_gives():
    workers = set()
    shared = run([PLAN], 1000, 2, lambda _: workers.update(multiprocessing.active_children()))
    assert len(workers) == 2
    assert shared == run([PLAN], 1000, 1)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_the_first_games_and_leaves_nothing_behind(jobs):
    handler = signal.getsignal(signal.SIGINT)
    [partial] = run([PLAN], 10**12, jobs, lambda _: signal.raise_signal(signal.SIGINT))
    assert summarise(PLAN, partial, 10**12).interrupted
    assert [partial] == run([PLAN], partial.games, 1)
    assert multiprocessing.active_children() == []
    assert signal.getsignal(signal.SIGINT) == handler


def test_a_killed_worker_is_reported():
    def kill_workers(_):
        for worker in multiprocessing.active_children():
            worker.kill()

    with pytest.raises(ModbotError, match="fewer --jobs"):
        run([PLAN], 10**12, 2, kill_workers)
