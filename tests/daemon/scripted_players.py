"""Players whose every act follows from the seed and the stage, and never from the time."""

import random

from modbot.engine import Refused
from modbot.host.state.outbox import Priority
from modbot.orders import is_public, spell

ACTS_A_STEP = 4


class ScriptedPlayers:
    """Plays every seat, keeping its place in the board's file, so a kill repeats no act."""

    def __init__(self, board, seed):
        self.board, self.seed = board, seed
        with board.transaction() as db:
            db.execute("CREATE TABLE IF NOT EXISTS script (stage TEXT PRIMARY KEY, acts TEXT)")

    def step(self, hosted):
        """Do the next few acts. Returns False once this stage has none left."""
        state = hosted.state
        opening = any(
            row.priority == Priority.PHASE for row in hosted.store.outbox.unsent(hosted.id)
        )
        if not (hosted.state.playing and state.stage.opened) or opening:
            return True
        stages = sum(type(event).__name__ == "StageBegan" for event in state.history)
        stage = f"{hosted.id} {stages}"
        with self.board.transaction() as db:
            row = db.execute("SELECT acts FROM script WHERE stage = ?", [stage]).fetchone()
            rng = random.Random(f"{self.seed} {stage}")
            acts = row[0].splitlines() if row else list(_script(state, rng))
            for act in acts[:ACTS_A_STEP]:
                self._do(hosted, *act.split(" ", 2))
            db.execute("REPLACE INTO script VALUES (?, ?)", [stage, "\n".join(acts[ACTS_A_STEP:])])
        return bool(acts)

    def _do(self, hosted, name, how, text):
        self.board.clock.sleep(1)
        if how == "posts":
            self.board.post(name, hosted.state.thread, f"I have thought it over.\n[b]{text}[/b]")
        else:
            self.board.message(name, hosted.settings.account, f"{hosted.id}: {text}")


def _script(state, rng):
    game, names = state.copy_engine(), state.seating.names
    actors = sorted({*game.living, game.accused} - {None})
    for seat in rng.sample(actors, len(actors)):
        if (orders := game.legal_orders(seat)) and rng.random() < 0.8 and not _closed(game):
            order = rng.choice(orders)
            game.order(seat, order)
            how = "posts" if is_public(order, state.setup) else "sends"
            yield f"{names[seat]} {how} {spell(order, names)}"
    if game.phase.kind == "pregame":
        yield from (f"{name} sends confirm" for name in names)
    if game.stage.voting:
        yield from _votes(game, names, rng)


def _votes(game, names, rng):
    """Yield three scattered votes and then a wagon, which stalls on one day in five."""
    living = game.living
    victim, wagon = rng.choice(living), rng.sample(living, len(living))
    scattered = [(rng.choice(living), rng.choice(living)) for _ in range(3)]
    for seat, target in scattered + [
        (s, victim) for s in wagon[: 1 if rng.random() < 0.2 else None]
    ]:
        if _closed(game):
            return
        try:
            game.vote(seat, target)
        except Refused:
            continue
        yield f"{names[seat]} posts LYNCH {names[target]}"


def _closed(game):
    return game.decided or game.outcome is not None
