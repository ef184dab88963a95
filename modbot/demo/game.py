"""Sets up the demo's game, and advances the clock until the game is over."""

import asyncio
import hashlib
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from modbot.clock import FastClock
from modbot.daemon.daemon import Daemon
from modbot.demo.crowd import Crowd
from modbot.demo.transcript import Line, Transcript
from modbot.errors import InputError, ModbotError
from modbot.forums.practice import Board, Practice
from modbot.forums.registry import PRACTICE_FILE
from modbot.gamefile.settings import Activity, Counts, Settings
from modbot.host.game import HostedGame
from modbot.setups import check_role_list, load_setup
from modbot.store import Store
from modbot.store.database import FILE
from modbot.store.lock import sole_writer

NAMES = (
    *("Alder", "Bramble", "Cinder", "Dovetail", "Ember", "Fennel", "Garnet", "Hazel"),
    *("Indigo", "Juniper", "Kestrel", "Lantern", "Marlow", "Nettle", "Onyx", "Pippin"),
)
MORE_NAMES = (
    *("Quill", "Rowan", "Sorrel", "Thistle", "Umber"),
    *("Vetch", "Willow", "Xylem", "Yarrow", "Zinnia"),
)
"""For a list that the first names cannot seat."""
START = datetime(2025, 3, 3, 18, tzinfo=UTC)
POLL = timedelta(minutes=12)
# After a longer gap between polls, the daemon would conclude that it had been down.
MAX_STEP = 5 * POLL
MAX_GAME_LENGTH = timedelta(days=365)


@dataclass(frozen=True, slots=True)
class Summary:
    """Describes a finished demo. The field names are the keys of `modbot demo --json`."""

    setup: str
    seed: int
    side: str | None
    winners: list[str]
    days: int
    posts: int
    violations: int
    prods: int
    replacements: int


def play(
    setup: str, seed: int, data: Path | None = None, roles: str | None = None
) -> tuple[Summary, list[Line]]:
    """Play a whole game, and return its summary and transcript. Without `data`, nothing is kept."""
    settings, clock = _settings(setup, roles, Random(seed)), FastClock(START)
    secret = hashlib.sha256(f"demo {seed}".encode()).hexdigest()
    with ExitStack() as stack:
        if data:
            _refuse_used(data)
            stack.enter_context(sole_writer(data))
        board = stack.enter_context(closing(Board(data and data / PRACTICE_FILE, clock)))
        for name in settings.players + settings.replacements:
            board.register(name)
        store = Store.create(data) if data else Store.scratch()
        # A demo can be played again, so it need not wait for the disk.
        store.db.execute("PRAGMA synchronous = OFF")
        forum = Practice(board, settings.account)
        daemon = Daemon(store, clock, lambda _: forum, make_seed=lambda: secret)
        hosted = stack.enter_context(closing(daemon)).host(settings)
        transcript = Transcript(board, settings.account)
        asyncio.run(_run(daemon, hosted, Crowd(hosted, transcript, seed), clock))
        return _summary(hosted, seed, transcript), transcript.lines


def _refuse_used(data: Path) -> None:
    if any((data / name).exists() for name in (FILE, PRACTICE_FILE)):
        raise InputError(
            f"{data} already holds a demo or a game, which was left as it is. "
            f"Read it with `modbot log --data {data}`, or give --data a new folder."
        )


def _settings(setup_id: str, roles: str | None, random: Random) -> Settings:
    setup = load_setup(setup_id, roles=roles)
    if setup.id == "manual":
        raise InputError("setup: a manual game needs a human moderator, so it has no demo")
    check_role_list(setup)
    if setup.default_size >= len(NAMES) + len(MORE_NAMES):
        raise InputError(f"a demo seats {len(NAMES) + len(MORE_NAMES) - 1} players at most")
    pool = NAMES if setup.default_size < len(NAMES) else NAMES + MORE_NAMES
    names = random.sample(pool, setup.default_size + 1)
    return Settings(
        id="demo",
        name=f"{setup.title} demo",
        setup=setup.id,
        setup_definition=setup.definition,
        roles=roles,
        closed=setup.id == "normal",
        forum="practice",
        players=tuple(sorted(names[1:])),
        replacements=(names[0],),
        poll=POLL,
        sweep=POLL,
        counts=Counts(every_posts=12),
        # Short enough that a silent player is replaced before day 1 can end.
        activity=Activity(
            prod_after=timedelta(hours=32),
            answer_within=timedelta(hours=4),
            free_prods=20,
            ladder=("replacement",),
            remind=(),
        ),
    )


async def _run(daemon: Daemon, hosted: HostedGame, crowd: Crowd, clock: FastClock) -> None:
    await daemon.catch_up()
    while not daemon.finished:
        if error := hosted.store.games.health(hosted.id).error:
            raise ModbotError(f"The demo stopped in {hosted.state.phase_label}: {error.text}")
        if clock.now() - START > MAX_GAME_LENGTH:
            raise ModbotError(f"The demo is stuck in {hosted.state.phase_label}.")
        crowd.catch_up()
        clock.sleep(max(POLL, min(MAX_STEP, crowd.idle_for(clock.now()))).total_seconds())
        crowd.act(clock.now())
        await daemon.catch_up()
    crowd.catch_up()


def _summary(hosted: HostedGame, seed: int, transcript: Transcript) -> Summary:
    state, outcome = hosted.state, hosted.state.public.outcome
    assert outcome
    return Summary(
        setup=state.setup.id,
        seed=seed,
        side=outcome.side,
        winners=[hosted.state.seats[seat].name for seat in outcome.winners],
        days=state.public.phase.number,
        posts=sum(line.kind == "post" for line in transcript.lines),
        violations=len(state.violations),
        prods=sum(1 for _ in hosted.store.journal.read(hosted.id, "Prodded")),
        replacements=sum(len(player.earlier) for player in hosted.state.seats),
    )
