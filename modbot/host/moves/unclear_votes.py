"""Works out whether an unclear vote, or one that awaits the board's approval, could matter."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from modbot.engine.tally import NO_LYNCH, Tally
from modbot.host.moves.votes import castable, vote_in
from modbot.host.state.game_state import GameState
from modbot.host.state.stage import Ballot
from parsers.errors import ParseError
from parsers.posts import Post
from parsers.votes import Doubt, NoLynch, Unvote, Vote


def pivotal_doubts(state: GameState, queued: Sequence[Post], *, ending: bool) -> list[Ballot]:
    """Return the unclear votes, and the votes in `queued` posts, that could change the day's end.

    Until the day is `ending`, only a likely hammer counts, by the threshold that everyone sees.
    """
    stage, living = state.stage, state.public.living
    # This is asked at every poll, and a long day has thousands of ballots to sort.
    if not queued and all(ballot.doubt is None for ballot in stage.ballots):
        return []
    ballots = list(stage.valid([*stage.ballots, *_queued_ballots(state, queued)], living))
    ballots.sort(key=lambda ballot: ballot.at)
    current = {ballot.seat: ballot for ballot in ballots}
    doubts = [
        ballot
        for ballot in ballots
        if ballot.doubt or (ending and ballot.doubt == () and current[ballot.seat] is ballot)
    ]
    pivotal: list[Ballot] = []
    for tally in _credible_tallies(state, ballots, ending=ending) if doubts else ():
        outcome = partial(_outcome, state, ballots, tally, ending=ending)
        pivotal += _deciding(doubts, [*living, NO_LYNCH], outcome)
    return [doubt for doubt in doubts if doubt in pivotal]


def leaders(state: GameState) -> list[str]:
    """Return the names of those whom the votes would eliminate if the day ended now."""
    hammer, ballots, tally = state.public.hammer, state.stage.ballots, state.engine.tally
    seats = _outcome(state, ballots, tally, [], None, ending=True) if hammer is None else [hammer]
    return [state.seats[seat].name for seat in seats if seat != NO_LYNCH]


def _credible_tallies(state: GameState, ballots: Sequence[Ballot], *, ending: bool) -> list[Tally]:
    """Return a tally for every guess that fits the thread at whose votes secretly count otherwise.

    If only the true one were used, halting the day would reveal a Hated, Loved or Doublevoter.
    """
    public, true = state.public.tally, state.engine.tally
    if not ending:
        return [public]
    guesses = [public]
    for votes, hated in {(r.votes, r.hated) for r in state.setup.roles.values()} - {(1, 0)}:
        for seat, weight in public.weights.items():
            weights = {**public.weights, seat: weight * votes}
            guesses.append(Tally(weights, state.setup.majority, {seat: hated}, public.threshold))
    outcome = partial(_outcome, state, ballots, doubts=[], candidate=None, ending=True)
    seen = outcome(true)
    return [true, *(guess for guess in guesses if outcome(guess) == seen)]


def _deciding(
    doubts: list[Ballot],
    candidates: list[int],
    outcome: Callable[[Sequence[Ballot], int | None], list[int]],
) -> list[Ballot]:
    """Return the doubts that change the outcome alone, or else those that do so together."""
    as_it_stands = outcome([], None)
    deciding = []
    for candidate in candidates:
        could_mean = [d for d in doubts if not d.doubt or candidate in d.doubt]
        alone = [d for d in could_mean if outcome([d], candidate) != as_it_stands]
        if not alone and len(could_mean) > 1 and outcome(could_mean, candidate) != as_it_stands:
            alone = could_mean
        deciding += alone
    return deciding or (doubts if outcome(doubts, None) != as_it_stands else [])


def _outcome(
    state: GameState,
    ballots: Sequence[Ballot],
    counted_like: Tally,
    doubts: Sequence[Ballot],
    candidate: int | None,
    *,
    ending: bool,
) -> list[int]:
    """Return who would be eliminated if these doubts all meant the candidate. Several is a tie."""
    tally = counted_like.blank()
    supposed = [replace(b, candidate=candidate, doubt=None) if b in doubts else b for b in ballots]
    for ballot in castable(state, supposed):
        tally.cast(ballot.seat, ballot.candidate)
        if (hammered := tally.hammered()) is not None:
            return [] if ending and hammered == NO_LYNCH else [hammered]
    heaviest = tally.leaders() if ending and state.settings.rules.plurality else []
    return [] if heaviest == [NO_LYNCH] else heaviest


def _queued_ballots(state: GameState, queued: Sequence[Post]) -> Iterator[Ballot]:
    """Yield the vote of each post that awaits approval as a doubt, since it may never appear."""
    for post in queued:
        voter = state.seating.player(post.author_id)
        if not (voter and post.time and state.stage.runs_at(post.time)):
            continue
        try:
            vote = vote_in(state, voter, post)
        except ParseError:
            vote = Doubt("", (), unvoted=False)
        match vote:
            case Vote(seat=seat):
                yield Ballot(voter.seat, post.time, post.id, doubt=(seat,))
            case NoLynch():
                yield Ballot(voter.seat, post.time, post.id, doubt=(NO_LYNCH,))
            case Doubt(candidates=candidates):
                yield Ballot(voter.seat, post.time, post.id, doubt=candidates)
            case Unvote():
                yield Ballot(voter.seat, post.time, post.id, doubt=())
