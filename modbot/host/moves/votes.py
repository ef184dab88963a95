"""Records each vote as a ballot, and casts the ballots in the engine's tally."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from modbot.engine import Game
from modbot.engine.tally import NO_LYNCH, Tally
from modbot.host.game import HostedGame
from modbot.host.moves.nicknames import assumed_seat
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from modbot.host.state.stage import Ballot
from parsers.posts import Post
from parsers.votes import Ballot as ParsedVote
from parsers.votes import Doubt, NoLynch, Unvote, Void, Vote, read_vote

MAX_WAIT_FOR_EXPLANATION = timedelta(hours=1)


def vote_in(state: GameState, voter: Player | None, post: Post) -> ParsedVote | None:
    """Return a post's vote, if any. One from before a change of the rules may follow either."""
    word, style = state.settings.rules.word, state.vote_style
    if post.time and post.time < state.rules_changed("word"):
        word = "eliminate"  # which accepts both words
    if post.time and post.time < state.rules_changed("vote_style"):
        style = "relaxed"
    return read_vote(post.html, state.roster, style, word, voter=voter.seat if voter else None)


def take_vote(game: HostedGame, voter: Player | None, post: Post, vote: ParsedVote) -> None:
    """Count a post's vote, or record why it does not count."""
    if reason := _why_rejected(game.state, voter, post, vote):
        _reject(game, voter, post, vote, reason)
        return
    assert voter
    if game.state.engine.decided:
        # The ballot is still recorded below, since a correction may yet undo the hammer.
        _reject(game, voter, post, vote, "hammered")
    if isinstance(vote, Doubt | Void) and vote.unvoted:
        _record(game, voter, None, post)
    match vote:
        case Vote(seat=seat):
            _record(game, voter, seat, post)
        case NoLynch():
            _record(game, voter, NO_LYNCH, post)
        case Unvote():
            _record(game, voter, None, post)
        case Void(reason=reason) if not game.state.engine.decided:
            _reject(game, voter, post, vote, reason)
        case Doubt(text, candidates) if not _assume(game, voter.seat, post, vote):
            record_doubt(game, voter, post, text, candidates)


def reconsider_doubt(game: HostedGame, voter: Player) -> None:
    """Count a player's unclear vote if the post that they have just made explains it."""
    for doubt in game.state.stage.open_doubts(game.state.public.living):
        if doubt.seat == voter.seat and game.now - doubt.at < MAX_WAIT_FOR_EXPLANATION:
            post = _stored_post(game, doubt)
            if isinstance(vote := vote_in(game.state, voter, post), Doubt):
                _assume(game, voter.seat, post, vote)


def hold_assumed_votes(game: HostedGame, *, ending: bool) -> None:
    """Turn the assumed votes that could decide the day into doubts, which wait for a ruling."""
    # Each recount casts the votes that a hammer had shut out, and they may fill another wagon.
    while held := _deciding_assumed_votes(game.state, ending=ending):
        for ballot, target in held:
            game.log.append(ev.VoteUnclear(ballot.seat, (target,)), ballot.at, ballot.post)
        recount(game)
        for ballot, target in held:
            stored = game.store.posts.get(game.id, ballot.post or "")
            assert stored
            _ask(game, game.state.seats[ballot.seat], stored.id, stored.vote, (target,))


def record_doubt(
    game: HostedGame, voter: Player, post: Post, text: str, among: tuple[int, ...]
) -> None:
    """Record an unclear vote, and ask the voter and the moderators who was meant."""
    game.store.posts.keep_vote(game.id, post.id, text)
    game.log.append(ev.VoteUnclear(voter.seat, among), post.time, post.id)
    _ask(game, voter, post.id, text, among)


def dismiss(game: HostedGame, doubts: Iterable[Ballot]) -> None:
    """Rule that these unclear votes, or votes in posts that await approval, do not count."""
    for doubt in doubts:
        assert doubt.post
        recorded = doubt in game.state.stage.ballots
        game.log.append(ev.VoteDismissed(doubt.post) if recorded else ev.VoteVoided(doubt.post))


def recount(game: HostedGame) -> None:
    """Cast the stage's ballots again after a correction. This can make a hammer or undo one."""
    state, deferred_at = game.state, game.state.stage.deferred_at
    ballots = [b for b in state.stage.ballots if not (deferred_at and b.at >= deferred_at)]
    tally = state.engine.fresh_tally()
    latest = {ballot.seat: ballot for ballot in cast_until_hammer(state, ballots, tally)}
    game.log.run(Game.clear_votes)
    # Only the votes that stand are stored again, or each correction would double the day's events.
    for number, voter in enumerate(tally.votes, 1):
        _cast(game, latest[voter], may_hammer=number == len(tally.votes))


def hammer_ballot(state: GameState) -> Ballot | None:
    """Return the ballot that reached the threshold, if one has."""
    tally = state.engine.fresh_tally()
    cast = cast_until_hammer(state, state.stage.ballots, tally)
    return None if tally.hammered() is None else cast[-1]


