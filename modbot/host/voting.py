"""From posts to ballots, and from ballots to the engine's tally."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

from modbot.engine import Game
from modbot.engine.tally import NO_LYNCH, Tally
from modbot.host import events as ev
from modbot.host.record import Record
from modbot.host.seating import Occupant
from modbot.host.sitting import Ballot
from modbot.host.table import Table
from parsers.errors import ParseError
from parsers.posts import Post
from parsers.votes import Ballot as Reading
from parsers.votes import Doubt, NoLynch, Unvote, Void, Vote, read_vote

INSTANT = timedelta(milliseconds=1)


def read(table: Table, voter: Occupant | None, post: Post) -> Reading | None:
    word, seat = table.settings.rules.word, voter.seat if voter else None
    return read_vote(post.html, table.roster, table.record.style, word, voter=seat)


def take_vote(table: Table, voter: Occupant | None, post: Post, vote: Reading) -> None:
    if fault := _fault(table, voter, post, vote):
        _miscast(table, voter, post, vote, fault)
        return
    assert voter
    if table.record.game.decided:
        # It is filed all the same: a correction may yet undo the hammer.
        _miscast(table, voter, post, vote, "hammered")
    if isinstance(vote, Doubt | Void) and vote.unvoted:
        _file(table, ev.Balloted(voter.seat, None), post)
    match vote:
        case Vote(seat=seat):
            _file(table, ev.Balloted(voter.seat, seat), post)
        case NoLynch():
            _file(table, ev.Balloted(voter.seat, NO_LYNCH), post)
        case Unvote():
            _file(table, ev.Balloted(voter.seat, None), post)
        case Void(reason=reason) if not table.record.game.decided:
            _miscast(table, voter, post, vote, reason)
        case Doubt(text, candidates):
            doubt(table, voter, post, text, candidates)


def doubt(table: Table, voter: Occupant, post: Post, text: str, among: tuple[int, ...]) -> None:
    table.store.posts.keep_vote(table.id, post.id, text)
    table.note(ev.Doubted(voter.seat, among), post.time, post.id)
    if table.record.game.decided:
        return
    values = {"url": table.url(post.id), "candidates": [table.seats[seat].name for seat in among]}
    table.tell(voter.member, "doubt", text=text, **values)
    table.tell_moderators("doubt", text=text, voter=voter.name, post=post.id, **values)


def recount(table: Table) -> None:
    """Play the stage's ballots again after a correction. This can make a hammer or undo one."""
    table.play(Game.clear_votes)
    for ballot in _playable(table, table.sitting.ballots):
        if table.record.game.decided or _behind_a_deferral(table, ballot):
            break
        _cast(table, ballot)


def dismiss(table: Table, doubts: Iterable[Ballot]) -> None:
    for doubt in doubts:
        assert doubt.post
        filed = doubt in table.sitting.ballots
        table.note(ev.Dismissed(doubt.post) if filed else ev.Voided(doubt.post))


def hammer_ballot(table: Table) -> Ballot | None:
    tally = table.record.game.fresh_tally()
    for ballot in _playable(table, table.sitting.ballots):
        tally.cast(ballot.seat, ballot.candidate)
        if tally.hammered() is not None:
            return ballot
    return None


def leaders(table: Table) -> list[str]:
    """Who the votes would send off if the day ended now."""
    seats = _outcome(table, table.sitting.ballots, _handicaps(table), [], None, ending=True)
    return [table.seats[seat].name for seat in seats if seat != NO_LYNCH]


def open_doubts(record: Record) -> list[Ballot]:
    """Doubts that are neither settled nor overtaken by a later vote."""
    ballots = _standing(record, record.sitting.ballots) if record.sitting else ()
    latest = {ballot.seat: ballot for ballot in ballots}
    return [ballot for ballot in latest.values() if ballot.doubt is not None]


def describe(table: Table, doubt: Ballot) -> dict[str, object]:
    seen = table.store.posts.get(table.id, doubt.post or "")
    return {
        "name": table.seats[doubt.seat].name,
        "post": doubt.post,
        "queued": seen is None,
        "url": seen.url if seen else table.link(table.record.thread or "", doubt.post),
        "text": seen and seen.vote,
        "candidates": [table.seats[seat].name for seat in doubt.doubt or () if seat != NO_LYNCH],
    }


def pivotal_doubts(table: Table, *, ending: bool) -> list[Ballot]:
    """Doubts, and votes in queued posts, that could change how the day ends.

    Before the end only a likely hammer stops the day, and by the threshold that everyone sees.
    """
    # This is asked at every poll, and a long day has thousands of ballots to sort.
    if not table.queued and all(ballot.doubt is None for ballot in table.sitting.ballots):
        return []
    ballots = list(_standing(table.record, [*table.sitting.ballots, *_queued_ballots(table)]))
    ballots.sort(key=lambda ballot: ballot.at)
    current = {ballot.seat: ballot for ballot in ballots}
    doubts = [
        ballot
        for ballot in ballots
        if ballot.doubt or (ending and ballot.doubt == () and current[ballot.seat] is ballot)
    ]
    pivotal: list[Ballot] = []
    for handicaps in _credible_handicaps(table, ballots, ending=ending) if doubts else ():
        outcome = partial(_outcome, table, ballots, handicaps, ending=ending)
        pivotal += _deciding(doubts, [*table.record.public.living, NO_LYNCH], outcome)
    return [doubt for doubt in doubts if doubt in pivotal]


