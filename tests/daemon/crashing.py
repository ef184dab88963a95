"""Play each game twice, once undisturbed and once with kills and faults, and compare the two.

    python -m tests.daemon.crashing [--games N] [--kills N] [--seed N]

It is a program of its own because each daemon is forked from it, which is cheap and needs a parent
without threads.
"""

import argparse
import json
import multiprocessing
import random
import re
import signal
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path

import modbot.daemon.service
import modbot.daemon.webhook  # noqa: F401 (imported once, before any fork)
from modbot.engine import Game, KeyedRng
from modbot.forums.practice import Board
from modbot.forums.registry import PRACTICE_FILE
from modbot.host.state.game_state import GameState
from modbot.host.state.references import reference_in
from modbot.setups import SETUP_IDS, load_setup
from modbot.store import Store
from tests.daemon.fault_injection import POINTS, CrashPlan, SharedClock, run_daemon
from tests.host.harness import NAMES, plain

SETUPS = ("normal", "manual", *(id for id in SETUP_IDS if id != "normal"))
SIZES = {"normal": 8, "manual": 7, "classic": 7, "random-any": 8, "synthergy": 9, "ghostface": 9}
ROLES = {
    "classic": 'roles = "3 Vanilla Townie, Cop, Doctor, 2 Goon"',
    "normal": """roles = "2 VT, Town Lamplighter, Cop, Neighbor, Neighborizer, Mafia Neighbor, Goon"
        own_roles = { Lamplighter = "Light a lamp." }""",
    "manual": """roles = "5 Villager, 2 Wrecker"
        own_roles = { Villager = "Vote.", "Wrecker (Wreckers)" = "Sink a ship." }""",
}
FAULT_RATE = 0.06
TIMEOUT = 300
_TIMES = re.compile(r"\w{3} \d+ \w{3}, [\d:]+ UTC")


