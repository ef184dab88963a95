"""Plays the game that a seed gives, and checks it after each step."""

import logging
import random
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from modbot.host import bugs
from tests.stateful import steps
from tests.stateful.checks.answers import Answers
from tests.stateful.checks.check import Broken
from tests.stateful.checks.counts import Counts
from tests.stateful.checks.locks import Locks
from tests.stateful.checks.progress import Progress
from tests.stateful.checks.secrets import Secrets
from tests.stateful.checks.topics import Topics
from tests.stateful.checks.violations import Violations
from tests.stateful.checks.warnings import Warnings
from tests.stateful.game_file import SETUPS, random_game
from tests.stateful.record import Command
from tests.stateful.table import Table

STEPS = 24
MAX_STAGES_ALONE = 40


@dataclass
class Outcome:
    """What came of one game."""

    seed: int
    settings: dict
    record: list
    tally: Counter = field(default_factory=Counter)
    """How many steps were taken, how often each check was made, and each command obeyed."""
    broken: Broken | None = None
    steps: list[int] = field(default_factory=list)


def play(seed, step_numbers=range(STEPS)):
    """Play a game. Each step has its own generator, so leaving one out does not redraw the rest."""
    settings, outsiders = random_game(random.Random(seed), SETUPS[seed % len(SETUPS)])
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Table(Path(folder), seed, settings, outsiders)) as table,
    ):
        outcome = Outcome(seed, settings, table.record)
        try:
            with _bugs_raise():
                _play(table, outcome, step_numbers)
        except Broken as broken:
            outcome.broken = broken
    return outcome


def shorten(outcome):
    """Return a game that breaks the same check, without the steps that are not needed for it."""
    for number in reversed(outcome.steps):
        shorter = play(outcome.seed, [other for other in outcome.steps if other != number])
        if shorter.broken and shorter.broken.check == outcome.broken.check:
            outcome = shorter
    return outcome


def _play(table, outcome, step_numbers):
    referee = Referee(table, outcome.tally)
    table.server.poll_until_at_rest()
    referee.check()
    for number in step_numbers:
        if table.spectator.over:
            break
        outcome.steps.append(number)
        table.remark(f"Step {number}, in {table.spectator.stage.phase}.")
        steps.take_step(table, random.Random(f"{outcome.seed} {number}"))
        referee.check()
    table.remark("The game is left alone.")
    for _ in range(MAX_STAGES_ALONE):
        stage = table.spectator.stage
        if stage.halted or stage.name in ("sign-ups", "game over"):
            outcome.tally["ended" if table.spectator.over else "waiting"] += 1
            return
        steps.leave_alone(table)
        referee.check()
    raise Broken(Progress.name, "the game neither ends nor waits")


class Referee:
    """Shows the record's new entries to every check, and to the spectator."""

    def __init__(self, table, tally):
        self._table, self._tally, self._seen = table, tally, 0
        self._secrets = Secrets(table, tally)
        kinds = (Violations, Warnings, Counts, Answers, Locks, Topics, Progress)
        self._checks = [self._secrets, *(kind(table, tally) for kind in kinds)]

    def check(self):
        table, spectator, state = self._table, self._table.spectator, self._table.server.game.state
        entries, self._seen = table.record[self._seen :], len(table.record)
        table.collect_replies(entries)
        if state.seats and not spectator.names:
            spectator.seat_players((*p.earlier, p.member)[0].name for p in state.seats)
        spectator.roles = state.engine.roles
        self._secrets.learn(state)
        for entry in entries:
            for check in self._checks:
                check.see(entry)
            spectator.see(entry)
            if isinstance(entry, Command) and entry.obeyed:
                self._tally[f"obeyed {entry.verb}"] += 1
        for check in self._checks:
            check.at_rest()
        self._tally["steps"] += 1


@contextmanager
def _bugs_raise():
    """Fail on the exceptions that the daemon logs and survives, and keep its other lines quiet."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = logged.append
    logger = logging.getLogger(bugs.__name__.partition(".")[0])
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        if logged:
            raise Broken("exceptions", logged[0].getMessage())