def _credible_handicaps(
    table: Table, ballots: Sequence[Ballot], *, ending: bool
) -> list[dict[int, int]]:
    """Each hidden threshold that the thread leaves possible, or a halt would show the true one."""
    if not ending:
        return [{}]
    most = max(role.handicap for role in table.record.setup.roles.values())
    guesses = [{}, *({seat: most} for seat in table.record.public.living if most)]
    outcome = partial(_outcome, table, ballots, doubts=[], candidate=None, ending=True)
    seen = outcome(_handicaps(table))
    return [_handicaps(table), *(guess for guess in guesses if outcome(guess) == seen)]


def _handicaps(table: Table) -> dict[int, int]:
    return {seat: role.handicap for seat, role in enumerate(table.record.game.roles)}


def _deciding(
    doubts: list[Ballot],
    candidates: list[int],
    outcome: Callable[[Sequence[Ballot], int | None], list[int]],
) -> list[Ballot]:
    """Those that change the outcome alone, or else together."""
    as_it_stands = outcome([], None)
    deciding = []
    for candidate in candidates:
        could_mean = [d for d in doubts if not d.doubt or candidate in d.doubt]
        alone = [d for d in could_mean if outcome([d], candidate) != as_it_stands]
        if not alone and len(could_mean) > 1 and outcome(could_mean, candidate) != as_it_stands:
            alone = could_mean
        deciding += alone
    return deciding or (doubts if outcome(doubts, None) != as_it_stands else [])


def _fault(table: Table, voter: Occupant | None, post: Post, vote: Reading) -> str | None:
    public, sitting = table.record.public, table.sitting
    assert post.time
    if voter is None or voter.seat not in public.living or voter.left:
        return "not playing"
    if sitting.expired(post.time) or post.time < sitting.began:
        return "late"
    if not public.stage.voting or not sitting.runs_at(post.time):
        return "closed"
    if isinstance(vote, NoLynch) and not table.record.setup.allows_no_lynch:
        return "no lynch"
    return None


def _miscast(table: Table, voter: Occupant | None, post: Post, vote: Reading, why: str) -> None:
    # The count would give the dead a voice if it quoted them.
    if why != "not playing":
        table.store.posts.keep_vote(table.id, post.id, vote.text)
    table.note(ev.Miscast(voter.name if voter else post.author, why), post.time, post.id)


def _file(table: Table, event: ev.Balloted, post: Post) -> None:
    table.note(event, post.time, post.id)
    sitting = table.sitting
    newest = sitting.ballots[-1]
    behind = newest.post != post.id or (sitting.reweighed and newest.at < sitting.reweighed)
    if behind or post.id in sitting.voided:
        recount(table)
    elif not (table.record.game.decided or _behind_a_deferral(table, newest)):
        _cast(table, newest)


def _behind_a_deferral(table: Table, ballot: Ballot) -> bool:
    """A day kill that awaits approval came first, so later votes wait with it."""
    return table.sitting.deferred_at is not None and ballot.at >= table.sitting.deferred_at


def _cast(table: Table, ballot: Ballot) -> None:
    table.play(lambda game: game.vote(ballot.seat, ballot.candidate), ballot.at, ballot.post)


def _standing(record: Record, ballots: Iterable[Ballot]) -> Iterator[Ballot]:
    assert record.sitting
    living, voided = record.public.living, record.sitting.voided
    return (ballot for ballot in ballots if ballot.seat in living and ballot.post not in voided)


def _playable(table: Table, ballots: Iterable[Ballot]) -> list[Ballot]:
    """The ballots to cast under today's threshold.

    Of those older than that threshold only each voter's last is kept, since a wagon that rose
    and fell under the old one was never a hammer.
    """
    living, reweighed = table.record.public.living, table.sitting.reweighed
    before: dict[int, Ballot] = {}
    after = []
    for ballot in _standing(table.record, ballots):
        if ballot.doubt is not None:
            continue
        if ballot.candidate not in (*living, NO_LYNCH, None):
            ballot = replace(ballot, candidate=None)
        if reweighed and ballot.at <= reweighed:
            before.pop(ballot.seat, None)
            before[ballot.seat] = ballot
        else:
            after.append(ballot)
    return [*before.values(), *after]


def _outcome(
    table: Table,
    ballots: Sequence[Ballot],
    handicaps: dict[int, int],
    doubts: Sequence[Ballot],
    candidate: int | None,
    *,
    ending: bool,
) -> list[int]:
    """Who would go, if these doubts all meant the candidate. Several: a tie under plurality."""
    tally = Tally(table.record.public.tally.weights, table.record.setup.majority, handicaps)
    supposed = [replace(b, candidate=candidate, doubt=None) if b in doubts else b for b in ballots]
    for ballot in _playable(table, supposed):
        tally.cast(ballot.seat, ballot.candidate)
        if (hammered := tally.hammered()) is not None:
            return [] if ending and hammered == NO_LYNCH else [hammered]
    return _leaders(tally) if ending and table.settings.rules.plurality else []


def _leaders(tally: Tally) -> list[int]:
    leaders = tally.leaders()
    return [] if leaders == [NO_LYNCH] else leaders


def _queued_ballots(table: Table) -> Iterator[Ballot]:
    for post in table.queued:
        voter = table.record.seating.occupant(post.author_id)
        if not (voter and post.time and table.sitting.runs_at(post.time)):
            continue
        try:
            vote = read(table, voter, post)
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
