"""Replays a round of voting change by change, with the moderator's corrections applied."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from modbot.engine import NO_LYNCH, Event, Game, KeyedRng
from modbot.engine.events import Died, Hammered, ThresholdSet, Voted, VotesCleared, Weighted
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.journal import Entry
from modbot.host.state.stage import Ballot
from modbot.web.counts import Count, Holder, Source, count_of, holder

StepKind = Literal[
    "opening", "vote", "unvote", "doubt", "void", "death", "weight", "threshold", "replacement"
]


@dataclass(frozen=True, slots=True)
class Step:
    """One thing that happened in a round, and the count after it."""

    kind: StepKind
    at: datetime
    count: Count
    post: str | None = None
    actor: Holder | None = None
    targets: tuple[Holder | None, ...] = ()
    """Whom a vote is for, whom a doubt may mean, or who was replaced. None is no lynch."""
    left: Holder | None = None
    """The player whose wagon the voter left."""
    mark: Literal["assumed", "settled", "set", "unclear"] | None = None
    """How a vote differs from one that was plainly cast."""
    weight: int = 0
    """How many votes the actor now holds."""

    @property
    def changes_count(self) -> bool:
        return self.kind not in ("doubt", "void", "replacement")


class Round:
    """One round of voting.

    It is replayed from the ballots, since the engine's recount drops those that were cast
    before a death or a reveal.
    """

    def __init__(self, number: int, state: GameState, seat_events: Sequence[Event]) -> None:
        """`seat_events` holds the events that say who has how many votes as the round opens."""
        self.number = number
        self.day = state.public.phase.number
        self.began = state.stage.began
        self.ended: datetime | None = None
        self._state = state
        self._stage = state.stage
        self._first_names = state.seating.names
        self._seat_events = seat_events
        self._changes: list[Entry] = []
        self._doubts: dict[str | None, Ballot] = {}
        self._dismissed: list[Ballot] = []
        self._last_cast: Entry | None = None
        self._hammered = False

    def follow(self, entry: Entry) -> None:
        """Take in a public event that happened during the round."""
        match entry.event:
            case Died() | Weighted() | ThresholdSet() | ev.SeatTaken() | ev.Renamed():
                self._changes.append(entry)
            case ev.VoteUnclear(seat, candidates):
                self._doubts[entry.post] = Ballot(seat, entry.at, entry.post, doubt=candidates)
            case ev.VoteDismissed(post) if post in self._doubts:
                self._dismissed.append(self._doubts.pop(post))
            case Voted():
                self._last_cast = entry
            case Hammered() | VotesCleared():
                self._hammered = isinstance(entry.event, Hammered)

    @property
    def steps(self) -> list[Step]:
        """The empty count, and then each step with the count after it."""
        return self._replay.steps

    @property
    def names(self) -> list[str]:
        """Who held each seat at the last step."""
        return self._replay.names

    def standing_count(self) -> Count:
        """Return the engine's own count of a round that is still open."""
        replay = self._replay
        return count_of(self.day, self._state.counted, replay.names, replay.sources, replay.doubts)

    @cached_property
    def _replay(self) -> "_Replay":
        game = Game(self._state.setup, KeyedRng(""))
        for event in self._seat_events:
            game.apply(event)
        replay = _Replay(self.day, self.began, game, list(self._first_names))
        ballots = self._ballots()
        # The moderator may have dismissed a doubt, and then settled it after all.
        counted = {ballot.post for ballot in ballots if ballot.candidate is not None}
        dismissed = [ballot for ballot in self._dismissed if ballot.post not in counted]
        changes: list[Ballot | Entry] = [*ballots, *dismissed, *self._changes]
        for change in sorted(changes, key=lambda change: change.at):
            if isinstance(change, Entry):
                replay.apply(change)
            elif change.post in self._stage.voided or change in dismissed:
                replay.skip(change, "void")
            elif change.doubt is not None:
                replay.skip(change, "doubt")
            else:
                replay.cast(change, settled=change.post in self._state.settled_votes)
        return replay

    def _ballots(self) -> list[Ballot]:
        ballots, last = list(self._stage.ballots), self._last_cast
        if self._hammered and last:
            # Ballots after a hammer are on file, in case a correction undoes it.
            while ballots and (ballots[-1].at, ballots[-1].post) != (last.at, last.post):
                ballots.pop()
        return ballots


class _Replay:
    """Builds a round's steps, one change at a time."""

    def __init__(self, day: int, began: datetime, game: Game, names: list[str]) -> None:
        self._day, self._game = day, game
        self.names = names
        self.sources: dict[int, Source] = {}
        self.doubts: dict[int, Source] = {}
        self.steps = [Step("opening", began, self._count())]

    def apply(self, entry: Entry) -> None:
        event, at, post = entry.event, entry.at, entry.post
        if isinstance(event, Event):
            self._game.apply(event)
        match event:
            case Died(seat):
                self.steps.append(Step("death", at, self._count(), post, self._holder(seat)))
            case Weighted(seat, votes):
                actor = self._holder(seat)
                self.steps.append(Step("weight", at, self._count(), post, actor, weight=votes))
            case ThresholdSet():
                self.steps.append(Step("threshold", at, self._count()))
            case ev.SeatTaken(seat, member):
                old, self.names[seat] = self._holder(seat), member.name
                new = self._holder(seat)
                self.steps.append(Step("replacement", at, self._count(), None, new, (old,)))
            case ev.Renamed(seat, name):
                self.names[seat] = name

    def cast(self, ballot: Ballot, *, settled: bool) -> None:
        game, seat = self._game, ballot.seat
        if seat not in game.living:
            return
        candidate = ballot.candidate if ballot.candidate in (*game.living, NO_LYNCH) else None
        before = game.tally.votes.get(seat)
        game.apply(Voted(seat, candidate))
        self.sources[seat] = Source(ballot.post, self.names[seat], ballot.assumed)
        self.doubts.pop(seat, None)
        step = Step(
            "unvote" if candidate is None else "vote",
            ballot.at,
            self._count(),
            ballot.post,
            self._holder(seat),
            targets=() if candidate is None else (self._holder(candidate),),
            left=None if before is None or before == candidate else self._holder(before),
            mark=_mark(ballot, settled=settled),
        )
        self.steps.append(step)

    def skip(self, ballot: Ballot, why: Literal["doubt", "void"]) -> None:
        """Add a step for a ballot that is not counted."""
        seat, unclear = ballot.seat, ballot.doubt is not None
        if seat not in self._game.living:
            return
        if why == "doubt":
            self.doubts[seat] = Source(ballot.post, self.names[seat])
        meant = (*(ballot.doubt or ()), *([] if ballot.candidate is None else [ballot.candidate]))
        targets, count = tuple(map(self._holder, meant)), self._count()
        mark: Literal["unclear"] | None = "unclear" if unclear else None
        self.steps.append(
            Step(why, ballot.at, count, ballot.post, self._holder(seat), targets, mark=mark)
        )

    def _holder(self, seat: int) -> Holder | None:
        return holder(self.names, seat)

    def _count(self) -> Count:
        return count_of(self._day, self._game.tally, self.names, self.sources, self.doubts)


def _mark(ballot: Ballot, *, settled: bool) -> Literal["assumed", "settled", "set"] | None:
    if ballot.post is None:
        return "set"
    return "assumed" if ballot.assumed else "settled" if settled else None
