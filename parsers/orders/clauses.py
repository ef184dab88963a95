"""Splits tagged words into sentences and clauses."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from parsers.orders import cues
from parsers.orders.english import Tag
from parsers.orders.message import Mention
from parsers.orders.tagger import Word
from parsers.orders.tokens import STOPS
from parsers.orders.vocabulary import Ranks

_JOINERS = {Tag.AND, Tag.SO, Tag.BECAUSE}
_OPENERS = {Tag.IF, Tag.ELSE, Tag.OR}
_LABELS = {Tag.VOTE, Tag.NIGHT, Tag.ACTION, Tag.PICK, Tag.THING}
_LABELS |= {Tag.BY, Tag.TO, Tag.CHANGE, Tag.ELSE, Tag.IS}
_UNFINISHED = {Tag.NOT, Tag.WILL, Tag.TO, Tag.WITH}
_AFTER_A_CHOICE = {Tag.THEM, Tag.NIGHT, Tag.OOPS, Tag.OR, Tag.ELSE, Tag.WILL, None}
_MINOR = {Tag.FILLER, Tag.PLEASE}


@dataclass(slots=True)
class Clause:
    """The words between two pauses or conjunctions."""

    words: list[Word] = field(default_factory=list)
    joiner: Word | None = None
    """The conjunction before it."""
    closer: str = ""
    """The punctuation after it."""
    number: int = 0
    """Its place in its sentence."""

    def has(self, *tags: Tag) -> bool:
        return any(word.tag in tags for word in self.words)

    def joined_by(self, *tags: Tag) -> bool:
        return self.joiner is not None and self.joiner.tag in tags

    def follows(self, conjunction: str) -> bool:
        return self.joiner is not None and conjunction in self.joiner.key.split()

    def is_only(self, *tags: Tag) -> bool:
        """Return whether every word but the fillers is of these classes."""
        return all(word.tag in tags or word.tag == Tag.FILLER for word in self.words)

    @property
    def is_first_person(self) -> bool:
        return self.opening in (Tag.ME, Tag.AM, Tag.WILL, Tag.MY)

    @property
    def gives_reason(self) -> bool:
        """Whether it may be the reason, or the thanks, that follows a bare name."""
        reason = self.joined_by(Tag.BECAUSE) or self.opening in _AFTER_A_CHOICE
        reason |= self.opening == Tag.NOT and self.has(Tag.NAME)
        return (reason or self.has(Tag.CHANGE)) and not self.joined_by(Tag.AND)

    @property
    def leads_to_name(self) -> bool:
        """Whether a bare name after it is the sender's choice: "OK, Ann", "My pick: Ann"."""
        if self.is_only():
            return not self.keys & cues.GREETINGS
        return ":" in self.closer and self.has(Tag.ME, Tag.MY, Tag.AM, Tag.THING, Tag.ACTION)

    @property
    def points_back(self) -> bool:
        """Whether it opens as "that's my target" or "that's who I'll kill" does."""
        opening = [word.tag for word in self.words[1:3]]
        return self.words[0].key == "that" and opening in ([Tag.IS, Tag.MY], [Tag.IS, Tag.ASK])

    @property
    def names(self) -> list[Mention]:
        """The players that it names, except after "instead of"."""
        return [
            word.mention
            for before, word in pairwise([None, *self.words])
            if word
            and word.tag == Tag.NAME
            and word.mention
            and not (before and before.tag == Tag.OLD)
        ]

    @property
    def abandons(self) -> Ranks:
        """The forms that the action after "instead of" fits, as in "instead of blocking"."""
        words = [word for word in self.words if word.tag not in (Tag.MY, Tag.THE)]
        after = (word.action for old, word in pairwise(words) if old.key in cues.INSTEAD_OF)
        return next((action.ranks for action in after if action), {})

    def says(self, phrases: Container[str]) -> bool:
        return any(word.key in phrases for word in self.words)

    @property
    def keys(self) -> set[str]:
        return set(self.phrase.split())

    @property
    def opening(self) -> Tag | None:
        """The class of the first word that carries meaning."""
        return next((word.tag for word in self.words if word.tag not in _MINOR), None)

    @property
    def phrase(self) -> str:
        return " ".join(word.key for word in self.words)


