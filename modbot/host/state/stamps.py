"""Works out the invisible stamp on a post, which says what the post did to the game.

A restored database lacks the posts that were made after its backup. Their stamps let it follow
them, whatever their wording. A stamp holds only what is public.
"""

import hashlib
import json

from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import NewPrivateTopic, PostItem, Reply
from modbot.host.state.references import Move, Stamp


def game_digest(state: GameState) -> str:
    """Return a digest of the stage, who holds each seat, the flips and the winners."""
    if not state.dealt:
        return _digest(state)
    public, manual = state.public, state.settings.manual
    stage = str(public.phase), public.stage.name, public.accused
    # A manual game's flips are typed, and may be typed another way the second time.
    deaths = sorted((death.seat, None if manual else death.flip) for death, _ in state.deaths)
    winners = public.outcome and sorted(public.outcome.winners)
    return _digest(state, stage, [player.member.id for player in state.seats], deaths, winners)


def digest_of(state: GameState, item: PostItem) -> str | None:
    """Return the digest in a post's stamp, or None if a restored game can do without the post."""
    if isinstance(item, NewPrivateTopic):
        return _digest(state, item.use, item.number)
    if isinstance(item, Reply) and item.speaker is not None:
        return _digest(state, item.speaker)
    return item.shows


def stamp_of(state: GameState, item: PostItem) -> Stamp | None:
    """Return the stamp for a post that is about to be sent."""
    if not (digest := digest_of(state, item)):
        return None
    if move := move_of(item):
        return Stamp(digest, None, move)
    running = None if state.stage.halt else state.stage.deadline
    deadline = next((e.deadline for e in item.then if isinstance(e, ev.ClockStarted)), running)
    return Stamp(digest, deadline)


def move_of(item: PostItem) -> Move | None:
    """Return where a stamped post sends its readers, if it is the last in its thread."""
    if any(isinstance(event, ev.ThreadBegan) for event in item.then):
        return "back"
    return "new" if isinstance(item, Reply) and item.thread else None


def speaker_of(state: GameState, stamp: Stamp | None) -> int | None:
    """Return the seat of the synth whose post has this stamp."""
    seats = range(len(state.seats)) if stamp else ()
    return next((seat for seat in seats if stamp and _digest(state, seat) == stamp.digest), None)


def _digest(state: GameState, *facts: object) -> str:
    # The seed makes each game's digests its own.
    assert state.creation
    return hashlib.sha256(json.dumps([state.creation.seed, *facts]).encode()).hexdigest()[:8]
