"""Sorts a message's tokens into the classes of `english.Tag`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from parsers.orders import cues, english
from parsers.orders.context import Context, Form
from parsers.orders.english import Tag
from parsers.orders.message import MAX_NAME_WORDS, Mention, Message
from parsers.orders.vocabulary import ActionWord, action_words, misspelt_action

_MAX_PHRASE = 6
_MAX_QUOTE = 200
_MAX_SHORT_MESSAGE = 12
_NUMBERED_NIGHT = re.compile(r"(?:n|night|nite) ?(\d{1,2})\b|night ([a-z]+)\b")
_NEXT_NIGHT = re.compile(r"(?:the )?(?:next night|following night|night after)|tomorrow(?: night)?")
_BEFORE_NAME = {Tag.VOTE, Tag.ACTION, Tag.PICK, Tag.CHANGE}
_BEFORE_NAME |= {Tag.TO, Tag.WITH, Tag.BY, Tag.OLD, Tag.IS}
_AFTER_NAME = {Tag.AND, Tag.TO, Tag.BY, Tag.PLEASE, Tag.CHANGE, Tag.BECAUSE}


@dataclass(frozen=True, slots=True)
class Word:
    """One or more tokens that belong to one class."""

    tag: Tag
    start: int
    end: int
    key: str
    mention: Mention | None = None
    action: ActionWord | None = None
    night: int = 0
    cards: tuple[str, ...] = ()


def tag_words(message: Message, context: Context) -> list[Word]:
    """Return the message as tagged words. Quotation marks are dropped."""
    return _Tagger(message, context).words()


@lru_cache(maxsize=128)
def _first_words(forms: tuple[Form, ...]) -> frozenset[str]:
    return frozenset(phrase[0] for phrase in (*english.PHRASES, *action_words(forms)))


class _Tagger:
    def __init__(self, message: Message, context: Context) -> None:
        self._message, self._context = message, context
        self._actions = action_words(context.forms)
        self._first_words = _first_words(context.forms)
        self._has_team = any(form.delegable and form.held for form in context.forms)
        self._takes_card = any("{card}" in form.pattern for form in context.forms)
        self._words: list[Word] = []

    def words(self) -> list[Word]:
        message, at = self._message, 0
        while at < len(message.keys):
            word = self._quotation(at) if message.key(at) == '"' else self._word_at(at)
            if word and word.tag == Tag.ACTION and self._follows_teammate_label():
                self._words.pop()
            if word:
                self._words.append(word)
            at = word.end if word else at + 1
        return self._words

    def _new(self, tag: Tag, start: int, end: int, **values: object) -> Word:
        key = " ".join(self._message.keys[start:end])
        return Word(tag, start, end, key, **values)  # type: ignore[arg-type]

    def _follows_teammate_label(self) -> bool:
        """Return whether the last words are the "Bob:" of "Bob: kill Ann", which sends Bob."""
        match self._words[-2:]:
            case [Word(mention=Mention(seats=[seat]), start=start), Word(key=":" | "-")]:
                return seat in self._context.teammates and not self._message.is_word(start - 1)
        return False

    def _quotation(self, at: int) -> Word | None:
        """Take a quotation inside a sentence as one word, since it may be anyone's."""
        message = self._message
        opens = message.text[message.tokens[at].start - 1].isspace()
        if not (opens and self._words and self._words[-1].tag in (Tag.OTHER, Tag.PAST, Tag.NAME)):
            return None
        rest = message.keys[at + 1 : at + _MAX_QUOTE]
        return self._new(
            Tag.OTHER, at, at + 1 + (rest.index('"') + 1 if '"' in rest else len(rest))
        )

    def _word_at(self, at: int) -> Word:
        found = (self._card(at), self._night(at), self._phrase(at))
        known = max(filter(None, found), key=lambda word: word.end, default=None)
        if mention := self._name(at, known):
            own = mention.seats == (self._context.sender,) and not self._expects_name()
            return self._new(Tag.ME if own else Tag.NAME, at, mention.end, mention=mention)
        if not self._message.is_word(at):
            return self._new(Tag.BREAK, at, at + 1)
        if not known and self._message.key(at) == "can" and self._last_tags(1) == [Tag.NAME]:
            # "Bob can kill Ann" sends Bob, though "I can kill Ann" promises nothing.
            return self._new(Tag.WILL, at, at + 1)
        is_adverb = len(self._message.key(at)) > 6 and self._message.key(at).endswith("ly")
        other = Tag.FILLER if is_adverb else Tag.OTHER
        return known or self._misspelt_action(at) or self._new(other, at, at + 1)

    def _phrase(self, at: int) -> Word | None:
        """Return the longest known phrase. A word for one of the sender's actions wins a tie."""
        keys = self._message.keys
        if keys[at] not in self._first_words:
            return None
        for end in range(min(at + _MAX_PHRASE, len(keys)), at, -1):
            action, tag = self._actions.get(keys[at:end]), english.PHRASES.get(keys[at:end])
            if action and (action.held or not tag):
                kind = Tag.DONE if action.ending == "ed" else Tag.ACTION
                kind = Tag.DIES if keys[at] in cues.INTRANSITIVE else kind
                # In capitals, another role's verb is meant as the rules define it.
                meant = action if tag else action.literally(self._message.typed(at, end))
                return self._new(kind, at, end, action=meant)
            if tag == Tag.PASS and self._is_written_as_name(at, end):
                return None
            if keys[at:end] == ("should",) and self._opens_condition(at):
                tag = Tag.IF
            if tag == Tag.TEAM:
                tag = Tag.ME if self._has_team else Tag.OTHER
            if tag:
                return self._new(tag, at, end)
        return None

    def _opens_condition(self, at: int) -> bool:
        """Return whether this is the "should" of "Should Ann die, kill Bob"."""
        message = self._message
        return not message.is_word(at - 1) and message.key(at + 1) not in ("i", "we", "be", "have")

    def _is_written_as_name(self, start: int, end: int) -> bool:
        """Return whether this is the "Nobody" of "TRACK Nobody", which may be a player's name."""
        message = self._message
        follows_verb = self._last_tags(1) == [Tag.ACTION] and message.is_marked(start - 1, start)
        return follows_verb and message.typed(start, end).istitle()

    def _night(self, at: int) -> Word | None:
        message, context = self._message, self._context
        if message.key(at + 1) == "'s":
            return None
        if not message.key(at).startswith(("n", "t", "f", "2")):
            return None
        for size in (1, 2):
            if message.keys[at : at + size] in english.TONIGHT:
                return self._new(Tag.NIGHT, at, at + size, night=context.night)
        text = " ".join(message.keys[at : at + 3])
        if found := _NUMBERED_NIGHT.match(text):
            night = int(found[1]) if found[1] else english.NUMBERS.get(found[2], 0)
        elif found := _NEXT_NIGHT.match(text):
            # By day, the next night is the coming one.
            night = context.night + (context.is_night or "next" not in found[0])
        if not found or not night:
            return None
        return self._new(Tag.NIGHT, at, at + len(found[0].split()), night=night)

    def _card(self, at: int) -> Word | None:
        after_as = "as" in (word.key for word in self._words[-2:])
        if not (self._takes_card and after_as and Tag.NAME in self._last_tags(3)):
            return None
        found = self._message.card_at(at, self._context.cards)
        return found and self._new(Tag.CARD, at, found[0], cards=tuple(found[1]))

    def _name(self, at: int, known: Word | None) -> Mention | None:
        """Return the player named here. A name that is also an English word must stand as one."""
        message, expected = self._message, self._expects_name()
        full = message.full_name_at(at)
        if full and (not known or full.end > known.end or self._stands_as_name(at, full.end)):
            shadowed = known and known.action and not at and message.full_name_at(known.end)
            return None if shadowed else self._longer_than(full, at) or full
        if not message.is_word(at) or message.key(at) in cues.COMMON:
            return None
        longest = MAX_NAME_WORDS if expected or not known else 1
        in_prose = Tag.OTHER in self._last_tags(1) and message.typed(at, at + 1).islower()
        in_prose &= len(message.keys) > _MAX_SHORT_MESSAGE
        if in_prose or (known and not expected and not self._stands_as_name(at, at + 1)):
            return None
        for mention in self._plausible(message.short_names_at(at, longest), at):
            whole_word = len(mention.text) > 3 and self._is_word_of_name(mention)
            if not known or mention.end > known.end:
                return mention
            if whole_word and self._stands_as_name(at, mention.end):
                return mention
        alone = not self._words and not message.is_word(at + 1)
        return message.resemblance_at(at) if not known and (expected or alone) else None

    def _longer_than(self, full: Mention, at: int) -> Mention | None:
        """Find "Ann Mari", for Ann Marie, where Ann plays too."""
        longer = (m for m in self._message.short_names_at(at, MAX_NAME_WORDS) if m.end > full.end)
        return next(iter(self._plausible(longer, at)), None)

    def _plausible(self, mentions: Iterable[Mention], at: int) -> Iterable[Mention]:
        keys = self._message.keys
        return (m for m in mentions if m.end == at + 1 or (keys[m.end - 1],) not in english.PHRASES)

    def _is_word_of_name(self, mention: Mention) -> bool:
        slots = self._context.roster.slots
        names = (name for seat in mention.seats for name in slots[seat].names)
        return any(mention.text.casefold() in name.casefold().split() for name in names)

    def _stands_as_name(self, start: int, end: int) -> bool:
        message = self._message
        typed, following = message.typed(start, end), message.keys[end : end + 1]
        ends = not message.is_word(end) or following in english.TONIGHT
        ends = ends or english.PHRASES.get(following) in _AFTER_NAME
        if self._expects_name():
            return ends or not typed.islower()
        # The whole message, a capital in mid-sentence, or a signature.
        whole = len(message.keys) == end - start and message.key(start) != "pass"
        return whole or (typed.istitle() and start > 0 and (message.is_word(start - 1) or ends))

    def _expects_name(self) -> bool:
        words = self._words[-3:]
        if [word.key for word in words[-2:]] == [":", "\n"]:
            words.pop()
        if words and words[-1].key in (":", "-"):
            words.pop()
        tags = [word.tag for word in words]
        return tags[-2:] == [Tag.NAME, Tag.AND] or bool(tags and tags[-1] in _BEFORE_NAME)

    def _last_tags(self, count: int) -> list[Tag]:
        return [word.tag for word in self._words[-count:]]

    def _misspelt_action(self, at: int) -> Word | None:
        key = self._message.key(at)
        if key.startswith("un") and (undone := self._actions.get((key[2:],))):
            return self._new(Tag.CANCEL, at, at + 1, action=undone)
        if len(key) < 3 or key in cues.COMMON or Tag.OTHER in self._last_tags(1):
            return None
        slip = misspelt_action(key, self._context.forms)
        return self._new(Tag.ACTION, at, at + 1, action=slip) if slip else None