Sentence = list[Clause]


def split_sentences(words: Sequence[Word]) -> list[Sentence]:
    """Return the sentences, each with at least one clause and no empty one."""
    sentences: list[Sentence] = [[]]
    clause, at = Clause(), 0

    def close(closer: str, joiner: Word | None = None) -> Clause:
        if clause.words:
            clause.closer, clause.number = closer, len(sentences[-1])
            sentences[-1].append(clause)
        elif sentences[-1]:
            sentences[-1][-1].closer += closer
        if STOPS.intersection(closer) and sentences[-1]:
            sentences.append([])
        return Clause(joiner=joiner or (None if clause.words else clause.joiner))

    while at < len(words):
        word, end = words[at], at + 1
        if word.tag == Tag.BREAK:
            while end < len(words) and words[end].tag == Tag.BREAK:
                end += 1
            marks = "".join(mark.key for mark in words[at:end])
            if not _runs_on(clause.words, marks, words[end : end + 4]):
                clause = close(marks)
        elif word.tag in _JOINERS and not _lists_names(clause.words, words[end : end + 4]):
            clause = close("", word)
        else:
            opens = word.tag in _OPENERS and clause.opening not in (None, Tag.ASK, *_OPENERS)
            opens |= _starts_main_clause(clause.words, word) or word.key in cues.THANKING
            if opens or _starts_second_order(clause.words, words[at : at + 2]):
                clause = close("")
            clause.words.append(word)
        at = end
    close("")
    return [sentence for sentence in sentences if sentence]


def _runs_on(before: Sequence[Word], marks: str, after: Sequence[Word]) -> bool:
    """Return whether a clause goes on past some punctuation, as "Kill: Ann" does."""
    if not before or not after or "?" in marks:
        return False
    last = before[-1]
    if Tag.BY in (word.tag for word in after[:2]) and after[0].tag in (Tag.BY, Tag.DO):
        return not set(marks) & {".", "!"} and last.tag == Tag.NAME
    if marks in ("\n", "...") and last.tag in _UNFINISHED and last.key != "no":
        return True
    if marks == ",":
        return _lists_names(before, after)
    takes_name = last.action is None or any(form.arity for form in last.action.ranks)
    is_label = last.tag in _LABELS and takes_name and (":" in marks or set(marks) <= set("-(\n"))
    if last.key == "role":
        return marks == ":"
    named = after[0].tag in (Tag.NAME, Tag.MYSELF, Tag.PASS) or after[0].key == "me"
    return is_label and (named or (marks == ":" and last.tag in (Tag.ACTION, Tag.BY)))


def _starts_main_clause(before: Sequence[Word], word: Word) -> bool:
    """Return whether this is the "I'll" of "after talking to Bob I'll kill Ann"."""
    is_subject = word.tag in (Tag.ME, Tag.AM, Tag.WILL) and word.key.startswith(("i", "we"))
    return is_subject and len(before) > 1 and before[0].key in cues.FRONTED


def _starts_second_order(before: Sequence[Word], rest: Sequence[Word]) -> bool:
    """Return whether an order follows another with no pause, as in "kill Ann block Bob"."""
    return [word.tag for word in (*before[-2:], *rest)] == [Tag.ACTION, Tag.NAME] * 2


def _lists_names(before: Sequence[Word], after: Sequence[Word]) -> bool:
    """Return whether "and" or a comma only joins two names, as in "swap Ann and Bob"."""
    names = (Tag.NAME, Tag.MYSELF)
    if not before or not after or before[-1].tag not in names or after[0].tag not in names:
        return False
    rest = [word.tag for word in after[1:] if word.tag not in _MINOR and word.key != "tonight"]
    return not rest or rest[0] in (Tag.BREAK, *_JOINERS)
