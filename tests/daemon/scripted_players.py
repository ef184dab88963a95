"""Players whose every act follows from the seed and the stage, and never from the time."""

import random

from modbot.engine import Refused
from modbot.host.state.outbox import Priority
from modbot.host.state.private_topics import is_topic_key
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
        if not (state.playing and state.stage.opened) or _bot_is_busy(hosted):
            return True
        stages = sum(type(event).__name__ == "StageBegan" for event in state.history)
        drafted = state.stage.halt == "approval"
        stage = f"{hosted.id} {stages} {drafted}"
        with self.board.transaction() as db:
            row = db.execute("SELECT acts FROM script WHERE stage = ?", [stage]).fetchone()
            script = (_rulings if drafted else _script)(
                state, random.Random(f"{self.seed} {stage}")
            )
            acts = row[0].splitlines() if row else list(script)
            for act in acts[:ACTS_A_STEP]:
                self._do(hosted, *act.split(" ", 2))
            db.execute("REPLACE INTO script VALUES (?, ?)", [stage, "\n".join(acts[ACTS_A_STEP:])])
        return bool(acts) or drafted

    def _do(self, hosted, name, how, text):
        state = hosted.state
        self.board.clock.sleep(1)
        if how == "sends":
            self.board.message(name, hosted.settings.account, f"{hosted.id}: {text}")
            return
        thread = state.thread if how == "posts" else _team_topic(state, name)
        self.board.post(name, thread, f"I have thought it over.\n[b]{text}[/b]")


def _bot_is_busy(hosted):
    """Return whether the stage's opening post, or a change to a private topic, is still to come."""
    state, rows = hosted.state, hosted.store.outbox.unsent(hosted.id)
    unlinked = (
        not state.has_done("topic link", topic.id, player.member.id)
        for topic in state.topics.used_for("dead")
        for player in state.seats
        if player.silenced
    )
    return any(unlinked) or any(r.priority == Priority.PHASE or is_topic_key(r.key) for r in rows)


def _team_topic(state, name):
    seat = state.seating.names.index(name)
    return next((id for id, chat in state.team_topics().items() if seat in chat.members), None)


def _script(state, rng):
    game, names = state.copy_engine(), state.seating.names
    if game.phase.kind == "day":
        yield from _orders_ahead(state, rng)
    actors = sorted({*game.living, game.accused} - {None})
    for seat in rng.sample(actors, len(actors)):
        if (orders := game.legal_orders(seat)) and rng.random() < 0.7 and not _closed(game):
            order = rng.choice(orders)
            game.order(seat, order)
            yield f"{names[seat]} {_channel(state, seat, order, rng)} {spell(order, names)}"
        elif state.acts_by_hand(state.seats[seat]) and game.phase.kind == "night":
            yield f"{names[seat]} sends I light a lamp for {rng.choice(names)}"
    if game.phase.kind == "pregame":
        yield from (f"{name} sends confirm" for name in names)
    if game.stage.voting:
        yield from _votes(game, names, rng)


def _channel(state, seat, order, rng):
    if is_public(order, state.setup):
        return "posts"
    has_topic = state.public.phase.kind == "night" and _team_topic(state, state.seats[seat].name)
    return "chats" if has_topic and not order.text and rng.random() < 0.7 else "sends"


def _orders_ahead(state, rng):
    """Yield orders for the coming night, from two of those who will have any."""
    night, names = state.copy_engine(), state.seating.names
    while night.outcome is None and night.phase == state.public.phase:
        night.advance()
    able = [seat for seat in night.living if night.legal_orders(seat)]
    for seat in rng.sample(able, min(2, len(able))) if night.phase.kind == "night" else ():
        if not (order := rng.choice(night.legal_orders(seat))).text:
            yield f"{names[seat]} sends N{night.phase.number}: {spell(order, names)}"


def _rulings(state, rng):
    """Yield the moderator's answer to a draft."""
    living = [player.name for player in state.living]
    if state.public.phase.kind == "night":
        yield f"Mod sends result {rng.choice(living)}: The lamp went out."
    if state.settings.manual and len(living) <= 4:
        yield f"Mod sends winners {living[0]}"
        return
    if state.settings.manual:
        hammer = state.public.hammer
        yield f"Mod sends kill {rng.choice(living) if hammer is None else state.seats[hammer].name}"
    yield "Mod sends approve"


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
