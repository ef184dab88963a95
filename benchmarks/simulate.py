"""Measures the simulator's speed on one core and on two, and whether its memory stays flat.

    pip install --target peer mafia==1.0.0
    PYTHONPATH=peer python benchmarks/simulate.py [peer] [cores] [memory]

With no argument all three are measured. `cores` goes by the wall clock: it needs two idle cores.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from random import Random

from modbot.simulation.plan import Plan
from modbot.simulation.runner import run

ROLES = "6 Vanilla Townie, Cop, Doctor, Vigilante, Jailor, Goon, Roleblocker, Godfather"
MIN_PEER_RATIO = 20
MIN_CORE_RATIO = 1.7
MAX_MEMORY_GROWTH = 1.1


def peer_game(random: Random) -> None:
    """Play the peer at its fastest: one vote a day, no role messages, and victory tested here.

    It has no Jailor, so a Town Roleblocker sits in. Its players keep no knowledge.
    """
    import mafia as peer

    game = peer.Game()
    town, scum = game.add_faction(peer.Town()), game.add_faction(peer.Mafia("Mafia"))
    cast = [
        *((peer.Villager(town), None) for _ in range(6)),
        (peer.Cop(town), peer.Investigate),
        (peer.Doctor(town), peer.Protect),
        (peer.Vigilante(town), peer.Kill),
        (peer.Roleblocker(town), peer.Roleblock),
        (peer.Goon(scum), None),
        (peer.Roleblocker(scum), peer.Roleblock),
        (peer.Godfather(scum), None),
    ]
    actions = {game.add_player(f"P{n}", role): action for n, (role, action) in enumerate(cast)}
    living = list(actions)
    goon, _, godfather = mafia = living[-3:]

    def over() -> bool:
        left = sum(player in living for player in mafia)
        return not left or 2 * left > len(living)

    for number in range(1, 100):
        day, lynched = peer.Day(number), random.choice(living)
        day.set_vote(living[0], lynched)
        game.resolve(day)
        living.remove(lynched)
        if over():
            return
        night = peer.Night(number)
        for player in living:
            if action := actions[player]:
                others = [other for other in living if other is not player]
                night.add_action(action(player, random.choice(others)))
        if killers := [player for player in (goon, godfather) if player in living]:
            victim = random.choice([player for player in living if player not in mafia])
            night.add_action(peer.FactionAction(scum, peer.Kill(killers[0], victim)))
        game.resolve(night)
        living = [player for player in living if player.alive]
        if over():
            return


def processor_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def against_the_peer() -> bool:
    """Compare processor time in alternating rounds, so that a busy machine slows both alike."""
    random, plan, rounds, ours, theirs = Random(1), Plan("classic", 1, ROLES), 5, 3000, 50
    peer_game(random)
    our_seconds = their_seconds = 0.0
    for _ in range(rounds):
        our_seconds += processor_seconds(lambda: run([plan], ours, jobs=1))
        their_seconds += processor_seconds(lambda: [peer_game(random) for _ in range(theirs)])
    our_rate, their_rate = rounds * ours / our_seconds, rounds * theirs / their_seconds
    print(f"one core: {our_rate:,.0f} games a second; mafia 1.0.0: {their_rate:,.0f}")
    return check_ratio("against the peer", our_rate / their_rate, least=MIN_PEER_RATIO)


def command(games: int, jobs: int) -> tuple[float, int]:
    """Return the whole command's seconds, and its peak memory in the system's unit."""
    arguments = ["classic", "--roles", ROLES, "--games", str(games), "--jobs", str(jobs), "--json"]
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "modbot", "simulate", *arguments], stdout=subprocess.PIPE
    ) as process:
        assert json.load(process.stdout)["games"] == games
        usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - began, usage.ru_maxrss


def on_two_cores() -> bool:
    games = 80_000
    one, two = (command(games, jobs)[0] for jobs in (1, 2))
    print(f"{games:,} games: {one:.1f} s with one job, {two:.1f} s with two")
    return check_ratio("two cores against one", one / two, least=MIN_CORE_RATIO)


def in_flat_memory() -> bool:
    few, many = (command(games, 2)[1] for games in (4_000, 80_000))
    return check_ratio("peak memory for 20 times the games", many / few, most=MAX_MEMORY_GROWTH)


def check_ratio(name: str, ratio: float, least: float = 0, most: float = float("inf")) -> bool:
    passed = least <= ratio <= most
    bound = f"at least {least}" if least else f"at most {most}"
    print(f"{name}: {ratio:.2f} times ({bound}){'' if passed else '  MISSED'}")
    return passed


MEASURES = {"peer": against_the_peer, "cores": on_two_cores, "memory": in_flat_memory}

if __name__ == "__main__":
    passes = [MEASURES[name]() for name in sys.argv[1:] or MEASURES]
    sys.exit(0 if all(passes) else 1)