def cast_until_hammer(state: GameState, ballots: Iterable[Ballot], tally: Tally) -> list[Ballot]:
    """Cast ballots in a tally until a wagon is full, and return those that were cast.

    Ballots older than the current threshold are cast all at once. They stood together when it
    changed, and a wagon that rose and fell under the old threshold was never a hammer.
    """
    living, changed = state.public.living, state.stage.threshold_changed
    clear = [
        ballot if ballot.candidate in (*living, NO_LYNCH) else replace(ballot, candidate=None)
        for ballot in state.stage.valid(ballots, living)
        if ballot.doubt is None
    ]
    older = sum(ballot.at <= changed for ballot in clear) if changed else 0
    for number, ballot in enumerate(clear, 1):
        tally.cast(ballot.seat, ballot.candidate)
        may_be_full = tally.votes.values() if number == older else [ballot.candidate]
        if number >= older and any(on is not None and tally.is_full(on) for on in may_be_full):
            return clear[:number]
    return clear


def hidden_margin(state: GameState) -> int:
    """Return by how many votes one of the setup's roles can bring a hammer forward."""
    return max(max(role.hated, role.votes - 1) for role in state.setup.roles.values())


def _why_rejected(
    state: GameState, voter: Player | None, post: Post, vote: ParsedVote
) -> str | None:
    assert post.time
    if voter is None or voter.seat not in state.public.living or voter.left:
        return "not playing"
    if state.stage.expired(post.time) or post.time < state.stage.began:
        return "late"
    if not state.public.stage.voting or not state.stage.runs_at(post.time):
        return "closed"
    if isinstance(vote, NoLynch) and not state.setup.allows_no_lynch:
        return "no lynch"
    return None


def _deciding_assumed_votes(state: GameState, *, ending: bool) -> list[tuple[Ballot, int]]:
    """Return the assumed votes on a wagon that may be full, each with its target."""
    public = state.public
    assumed = state.stage.assumed_votes(public.living) if public.stage.voting else []
    if not assumed:
        return []
    # Any Hated player or Doublevoter may be in play, and the wait must not show whether one is.
    margin = hidden_margin(state)
    needed = 0 if ending and state.settings.rules.plurality else public.tally.threshold - margin
    return [
        (ballot, target)
        for ballot in assumed
        if (target := ballot.candidate) is not None
        and (public.tally.weight_on(target) >= needed or target == public.hammer)
    ]


def _ask(game: HostedGame, voter: Player, post: str, text: str, among: tuple[int, ...]) -> None:
    if game.state.engine.decided:
        return
    names = [game.state.seats[seat].name for seat in among]
    values = {"text": text, "url": game.url(post), "candidates": names}
    game.messenger.pm(voter.member, "doubt", **values)
    about = f"doubt {post}"
    game.messenger.pm_mods("doubt", voter=voter.name, post=post, about=about, **values)


def _assume(game: HostedGame, seat: int, post: Post, doubt: Doubt) -> bool:
    """Count an unclear vote if the thread bears one player out. Each gets one such chance."""
    target = assumed_seat(game, post.id, doubt)
    if target is None or not game.log.first_time("assumed", post.id):
        return False
    game.store.posts.keep_vote(game.id, post.id, doubt.text)
    game.log.append(ev.VoteAssumed(seat, target), post.time, post.id)
    _count(game, post)
    return True


def _stored_post(game: HostedGame, ballot: Ballot) -> Post:
    stored = game.store.posts.get(game.id, ballot.post or "")
    return Post(ballot.post or "", "", stored.html if stored else "", time=ballot.at)


def _reject(game: HostedGame, voter: Player | None, post: Post, vote: ParsedVote, why: str) -> None:
    # A count that quoted the votes of the dead would let them speak.
    if why != "not playing":
        game.store.posts.keep_vote(game.id, post.id, vote.text)
    game.log.append(ev.VoteRejected(voter.name if voter else post.author, why), post.time, post.id)


def _record(game: HostedGame, voter: Player, candidate: int | None, post: Post) -> None:
    game.log.append(ev.VoteCast(voter.seat, candidate), post.time, post.id)
    _count(game, post)


def _count(game: HostedGame, post: Post) -> None:
    """Count the ballot that has just been recorded for a post."""
    stage = game.state.stage
    newest, changed = stage.ballots[-1], stage.threshold_changed
    out_of_order = newest.post != post.id or (changed and newest.at < changed)
    if out_of_order or post.id in stage.voided:
        recount(game)
    else:
        _cast(game, newest)


def _cast(game: HostedGame, ballot: Ballot, *, may_hammer: bool = True) -> None:
    """Cast a ballot, unless a hammer or a day kill that awaits approval came first."""
    deferred_at = game.state.stage.deferred_at
    if game.state.engine.decided or (deferred_at and ballot.at >= deferred_at):
        return
    vote = partial(Game.vote, seat=ballot.seat, candidate=ballot.candidate, may_hammer=may_hammer)
    game.log.run(vote, ballot.at, ballot.post)
