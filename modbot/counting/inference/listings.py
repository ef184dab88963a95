"""Reads one day's counts and lists as slots, and notices where two names are one slot."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from modbot.counting.inference.days import DaySpan
from modbot.counting.inference.record import GameRecord
from modbot.counting.inference.slots import Slot, Slots
from parsers.modposts.counts import PostedCount
from parsers.player_list import PlayerList

MAX_SLIPS = 15
"""How many posts a player may make from a second account by mistake."""


class Listing(NamedTuple):
    """The slots that one of the moderator's counts or lists names."""

    at: int
    slots: list[Slot]
    votes: dict[Slot, Slot | None]
    """Each listed voter's target. None for not voting, and for no elimination."""
    complete: bool
    """It is meant to name everyone, and not only those who vote."""


class Listings:
    """One day's listings so far.

    A renamed account, a second account and an unannounced replacement all show in the same way:
    the counts use one name where the posts have another.
    """

    def __init__(
        self, record: GameRecord, slots: Slots, day: DaySpan, survivors: list[Slot]
    ) -> None:
        self.all: list[Listing] = []
        self.survivors = survivors
        self._record, self._slots, self._day = record, slots, day
        self._authors = [
            name
            for name in record.posts_by
            if name not in record.moderators and record.posts_of(name, day.since, day.voting_stop)
        ]
        self._likely = {*self._authors, *(name for slot in survivors for name in slot.names)}
        self._listed_voters: set[Slot] = set()

    def posters(self) -> list[Slot]:
        """Return the slots that have posted today."""
        return list(dict.fromkeys(map(self._slots.of, self._authors)))

    def add(self, at: int, dead: Collection[Slot]) -> None:
        """Take in the count or list in a moderator's post, if it has one."""
        notice = self._record.notices[at]
        if notice.count:
            self.all.append(self._from_count(at, notice.count))
            self._merge_by_succession(dead)
            self._listed_voters |= self.all[-1].votes.keys()
            self._merge_by_votes(dead)
        elif notice.players and all(map(self._is_one_slot, notice.players.slots)):
            self.all.append(self._from_list(at, notice.players))

    def could_be_one(self, first: Slot, second: Slot) -> bool:
        """Return whether one stopped posting before the other began, and no count has both."""
        ours, theirs = (self._slots.posts(s, 0, self._day.voting_stop) for s in (first, second))
        apart = not ours or not theirs or theirs[-1] < ours[0] or ours[-1] < theirs[0]
        return apart and not any(first in each.votes and second in each.votes for each in self.all)

    def hammered(self, threshold: int) -> Slot | None:
        """Return the slot that has a majority in the day's last count, even one posted at dusk."""
        dusk = self._record.notices_in(self._day.voting_stop, self._day.stop)
        later = [self._from_count(at, notice.count) for at, notice in dusk if notice.count]
        wagons = Counter(t for last in [*self.all, *later][-1:] for t in last.votes.values() if t)
        return next((slot for slot, votes in wagons.items() if votes >= threshold), None)

    def _is_one_slot(self, names: tuple[str, ...]) -> bool:
        """Return whether a list's line is a slot, and not several players who post side by side."""
        spans = sorted((own[0], own[-1]) for n in names if (own := self._record.posts_by.get(n)))
        return sum(before[1] > after[0] for before, after in pairwise(spans)) < 2

    def _from_count(self, at: int, count: PostedCount) -> Listing:
        typed = [*count.voters, *count.targets]
        slot = {name: self._slots.named(name, self._likely) for name in typed}
        votes: dict[Slot, Slot | None] = dict.fromkeys(slot[n] for n in count.not_voting or ())
        for target, voters in count.wagons:
            votes |= {slot[name]: slot[target] if target else None for name in voters}
        has_empty_rows = sum(not wagon.voters for wagon in count.wagons) > 1
        complete = count.not_voting is not None or has_empty_rows
        return Listing(at, list(dict.fromkeys(slot.values())), votes, complete)

    def _from_list(self, at: int, players: PlayerList) -> Listing:
        record = self._record
        slots = [self._slots.join(names) for names in players.slots]
        if record.is_opening(at):
            # The opening posts are kept up to date, so those who die later may be gone from them.
            slots += [self._slots.of(name) for n in record.notices for name in record.flips(n)
                      if name in record.posts_by]  # fmt: skip
        return Listing(at, list(dict.fromkeys(slots)), dict.fromkeys(slots), complete=True)

    def _merge_by_succession(self, dead: Collection[Slot]) -> None:
        """Join a name that has just left the counts to the one that has just entered them."""
        if len(self.all) < 2 or not (self.all[-2].complete and self.all[-1].complete):
            return
        before, now = self.all[-2:]
        left = [slot for slot in before.slots if slot not in now.slots and slot not in dead]
        came = [slot for slot in now.slots if slot not in before.slots]
        if len(left) != 1 or len(came) != 1 or came[0] in {*self._listed_voters, *self.survivors}:
            return
        if self.could_be_one(left[0], came[0]):
            self._merge(came[0], left[0], now.at)

    def _merge_by_votes(self, dead: Collection[Slot]) -> None:
        """Give an unlisted voter the slot under which the latest count shows their vote."""
        count = self.all[-1]
        for stranger in self.posters():
            if stranger in self._listed_voters or stranger in count.slots or stranger in dead:
                continue
            if not (target := self._last_vote(stranger, count.at)):
                continue
            unexplained = [
                voter
                for voter, shown in count.votes.items()
                if shown is target
                and self._last_vote(voter, count.at) is not target
                and not (stranger in self.survivors and voter in self.survivors)
            ]
            if len(unexplained) > 1:
                unexplained = [s for s in unexplained if not self._slots.posts(s, 0, count.at)]
            if len(unexplained) == 1 and not self._both_play(unexplained[0], stranger):
                self._merge(unexplained[0], stranger, count.at)

    def _both_play(self, first: Slot, second: Slot) -> bool:
        """Return whether two slots post side by side, too often for one to be a slip."""
        ours, theirs = (self._slots.posts(s, 0, self._day.voting_stop) for s in (first, second))
        if not (ours and theirs):
            return False
        shared = range(max(ours[0], theirs[0]), min(ours[-1], theirs[-1]))
        return all(sum(at in shared for at in own) > MAX_SLIPS for own in (ours, theirs))

    def _merge(self, kept: Slot, other: Slot, evidence: int) -> None:
        self._slots.merge(kept, other, evidence)
        self.survivors = [kept if slot is other else slot for slot in self.survivors]
        for listing in self.all[-3:]:
            listing.slots[:] = dict.fromkeys(kept if s is other else s for s in listing.slots)

    def _last_vote(self, slot: Slot, stop: int) -> Slot | None:
        votes = map(self._record.vote_in, reversed(self._slots.posts(slot, self._day.start, stop)))
        return next((self._slots.of(name) for name in votes if name), None)
