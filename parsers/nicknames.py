"""Works out whom an unclear name in a vote means, from how the rest of the thread uses the word.

Each post that uses the word gives clues that tie it to a player. A vote is assumed only when one
player's clues far outweigh everyone else's.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

from parsers.body import own_text, quoted_authors
from parsers.errors import TooLarge
from parsers.likeness import Tier
from parsers.names import Roster
from parsers.posts import Post
from parsers.votes import Ballot, Doubt, Vote, read_vote

MAX_DISTANCE = 1_000
"""How many posts before and after the vote are searched for the word."""
MAX_USES = 60
"""How many of the nearest posts with the word are read."""
SOON = 8
"""How many posts after a vote a protest or a correction may come."""
LIKENESS = 1.5
"""The weight of being among the names that the word resembles."""
NOBODY = -1.0
"""The weight of the word meaning no player at all."""
MIN_LEAD, FIRM_LEAD = 2.5, 4.5
"""By how much a player must outweigh the next for the vote to count, and to be beyond doubt."""
MIN_WAGON = 2

Basis = Literal["moderator", "voter", "usage", "wagon", "likeness"]

_MEANS = r"(?: ?[(=] ?|,? (?:is|aka|a\.k\.a\.|means|meaning|i mean|i\.e\.) )"
_PROTEST = re.compile(r"\b(?:vot(?:e|es|ing)|wagon(?:ing)?) (?:for |on )?me\b|\bmy wagon\b")
_CORRECTION = re.compile(r"\b(?:ebwop|i meant?|oops|whoops|fixed|in case|to be clear)\b")


class _Kind(Enum):
    """A kind of clue. The weights are log-odds, fitted to real votes with the names hidden."""

    COUNTED = "the moderator counted a vote with the word for this player", 9.0
    EXPLAINED = "a post says that the word means this player, or unvotes them by it", 7.3
    QUOTED_IN_VOTE = "a vote with the word quotes this player", 3.6
    PROTESTS = "this player objects to being voted, just after a vote with the word", 1.8
    ANSWERS = "this player quotes a post with the word", 1.3
    QUOTED = "a post with the word quotes this player", 0.9
    PRECEDES = "a post with the word follows this player's", 0.3
    USES = "this player uses the word, and few speak of themselves by name", -1.8
    VOTES = "this player votes with the word", -2.7

    def weight(self, times: int) -> float:
        """Return the weight of so many such clues. Each further one adds less."""
        return self.value[1] * math.log1p(times)


class _Clue(NamedTuple):
    kind: _Kind
    seat: int | None
    at: int


@dataclass(frozen=True, slots=True)
class Assumption:
    """The seat that an unclear vote is taken to mean, and why."""

    seat: int
    basis: Basis
    evidence: Post | None = None
    firm: bool = False


class Wagons(NamedTuple):
    """The state of the voting, as far as it bears on an unclear vote."""

    sizes: Mapping[int, int]
    """The number of votes on each seat."""
    short: Mapping[int, Post]
    """The seats whose wagons need this vote to be as large as a post says that they are."""


class Nicknames:
    """Searches one thread for what its players mean by a word."""

    def __init__(
        self,
        posts: Sequence[Post],
        roster: Roster,
        seat_of: Callable[[str], int | None],
        counted_for: Callable[[int], tuple[int, int] | None],
    ) -> None:
        """`counted_for` takes a vote's index, and gives the seat for which the moderator counted
        it and the index of the post that shows this.
        """
        self._posts, self._roster = posts, roster
        self._seat_of, self._counted_for = seat_of, counted_for
        self._texts: dict[int, str] = {}
        self._ballots: dict[int, Ballot | None] = {}
        self._found: dict[tuple[str, int], list[_Clue]] = {}
        self._by_wagon: dict[str, Assumption] = {}

    def assume(self, at: int, doubt: Doubt, wagons: Wagons) -> Assumption | None:
        """Return whom the unclear vote at an index means, if the thread bears one player out."""
        word = _word(doubt.name)
        if word and (assumed := self._by_usage(at, word, doubt)):
            return assumed
        possible = doubt.candidates or (self._roster.slots if word else ())
        if len(short := [seat for seat in wagons.short if seat in possible]) == 1:
            self._by_wagon[word] = Assumption(short[0], "wagon", wagons.short[short[0]])
            return self._by_wagon[word]
        if not word:
            return None
        return self._by_wagon.get(word) or self._by_likeness(at, word, doubt, wagons)

    def _by_likeness(self, at: int, word: str, doubt: Doubt, wagons: Wagons) -> Assumption | None:
        """Return the one player whom the word resembles, if anything else points to them too."""
        likeliest = self._ranked(word, at, doubt)[0][0]
        if likeliest is None or doubt.candidates != (likeliest,):
            return None
        if (named := self._named_by_voter(at, likeliest)) is not None:
            return Assumption(likeliest, "voter", self._posts[named])
        is_voted = wagons.sizes.get(likeliest, 0) >= MIN_WAGON
        return Assumption(likeliest, "likeness") if is_voted else None

    def _by_usage(self, at: int, word: str, doubt: Doubt) -> Assumption | None:
        """Return the player whose clues far outweigh everyone else's."""
        (best, weight), (_, next_weight) = self._ranked(word, at, doubt)[:2]
        if best is None or not self._roster.slots[best].alive:
            return None
        clues, lead = self._clues_near(word, at), weight - next_weight
        clue = max(
            (c for c in clues if c.seat == best), key=lambda c: c.kind.weight(1), default=None
        )
        # One joke vote that quotes somebody does not make a nickname.
        users = {c.seat for c in clues if c.kind in (_Kind.USES, _Kind.VOTES)}
        enough = lead >= FIRM_LEAD or best in doubt.candidates or len(users) > 1
        if not (clue and lead >= MIN_LEAD and enough):
            return None
        return Assumption(best, self._basis(clue, at), self._posts[clue.at], lead >= FIRM_LEAD)

    def _ranked(self, word: str, at: int, doubt: Doubt) -> list[tuple[int | None, float]]:
        """Return each seat with the weight of its clues, heaviest first. None is nobody."""
        weights: dict[int | None, float] = defaultdict(float, {None: NOBODY})
        weights |= dict.fromkeys(self._roster.slots, 0.0)
        weights |= dict.fromkeys(doubt.candidates, LIKENESS)
        clues = (clue[:2] for clue in self._clues_near(word, at) if clue.seat is not None)
        for (kind, seat), times in Counter(clues).items():
            weights[seat] += kind.weight(times)
        return sorted(weights.items(), key=lambda pair: -pair[1])

    def _clues_near(self, word: str, at: int) -> list[_Clue]:
        if (key := (word, 2 * at // MAX_DISTANCE)) not in self._found:
            self._found[key] = list(self._clues(word, at))
        return self._found[key]

    def _basis(self, clue: _Clue, vote: int) -> Basis:
        if clue.kind is _Kind.COUNTED:
            return "moderator"
        return "voter" if self._seat(clue.at) == self._seat(vote) else "usage"

    def _clues(self, word: str, around: int) -> Iterator[_Clue]:
        whole_word = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")
        span = range(max(0, around - MAX_DISTANCE), min(len(self._posts), around + MAX_DISTANCE))
        start = re.split(r"[ '&]", word)[0]  # the part that HTML leaves as it is
        likely = [at for at in span if start in self._posts[at].html.lower()]
        for at in sorted(likely, key=lambda at: abs(at - around))[:MAX_USES]:
            if self._seat(at) is None:
                continue
            if whole_word.search(self._text(at)):
                yield from self._clues_in(at, word)
            elif whole_word.search(self._posts[at].html.lower()):
                yield _Clue(_Kind.ANSWERS, self._seat(at), at)

    def _clues_in(self, at: int, word: str) -> Iterator[_Clue]:
        """Yield what one post that uses the word says about its meaning."""
        author, ballot = self._seat(at), self._ballot(at)
        is_vote = isinstance(ballot, Doubt) and _word(ballot.name) == word
        explained = list(self._explanations(at, re.escape(word)))
        yield from (_Clue(_Kind.EXPLAINED, seat, at) for seat in explained)
        if author not in explained:
            yield _Clue(_Kind.VOTES if is_vote else _Kind.USES, author, at)
        quoted = set(map(self._seat_of, quoted_authors(self._posts[at].html))) - {author}
        for seat in quoted:
            yield _Clue(
                _Kind.QUOTED_IN_VOTE if is_vote and len(quoted) == 1 else _Kind.QUOTED, seat, at
            )
        if at and self._seat(at - 1) != author:
            yield _Clue(_Kind.PRECEDES, self._seat(at - 1), at)
        if is_vote and isinstance(ballot, Doubt):
            if counted := self._counted_for(at):
                yield _Clue(_Kind.COUNTED, *counted)
            yield from self._reactions(at, ballot)

    def _explanations(self, at: int, word: str) -> Iterator[int | None]:
        """Yield the seats that a post equates with the word, which is escaped."""
        text = self._text(at)
        if re.search(rf"\b(?:calls? me|calling me|i am|i'm|known as) {word}(?![\w'])", text):
            yield self._seat(at)
        if re.search(rf"\bunvote\W+{word}(?!\w)", text):
            yield self._vote_before(at)
        pair = rf"(\w+){_MEANS}{word}(?![\w']| \w)|(?<!\w){word}{_MEANS}(\w+)(?![\w']| \w)"
        yield from (self._named(before or after) for before, after in re.findall(pair, text))

    def _reactions(self, at: int, doubt: Doubt) -> Iterator[_Clue]:
        """Yield the protests that follow a vote, and the voter's own correction of it."""
        for later in range(at + 1, min(at + SOON, len(self._posts))):
            seat, text = self._seat(later), self._text(later)
            if seat != self._seat(at):
                yield from [_Clue(_Kind.PROTESTS, seat, later)] if _PROTEST.search(text) else []
            elif isinstance(ballot := self._ballot(later), Vote):
                if ballot.seat in doubt.candidates or _CORRECTION.search(text):
                    yield _Clue(_Kind.EXPLAINED, ballot.seat, later)
                return
            elif meant := re.search(r"\b(?:i meant?|that's|that is|my vote is on) (\w+)", text):
                yield _Clue(_Kind.EXPLAINED, self._named(meant[1]), later)

    def _named_by_voter(self, at: int, seat: int) -> int | None:
        """Return the vote's post or the voter's next one, if it names the seat properly."""
        names = " ".join(self._roster.slots[seat].names).lower()
        nearby = range(at, min(at + 5 * SOON, len(self._posts)))
        for own in [n for n in nearby if self._seat(n) == self._seat(at)][:2]:
            words = {word for word in re.findall(r"\w{3,}", self._text(own)) if word in names}
            if seat in map(self._named, words):
                return own
        return None

    def _vote_before(self, at: int) -> int | None:
        for own in range(at - 1, max(-1, at - MAX_DISTANCE), -1):
            if self._posts[own].author == self._posts[at].author and (ballot := self._ballot(own)):
                return ballot.seat if isinstance(ballot, Vote) else None
        return None

    def _named(self, word: str) -> int | None:
        match = self._roster.match(word)
        close = match.tier <= (Tier.SHORT if len(word) > 3 else Tier.NICKNAME)
        return match.seats[0] if match.sure and match.seats and close else None

    def _seat(self, at: int) -> int | None:
        return self._seat_of(self._posts[at].author)

    def _text(self, at: int) -> str:
        if at not in self._texts:
            self._texts[at] = ""
            with suppress(TooLarge):
                self._texts[at] = own_text(self._posts[at].html).lower().replace("’", "'")
        return self._texts[at]

    def _ballot(self, at: int) -> Ballot | None:
        if at not in self._ballots:
            self._ballots[at] = None
            with suppress(TooLarge):
                self._ballots[at] = read_vote(self._posts[at].html, self._roster, "relaxed")
        return self._ballots[at]


def _word(name: str) -> str:
    """Return a vote's target as it is searched for, or nothing if it is a whole sentence."""
    word = " ".join(name.lower().replace("’", "'").split()).strip(" .,!?:;@\"'()")
    return word if word.count(" ") < 4 else ""
