"""Runs Synthergy's day: discussion, voting, defense and judgement, with two trials at most."""

from modbot.engine import NO_LYNCH, Announced, Game, Seat, Stage

GREETINGS = Stage("greetings", 30, "living", voting=False)
DISCUSSION = Stage("discussion", 60, "living", voting=False)
VOTING = Stage("voting", 45, "living", voting=True)
DEFENSE = Stage("defense", 20, "accused", voting=False)
JUDGEMENT = Stage("judgement", 20, "living", voting=False)
NIGHT = Stage("night", 30, "nobody", voting=False)
STAGES = (GREETINGS, DISCUSSION, VOTING, DEFENSE, JUDGEMENT, NIGHT)

MAX_TRIALS = 2


def close_stage(game: Game, candidate: Seat) -> None:
    """Begin the day's next stage, or end the day."""
    if game.stage == GREETINGS:
        game.end_phase()
    elif game.stage == DISCUSSION:
        game.begin_stage(game.phase, VOTING)
    elif game.stage == VOTING:
        _close_voting(game, candidate)
    elif game.accused is None or game.accused not in game.living:
        _reopen_voting(game)
    elif game.stage == DEFENSE:
        game.begin_stage(game.phase, JUDGEMENT, game.accused)
    else:
        _pass_sentence(game, game.accused)


def _close_voting(game: Game, candidate: Seat) -> None:
    if candidate == NO_LYNCH:
        game.emit(Announced("no lynch"))
        game.end_phase()
    elif candidate in game.living:
        game.begin_stage(game.phase, DEFENSE, candidate)
    else:
        _reopen_voting(game)


def _pass_sentence(game: Game, accused: Seat) -> None:
    verbs = [sent.order.verb for sent in game.orders.values()]
    if verbs.count("GUILTY") > verbs.count("INNOCENT"):
        game.kill(accused, "lynch")
        game.end_phase()
    else:
        game.emit(Announced("pardon", accused))
        _reopen_voting(game)


def _reopen_voting(game: Game) -> None:
    if game.stages.count(DEFENSE.name) < MAX_TRIALS:
        game.begin_stage(game.phase, VOTING)
    else:
        game.end_phase()
