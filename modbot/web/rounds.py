"""Replays a round of voting change by change, with the moderator's corrections applied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from modbot.engine import (
    NO_LYNCH,
    Died,
    Event,
    Game,
    Hammered,
    KeyedRng,
    Tally,
    Voted,
    VotesCleared,
    Weighted,
)
from modbot.host.state.game_state import GameState
from modbot.host.state.journal import Entry
from modbot.host.state.stage import Ballot
from modbot.render.count import CountSheet


def count_of(tally: Tally, names: Sequence[str], posts: Mapping[int, str | None]) -> CountSheet:
    """Return a count sheet in which each voter's `url` is their post's id, for a page to link."""
    return CountSheet.of(tally, names, {seat: post for seat, post in posts.items() if post})


@dataclass(frozen=True, slots=True)
class Step:
    """One change to the count, and the count after it."""

    at: datetime
    post: str | None
    event: Event | None
    """None for the empty count that opens the round."""
    count: CountSheet
    weights: dict[int, int]
    """The votes on each candidate."""


class Round:
    """One round of voting.

    It is replayed from the ballots, since the engine's recount drops those that were cast
    before a death or a reveal.
    """

    def __init__(self, state: GameState, seat_events: Sequence[Event]) -> None:
        """`seat_events` holds the events that say who has how many votes as the round opens."""
        self.day = state.public.phase.number
        self.began = state.stage.began
        self.ended: datetime | None = None
        self.names = state.seating.names
        self._stage = state.stage
        self._setup = state.setup
        self._seat_events = seat_events
        self._weight_changes: list[Entry] = []
        self._last_cast: Entry | None = None
        self._hammered = False

    def follow(self, entry: Entry) -> None:
        """Take in a public event that happened during the round."""
        match entry.event:
            case Died() | Weighted():
                self._weight_changes.append(entry)
            case Voted():
                self._last_cast = entry
            case Hammered() | VotesCleared():
                self._hammered = isinstance(entry.event, Hammered)

    @cached_property
    def steps(self) -> list[Step]:
        """The empty count, and then the count after each change."""
        game = Game(self._setup, KeyedRng(""))
        for event in self._seat_events:
            game.apply(event)
        posts: dict[int, str | None] = {}

        def step(at: datetime, post: str | None, event: Event | None) -> Step:
            tally = game.tally
            weights = {candidate: tally.weight_on(candidate) for candidate in tally.wagons()}
            return Step(at, post, event, count_of(tally, self.names, posts), weights)

        steps = [step(self.began, None, None)]
        changes: list[Ballot | Entry] = [*self._counted(), *self._weight_changes]
        for change in sorted(changes, key=lambda change: change.at):
            if isinstance(change, Entry):
                assert isinstance(change.event, Event)
                event = change.event
            elif change.seat in game.living:
                standing = change.candidate in (*game.living, NO_LYNCH)
                event = Voted(change.seat, change.candidate if standing else None)
                posts[change.seat] = change.post
            else:
                continue
            game.apply(event)
            steps.append(step(change.at, change.post, event))
        return steps

    def _counted(self) -> list[Ballot]:
        stage, last = self._stage, self._last_cast
        ballots = [b for b in stage.ballots if b.doubt is None and b.post not in stage.voided]
        if self._hammered and last:
            # Ballots after a hammer are on file, in case a correction undoes it.
            while ballots and (ballots[-1].at, ballots[-1].post) != (last.at, last.post):
                ballots.pop()
        return ballots


@dataclass(frozen=True, slots=True)
class Position:
    """Where a post falls among the votes."""

    round: int
    step: int
    during: bool
    """Otherwise that round was over, and this was its last count."""


def locate(rounds: Sequence[Round], posts: Mapping[str, datetime]) -> dict[str, Position]:
    """Return each post's position. `posts` are in the thread's order, which breaks ties in time."""
    places = {post: place for place, post in enumerate(posts)}
    marks = [
        ((step.at, places.get(step.post or "", -1)), number, index)
        for number, one in enumerate(rounds)
        for index, step in enumerate(one.steps)
    ]
    positions, reached = {}, 0
    for post, time in posts.items():
        while reached < len(marks) and marks[reached][0] <= (time, places[post]):
            reached += 1
        if reached:
            _, number, index = marks[reached - 1]
            ended = rounds[number].ended
            positions[post] = Position(number, index, during=ended is None or time <= ended)
    return positions
