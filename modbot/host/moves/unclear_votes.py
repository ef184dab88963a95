"""Works out whether an unclear vote, or one that awaits the board's approval, could matter."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter

from modbot.engine.tally import NO_LYNCH, Tally
from modbot.host.moves.votes import cast_until_hammer, hidden_margin, vote_in
from modbot.host.state.game_state import GameState
from modbot.host.state.stage import Ballot, Standing
from parsers.errors import ParseError
from parsers.posts import Post
from parsers.votes import Doubt, NoLynch, Unvote, Vote


def pivotal_doubts(state: GameState, queued: Sequence[Post], *, ending: bool) -> list[Ballot]:
    """Return the unclear votes, and the votes in `queued` posts, that could change the day's end.

    Until the day is `ending`, only a likely hammer counts, by the threshold that everyone sees.
    """
    stage, waiting = state.stage, list(_queued_ballots(state, queued))
    inputs = len(stage.ballots), len(state.history), waiting, ending
    if stage.cache.pivotal_for != inputs:
        ballots = _ballots_that_matter(state, waiting, ending=ending)
        stage.cache.pivotal = _pivotal(state, ballots, ending=ending)
        stage.cache.pivotal_for = inputs
    return stage.cache.pivotal


def leaders(state: GameState) -> list[str]:
    """Return the names of those whom the votes would eliminate if the day ended now."""
    hammer, ballots, tally = state.public.hammer, state.stage.ballots, state.engine.tally
    seats = _outcome(state, ballots, tally, [], None, ending=True) if hammer is None else [hammer]
    return [state.seats[seat].name for seat in seats if seat != NO_LYNCH]


def _ballots_that_matter(state: GameState, waiting: list[Ballot], *, ending: bool) -> list[Ballot]:
    """Return ballots that have the same outcome as the day's, whatever the doubts mean.

    Until a wagon could first be full, only the votes that stand at that moment are needed.
    """
    stage, ballots, standing = state.stage, state.stage.ballots, state.stage.cache.no_hammer
    if waiting or ending:
        ballots, standing = sorted([*ballots, *waiting], key=attrgetter("at")), Standing()
    changed, could_be_full = stage.threshold_changed, _wagon_test(state, ending=ending)
    for ballot in ballots[standing.read :]:
        # A wagon that rose and fell under an earlier threshold was never a hammer.
        if not (changed and ballot.at <= changed) and could_be_full(standing.ballots):
            break
        standing.add(ballot, void=ballot.post in stage.voided)
    if not (could_be_full(standing.ballots) or (ending and state.settings.rules.plurality)):
        return []
    return list(stage.valid([*standing.ballots, *ballots[standing.read :]], state.public.living))


def _wagon_test(state: GameState, *, ending: bool) -> Callable[[list[Ballot]], bool]:
    """Return a test of whether any wagon could be full. It errs on the side of yes."""
    public, true = state.public.tally, state.engine.tally
    weights, needed = public.weights, public.threshold
    if ending:
        weights = {seat: max(votes, true.weights[seat]) for seat, votes in weights.items()}
        needed -= hidden_margin(state) * (1 + max(weights.values()))
    anyone = (*weights, NO_LYNCH) if ending else ()

    def could_be_full(standing: list[Ballot]) -> bool:
        wagons: dict[int | None, set[int]] = defaultdict(set)
        for ballot in standing:
            for candidate in (
                (ballot.candidate,) if ballot.doubt is None else ballot.doubt or anyone
            ):
                wagons[candidate].add(ballot.seat)
        wagons.pop(None, None)
        return any(sum(weights.get(v, 0) for v in voters) >= needed for voters in wagons.values())

    return could_be_full


def _pivotal(state: GameState, ballots: list[Ballot], *, ending: bool) -> list[Ballot]:
    current = {ballot.seat: ballot for ballot in ballots}
    doubts = [
        ballot
        for ballot in ballots
        if ballot.doubt or (ending and ballot.doubt == () and current[ballot.seat] is ballot)
    ]
    pivotal: list[Ballot] = []
    for tally in _credible_tallies(state, ballots, ending=ending) if doubts else ():
        outcome = partial(_outcome, state, ballots, tally, ending=ending)
        pivotal += _deciding(doubts, [*state.public.living, NO_LYNCH], outcome)
    return [doubt for doubt in doubts if doubt in pivotal]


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
    tally, meant = counted_like.blank(), set(map(id, doubts))
    supposed = (
        replace(b, candidate=candidate, doubt=None) if id(b) in meant else b for b in ballots
    )
    cast_until_hammer(state, supposed, tally)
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
