"""Groups a thread's accounts into slots, following the replacements in order."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from modbot.counting.inference.record import GameRecord
from parsers.spelling import did_you_mean, loose_key

MAX_POSTS_AFTER_LEAVING, GRACE, SILENCE_AFTER_LEAVING = 3, 20, 150
"""A replaced player writes at most 3 of the posts from 20 to 150 after the notice."""
MIN_OLD_NAME = 6


@dataclass(eq=False, slots=True)
class Slot:
    """One place in the game. A name that has never posted is spelt as the moderator spelt it."""

    names: list[str]
    """The holder first, and then the other accounts that have played it."""
    named: bool = True
    """False for a slot that is known only from the number alive."""


class Handover(NamedTuple):
    """An account that plays another's slot, and the moderator's post that shows it."""

    new: str
    old: str
    evidence: int
    announced: bool
    """False if only the counts show it, as with a renamed or a second account."""


class Slots:
    """Which slot each account plays, as of the last post that was followed."""

    def __init__(self, record: GameRecord) -> None:
        self.handovers: list[Handover] = []
        self._record = record
        self._slots: dict[str, Slot] = {}
        self._silent: dict[str, str] = {}

    def of(self, account: str) -> Slot:
        """Return the account's slot."""
        if account not in self._slots:
            self._slots[account] = Slot([account])
        return self._slots[account]

    def named(self, typed: str, likely: Collection[str]) -> Slot:
        """Return the slot that a moderator means. The `likely` accounts win a tie."""
        slot = self.of(self._account(typed, likely))
        # A renamed account's old name lives on in the counts, and in the players' votes.
        key = loose_key(typed)
        if len(key) >= MIN_OLD_NAME and all(_differs(key, loose_key(n)) for n in slot.names):
            slot.names.append(typed)
        return slot

    def posts(self, slot: Slot, start: int, stop: int) -> list[int]:
        """Return the slot's posts from `start` up to `stop`."""
        return sorted(at for name in slot.names for at in self._record.posts_of(name, start, stop))

    def follow(self, at: int) -> None:
        """Make the replacements that a moderator's post announces."""
        record = self._record
        # The moderator's opening posts are edited later, so they may tell of what is still to come.
        is_opening = record.is_opening(at)
        for typed in record.notices[at].replacements if at else ():
            earlier = {name for name, own in record.posts_by.items() if own[0] < at}
            new = self._account(typed.new, record.posts_by.keys() - earlier)
            old = self._account(typed.old, earlier)
            # In a thread that lacks its start, a count may list the newcomer and never the leaver.
            listed_first = new in self._slots and old not in self._slots
            slot, previous = self.of(old), self.of(new)
            if slot is previous or {new, old} & record.moderators.keys():
                continue
            if self._plays_on(slot.names[0], at) or (is_opening and old in record.posts_by):
                continue
            if listed_first and previous.names == [new]:
                previous.names[:], slot = [old], previous
                self._slots[old] = slot
            elif previous.names[1:] and new in previous.names:
                previous.names.remove(new)  # they played another slot before
            slot.names.insert(0, new)
            self._slots[new] = slot
            self.handovers.append(Handover(new, old, at, announced=True))

    def join(self, names: Sequence[str]) -> Slot:
        """Return the one slot that a line of a player list names, holder first."""
        first, *others = (self.named(name, ()) for name in names)
        for other in others:
            if other is not first:
                first.names += [name for name in other.names if name not in first.names]
                self._slots |= dict.fromkeys(other.names, first)
        return first

    def merge(self, kept: Slot, other: Slot, evidence: int) -> None:
        """Make two slots one. An account that began after the other stopped is the holder."""
        ours, theirs = (self.posts(slot, 0, len(self._record.posts)) for slot in (kept, other))
        takes_over = bool(theirs) and (not ours or ours[-1] < theirs[0])
        holder, rest = (other, kept) if takes_over else (kept, other)
        self.handovers.append(Handover(holder.names[0], rest.names[0], evidence, announced=False))
        kept.names = holder.names + rest.names
        self._slots |= dict.fromkeys(other.names, kept)

    def _plays_on(self, account: str, at: int) -> bool:
        """Return whether someone said to be replaced keeps posting, and not in another slot."""
        record, stop = self._record, at + SILENCE_AFTER_LEAVING
        if len(record.posts_of(account, at + GRACE, stop)) <= MAX_POSTS_AFTER_LEAVING:
            return False
        later = (
            found for _, notice in record.notices_in(at, stop) for found in notice.replacements
        )
        return not any(account in record.candidates(found.new) for found in later)

    def _account(self, typed: str, likely: Collection[str]) -> str:
        record, key = self._record, loose_key(typed)
        found = [] if key in self._silent else record.candidates(typed)
        if not record.accounts.get(typed):
            found = [name for name in found if name not in record.moderators]
        if len(found) > 1:
            found = [name for name in found if name in likely]
        if len({self.of(name) for name in found}) == 1:
            return found[0]
        return self._silent.setdefault(key, typed)


def _differs(typed: str, name: str) -> bool:
    """Return whether two loose keys are further apart than a short form or a typo."""
    return typed not in name and name not in typed and not did_you_mean(typed, [name])