def write_game(folder, seed):
    setup = SETUPS[seed % len(SETUPS)]
    size = SIZES.get(setup) or load_setup(setup).default_size
    topics = ("release_topics = true", "spectators = ['Pat']", None)[seed // len(SETUPS) % 3]
    folder.mkdir()
    (folder / "game.toml").write_text(f"""
        forum = "practice"
        setup = "{setup}"
        {ROLES.get(setup, "")}
        {"private_section = 90" if topics else ""}
        {topics or ""}
        moderators = ["Mod"]
        players = {json.dumps(NAMES[:size])}
        [rules]
        missed_order = "ignore"
        [counts]
        every_posts = 4
        [activity]
        prod_after = "365 days"
        remind = []
    """)
    return folder / "game.toml"


def play(game_file, plan):
    """Start the daemon again after each kill, and return the number of kills."""
    clock, kills = SharedClock(), 0
    while True:
        process = multiprocessing.get_context("fork").Process(
            target=run_daemon, args=(game_file, clock, plan)
        )
        process.start()
        process.join(TIMEOUT)
        if process.is_alive():
            process.terminate()
            raise AssertionError(f"the daemon hangs in {game_file.parent}")
        log = (game_file.parent / "log").read_text()
        assert process.exitcode in (0, -signal.SIGKILL, -signal.SIGALRM), log
        assert "unexpected" not in log, log
        check_topics(game_file.parent)
        if process.exitcode == 0:
            return kills
        kills += 1
        clock.sleep(random.Random(kills).choice((1, 1, 30, 1200)))


@contextmanager
def opened(folder):
    with (
        closing(Store.open(folder)) as store,
        closing(Board(folder / PRACTICE_FILE, SharedClock())) as board,
    ):
        yield store, board


def check_topics(folder):
    """Check that no private topic is public, doubled, or open to someone who never had a right."""
    with closing(Board(folder / PRACTICE_FILE, SharedClock())) as board:
        if not board.threads()[1:]:
            return
    with opened(folder) as (store, board):
        state = GameState.load(store, "game")
        topics = [thread for thread in board.threads() if thread.id != state.thread]
        assert len({topic.title for topic in topics}) == len(topics), "a topic was made twice"
        for topic in () if state.over and state.settings.release_topics else topics:
            readers = {name for name in (*NAMES, "Pat", None) if board.can_read(name, topic.id)}
            assert readers <= _entitled(state, state.topics.by_id.get(topic.id)), topic.title


def _entitled(state, topic):
    """Return everyone but the moderator who has had a right to read a topic."""
    names = state.seating.names
    if topic and topic.use == "dead":
        return {"Pat", *(names[died.seat] for died, _ in state.deaths)}
    engine, entitled = Game(state.setup, KeyedRng("")), set()
    for event in state.history if topic and topic.chat else ():
        engine.apply(event)
        entitled |= {names[s] for c in engine.chats() if c.id == topic.chat for s in c.members}
    return entitled


def outcome(folder):
    """Check one finished game, and return all that must be the same in its twin."""
    with opened(folder) as (store, board):
        state = GameState.load(store, "game")
        assert state.over
        assert not state.reported_posts
        assert not store.outbox.unsent("game")
        assert store.journal.first_altered("game") is None
        threads = sorted(board.threads(), key=lambda thread: thread.title)
        return {
            "events": state.history,
            "threads": [(thread.title, thread.locked, thread.private) for thread in threads],
            **{f"posts in {thread.title}": _posted(board, thread.id) for thread in threads},
            **{f"readers of {t.title}": [board.can_read(n, t.id) for n in NAMES] for t in threads},
            **{f"{name}'s messages": _told(board, name) for name in state.seating.names},
        }


def _posted(board, thread):
    posts = [post for post in board.posts(thread) if post.author == "ModBot"]
    references = Counter(reference_in(post.html) for post in posts)
    assert max(references.values()) == 1, "a post went out twice"
    return [_timeless(post.text) for post in posts if not _is_routine(post.text)]


def _is_routine(post):
    """Return whether a post depends on the time, as counts and extensions do."""
    return plain(post).startswith("Vote Count") or "that time is given back" in post


def _timeless(text):
    text = re.sub(r"(?im)^.*previous count.*$| · vote counts.*$", "", plain(text))
    return " ".join(_TIMES.sub("TIME", text).split())


def _told(board, name):
    """Return a player's PMs, splitting those that were joined while they waited."""
    texts = (plain(message.text) for message in board.received(name))
    parts = (_timeless(part) for text in texts for part in re.split("· · ·|\n\n", text))
    return sorted(part for part in parts if part not in ("", "game"))


def trial(folder, seed, kills):
    plain_run = CrashPlan(seed)
    play(write_game(folder / f"plain-{seed}", seed), plain_run)
    rng = random.Random(seed)
    kinds = [POINTS[number % len(POINTS)] for number in range(kills)]
    kill_points = {
        (point, count)
        for point in POINTS
        for count in rng.sample(range(1, plain_run.passed[point] + 1), kinds.count(point))
    }
    faulty_run = CrashPlan(seed, kill_points, FAULT_RATE)
    killed = play(write_game(folder / f"faulty-{seed}", seed), faulty_run)
    twin, disturbed = outcome(folder / f"plain-{seed}"), outcome(folder / f"faulty-{seed}")
    for what, expected in twin.items():
        pairs = zip([*expected, None], [*disturbed[what], None], strict=False)
        first = next((pair for pair in pairs if pair[0] != pair[1]), None)
        assert first is None, f"seed {seed}, {what}:\n{first[0]}\n  became\n{first[1]}"
    return Counter(games=1, kills=killed, **_used(folder / f"faulty-{seed}")) + faulty_run.faults


def _used(folder):
    """Count what a game made use of, to show that the run was no empty one."""
    with opened(folder) as (store, board):
        topics = [board.posts(thread.id) for thread in board.threads()[1:]]
        return {
            "topics": len(topics),
            "orders in topics": sum(p.author != "ModBot" for posts in topics for p in posts),
            "orders ahead": sum(1 for _ in store.journal.read("game", "OrdersPlanned")),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--kills", type=int, default=24, help="in each game")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    options = parser.parse_args()
    totals = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(options.seed, options.seed + options.games):
            totals += trial(Path(folder), seed, options.kills)
    print(json.dumps(totals))


if __name__ == "__main__":
    main()
