"""Works out who is alive on one day.

The evidence is the moderator's counts and lists, the previous day's survivors, and who posts. Any
of them can be wrong, so each adds weight to a slot, and the number alive says how many to keep.
"""

from collections import Counter

from modbot.counting.inference.days import DaySpan
from modbot.counting.inference.listings import Listing, Listings
from modbot.counting.inference.record import GameRecord
from modbot.counting.inference.slots import Slot, Slots

MAX_LISTINGS = 3
"""How many of the day's last counts and lists add weight."""
SURVIVOR, IN_LAST_LISTING, MAX_FOR_POSTING, LISTED_AND_POSTING = 4, 3, 3, 4
"""The weights of the evidence. Each earlier listing adds one."""


class Living:
    """The living players of one day. Days must be taken in order, since `slots` follows them."""

    def __init__(
        self, record: GameRecord, slots: Slots, day: DaySpan, survivors: list[Slot], dusk: int
    ) -> None:
        """Work out the living. `dusk` is where the previous day's voting stopped."""
        self._record, self._slots, self._day, self._dusk = record, slots, day, dusk
        self._notices = record.notices_in(day.since, day.voting_stop)
        self.deaths: dict[Slot, int] = {}
        """Who is flipped from this day's start to the next day's, and where."""
        self.doubts: list[str] = []
        self.size_known = True
        self._listings = Listings(record, slots, day, survivors)
        for at, _ in self._notices:
            self._follow(at)
            self._listings.add(at, self.deaths)
        self.slots = self._choose()
        self.hammered = self._listings.hammered(len(self.slots) // 2 + 1)
        """The slot that has a majority in the moderator's last count."""
        self.died_by_day = {
            slot: at
            for slot, at in self.deaths.items()
            if slot not in self.slots and self._was_in_play(slot, at)
        }
        self.names = {slot: tuple(slot.names) for slot in [*self.slots, *self.died_by_day]}
        """Each slot's names as they were by day, since the night may bring replacements."""
        for at, _ in record.notices_in(day.voting_stop, day.stop):
            self._follow(at)

    @property
    def evidence(self) -> int | None:
        """The moderator's last post that lists the living, or else numbers them."""
        numbered = (at for at, n in reversed(self._notices) if n.alive or n.threshold)
        return self._last.at if self._last else next(numbered, None)

    def survivors(self) -> list[Slot]:
        """Return who is left for the next day."""
        gone = {slot for slot, at in self.deaths.items() if at >= self._day.voting_stop}
        return [s for s in self.slots if s.named and s not in gone and s is not self.hammered]

    @property
    def _last(self) -> Listing | None:
        return self._listings.all[-1] if self._listings.all else None

    def _follow(self, at: int) -> None:
        self.deaths |= {self._slots.named(name, ()): at for name in self._record.flips(at)}
        self._slots.follow(at)

    def _posts(self, slot: Slot, start: int | None = None) -> list[int]:
        return self._slots.posts(slot, start or self._day.since, self._day.voting_stop)

    def _was_in_play(self, slot: Slot, death: int) -> bool:
        listed = any(slot in each.slots and each.at < death for each in self._listings.all)
        under_way = len(self._record.notices_in(self._day.start, death)) < death - self._day.start
        return under_way and (listed or bool(self._slots.posts(slot, self._day.start, death)))

    def _weights(self) -> Counter[Slot]:
        weights = Counter(dict.fromkeys(self._listings.survivors, SURVIVOR))
        recent = self._listings.all[-MAX_LISTINGS:]
        for listing in recent:
            weight = IN_LAST_LISTING if listing is self._last else 1
            weights.update(dict.fromkeys(listing.slots, weight))
        for slot in self._listings.posters():
            posts = len(self._posts(slot))
            weights[slot] += LISTED_AND_POSTING if recent and slot in recent[-1].votes else 0
            # Someone who left before the recent counts was replaced without a word.
            if slot in weights or len(recent) < MAX_LISTINGS or self._posts(slot, recent[0].at):
                weights[slot] += MAX_FOR_POSTING if posts > 3 else min(posts, 2)
            else:
                weights[slot] += 1
        for slot, at in self.deaths.items():
            still_listed = self._last and self._last.at > at and slot in self._last.votes
            if not (still_listed and self._posts(slot, at)[1:]):
                del weights[slot]
        return weights

    def _choose(self) -> list[Slot]:
        weights = self._weights()
        ranked = [slot for slot, _ in weights.most_common()]
        size = self._size(ranked, weights)
        living = ranked[:size]
        for slot in ranked[size:]:
            self._place(slot, living, weights)
        newcomers = [slot for slot in self._newcomers() if slot not in living]
        if len(living) + len(newcomers) == size:
            living += newcomers
        if missing := size - len(living):
            self.doubts.append(f"the moderator counts {size} alive, and {missing} are not named")
            living += [Slot([f"(unnamed player {n + 1})"], named=False) for n in range(missing)]
        return living

    def _newcomers(self) -> list[Slot]:
        """Return the slots that have had a replacement since dusk, and have not been flipped."""
        record, slots = self._record, self._slots
        notices = record.notices_in(self._dusk, self._day.voting_stop)
        dead = {slots.of(name) for at, _ in notices for name in record.flips(at)}
        announced = (handover for handover in slots.handovers if handover.announced)
        recent = (slots.of(h.new) for h in announced if h.evidence >= self._dusk)
        return [slot for slot in dict.fromkeys(recent) if slot not in dead]

    def _size(self, ranked: list[Slot], weights: Counter[Slot]) -> int:
        """Return how many are alive: the moderator's figure, unless the names prove it stale."""
        survivors, last = self._listings.survivors, self._last
        listed = [slot for slot in ranked if last and slot in last.slots]
        complete = bool(last and last.complete)
        known = [slot for slot in ranked if slot in survivors or slot in listed]
        if complete and survivors:
            known = [slot for slot in known if slot in listed or self._posts(slot)]
        elif not survivors:
            unlisted = [s for s in ranked if s not in known and weights[s] > 1]
            known += [s for s in unlisted if not complete and not self._partners(s, known)]
        stated = [(at, n) for at, n in self._notices if n.alive or n.threshold]
        if not stated:
            if not complete and not (survivors and self.deaths):
                self.doubts.append("the moderator has not said how many are alive")
                self.size_known = bool(survivors)
            return len(known) if survivors or last else len(ranked)
        at, notice = stated[-1]
        later_deaths = sum(death > at for death in self.deaths.values())
        if not notice.alive:
            most = 2 * (notice.threshold or 0) - 1 - later_deaths
            return most if len(known or ranked) >= most else most - 1
        size = notice.alive - later_deaths
        if complete and survivors and set(known) == set(listed) == set(survivors) & set(ranked):
            named = len(known)  # the count and yesterday's survivors agree with each other
        elif size > len(ranked) and (survivors or (complete and len(listed) == len(ranked))):
            named = len(known) if complete else len(ranked)
        else:
            return size
        if named // 2 != size // 2:
            self.doubts.append(f"the moderator says that {size} are alive, but I find {named}")
        return named if named < size or all(map(self._posts, known)) else size

    def _partners(self, slot: Slot, living: list[Slot]) -> list[Slot]:
        """Return the living slots that could be the same slot as this one."""
        partners = [other for other in living if self._listings.could_be_one(slot, other)]
        silent = [p for p in partners if not self._slots.posts(p, 0, self._day.voting_stop)]
        return silent or partners

    def _place(self, slot: Slot, living: list[Slot], weights: Counter[Slot]) -> None:
        """Deal with a slot that is left over: it is a replacement, an onlooker, or a doubt."""
        name, posts, last = slot.names[0], self._posts(slot), self._last
        votes = [at for at in posts if self._record.vote_in(at)]
        partners = self._partners(slot, living) if votes or posts[1:] else []
        if len(partners) == 1:
            self._slots.merge(partners[0], slot, last.at if last else posts[0])
        elif votes and not (last and last.at > posts[-1] and last.votes):
            self.doubts.append(f"{name} votes, but is not among the moderator's players")
        elif living and weights[slot] >= weights[living[-1]]:
            self.doubts.append(f"either {name} or {living[-1].names[0]} is alive, but not both")
