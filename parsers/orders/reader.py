"""Decides which clauses of a message are orders, and which only speak of one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from parsers.errors import TooLarge
from parsers.names import Roster
from parsers.orders import english
from parsers.orders.clause import Clause, Verb
from parsers.orders.forms import Command, Form, Reading, shapes_by_first_word
from parsers.orders.message import Message
from parsers.orders.tokens import QUOTE, STOPS

MAX_MESSAGE = 60_000
MAX_ORDERS = 30
_MAX_LEAD_IN = 14
_LOOK_AHEAD = 40


def read_orders(
    text: str,
    forms: Sequence[Form],
    roster: Roster,
    cards: Sequence[str] = (),
    *,
    sender: int | None = None,
) -> list[Reading]:
    """The orders in the sequence written. `sender` is the seat that "myself" means."""
    if len(text) > MAX_MESSAGE:
        raise TooLarge(f"the message is longer than {MAX_MESSAGE:,} characters")
    return _Reader(Message(text, roster, cards, sender), tuple(forms)).read()


@dataclass(slots=True)
class _Sentence:
    orders: list[Reading] = field(default_factory=list)
    hedged: bool = False
    """A question, a condition, hearsay or another night: nothing in the sentence is an order."""
    chatty: bool = False
    """It has held more than orders and pleasantries."""
    clouded: bool = False
    """After talk of others, or a negation, a bare verb may only be carrying that talk on."""
    giving_reason: bool = False
    conditional: bool = False
    """It opens with "if", which governs the lines below it too."""
    dangling: bool = False
    """What was last said is unfinished, so a line break does not end the sentence."""
    introduces: bool = False
    """It only leads up to the next, full stop or not: "Don't do this.", "If Bob dies."."""


class _Reader:
    def __init__(self, message: Message, forms: tuple[Form, ...]) -> None:
        self.message = message
        self.shapes = shapes_by_first_word(forms)
        self.end = len(message.keys)
        self.orders: list[Reading] = []
        self.sentence = _Sentence()
        self.last_sentence = 0
        """Where the previous sentence's orders begin."""
        self.nights: set[str] = set()

    def read(self) -> list[Reading]:
        at = 0
        while at < self.end:
            if self.message.key(at) in STOPS:
                at = self._stop(at)
            elif not self.message.is_word(at):
                self.sentence.dangling |= self.message.key(at) == "," and self.sentence.hedged
                at += 1
            else:
                at = self._order(at) or self._prose(at)
            if len(self.orders) + len(self.sentence.orders) > MAX_ORDERS:
                raise TooLarge(f"the message holds more than {MAX_ORDERS} orders")
        self._close()
        # Orders under the labels of several nights are a record or a plan.
        return self.orders if len(self.nights) < 2 else []

    def _stop(self, at: int) -> int:
        end = self.message.skip(at, STOPS, most=self.end)
        sentence, stops = self.sentence, self.message.keys[at:end]
        sentence.hedged |= "?" in stops
        trails_off = stops[:2] == (".", ".") or set(stops) <= {";", "\n"}
        unfinished = sentence.conditional or sentence.dangling
        if sentence.introduces and "?" not in stops:
            sentence.introduces, sentence.hedged = False, True
        elif not (trails_off and unfinished) and not (stops == (";",) and sentence.hedged):
            self._close()
        return end

    def _close(self) -> None:
        self.last_sentence = len(self.orders)
        if not self.sentence.hedged:
            self.orders += self.sentence.orders
        self.sentence = _Sentence()

    def _verbs_at(self, at: int) -> list[Verb]:
        """The longest first, so that END NIGHT is tried before END."""
        shapes = self.shapes.get(self.message.key(at), ())
        openings = {
            s.opening for s in shapes if self.message.keys[at : at + len(s.opening)] == s.opening
        }
        return [
            Verb(self.message, at, [shape for shape in shapes if shape.opening == opening])
            for opening in sorted(openings, key=len, reverse=True)
        ]

    def _order(self, start: int) -> int | None:
        """Read the clause as an order if it is one, and say where reading goes on."""
        message = self.message
        for at in range(start, start + _MAX_LEAD_IN):
            if not message.is_word(at) and message.key(at) != QUOTE:
                break
            for verb in self._verbs_at(at):
                if self._is_signature(verb, start):
                    continue
                lead_in = message.phrase(start, at)
                end = (
                    self._free_text(verb, lead_in)
                    if verb.is_free_text
                    else self._act(verb, lead_in)
                )
                if end:
                    return end
        return None

    def _is_signature(self, verb: Verb, start: int) -> bool:
        """A player called Pass or Kill Bill signs off, or is greeted."""
        message = self.message
        return (
            verb.start > 0
            and not verb.is_free_text
            and english.GREETING.fullmatch(message.phrase(start, verb.start)) is not None
            and any(
                message.typed(verb.start, end) in name and not message.is_word(end)
                for end, name in message.names_at(verb.start)
            )
        )

    def _act(self, verb: Verb, lead_in: str) -> int | None:
        said = english.LEAD_IN.fullmatch(lead_in)
        if not said or (said["subject"] and verb.name.casefold() in english.IMPERSONAL):
            return None
        if lead_in.endswith(" be ") and not self.message.key(verb.start).endswith("ing"):
            return None
        sentence = self.sentence
        fresh = (said["subject"] or "will ") != "will " or lead_in.startswith("so ")
        everyday = verb.is_bare or self.message.key(verb.start) in english.EVERYDAY
        weak = not verb.marked and (everyday or lead_in.startswith("and "))
        carries_on = sentence.clouded or (sentence.chatty and weak)
        if (carries_on and not fresh) or not (clause := verb.read()):
            return None
        if isinstance(clause.reading, Command):
            sentence.clouded = sentence.giving_reason = False
            if not verb.takes_text:
                trailer = self.message.phrase(max(verb.end + 1, clause.end - 2), clause.end)
                self.nights.update(english.NIGHT_LABEL.findall(lead_in + trailer))
        return self._take(verb, clause)

    def _take(self, verb: Verb, clause: Clause) -> int:
        self.sentence.orders.append(clause.reading)
        # What follows even a broken CHAT or CALL is its text.
        return self.end if verb.takes_text else clause.end

    def _free_text(self, verb: Verb, lead_in: str) -> int | None:
        """A verb that takes the rest of the message, such as WILL or CHAT."""
        message, following = self.message, self.message.key(verb.end)
        is_will = message.key(verb.start) == "will"
        opening = english.LEAD_IN if verb.marked and not is_will else english.GREETING
        if not opening.fullmatch(lead_in) and not english.GREETING.fullmatch(lead_in):
            return None
        clear = verb.marked or following == ":"
        if is_will:
            if following != ":" and (self.sentence.chatty or self._is_question(verb)):
                return None
            if not clear:
                forgot_capitals = following == "i" or any(message.names_at(verb.end))
                return self._take(verb, verb.misshapen()) if forgot_capitals else None
        elif not clear and (following in english.SMALL_TALK or self.sentence.chatty):
            return self.end
        return self._take(verb, verb.read() or verb.misshapen())

    def _is_question(self, verb: Verb) -> bool:
        """As "Will I die?" and "WILL I DIE?" are, while "WILL Who did it?" is a last will."""
        message = self.message
        for at in range(verb.end, min(verb.end + _LOOK_AHEAD, self.end)):
            if message.key(at) in STOPS:
                shouted = message.typed(verb.start, at + 1).isupper()
                return message.key(at) == "?" and (shouted or not verb.marked)
        return False

    def _prose(self, start: int) -> int:
        """Weigh a clause that is no order for what it does to those around it."""
        message = self.message
        end, words, named = start, [], False
        while message.is_word(end) and (end == start or message.key(end) not in english.JOINERS):
            if any(self._opens_text(verb) for verb in self._verbs_at(end)):
                return self.end
            name_end = max((at for at, _ in message.names_at(end)), default=0)
            named |= name_end > 0
            # A player may be called Maybe, and a condition must count all the same.
            words += [message.key(end)] if name_end <= end + 1 else []
            end = max(name_end, end + 1)
        phrase = message.phrase(start, end)
        self._take_back(phrase, words, start, end)
        if len(words) <= _MAX_LEAD_IN and english.NEUTRAL.fullmatch(phrase):
            self.nights.update(english.NIGHT_LABEL.findall(phrase))
            return end
        self._weigh(words, named)
        return self._past_speech(end, words)

    def _opens_text(self, verb: Verb) -> bool:
        """What follows a stray CHAT or "call Ann:" is not the sender's orders either."""
        if not verb.takes_text:
            return False
        message = self.message
        if message.key(verb.start) == "will":
            return verb.marked or message.key(verb.end) == ":"
        return verb.marked or ":" in message.keys[verb.end : verb.end + 4]

    def _take_back(self, phrase: str, words: list[str], start: int, end: int) -> None:
        sentence, message = self.sentence, self.message
        targets = {
            seat
            for at in range(start, min(end, start + _LOOK_AHEAD))
            if any(message.names_at(at))
            for mention in message.players_at(at)
            for seat in mention.match.seats
        }
        opening = message.keys[max(0, start - 2) : start + 1]
        corrects = targets and len(words) <= 3 and english.CORRECTIONS.intersection(opening)
        if corrects or english.RETRACTION.search(phrase):
            self.orders.clear()
            sentence.orders.clear()
        elif english.AFTERTHOUGHT.match(message.phrase(start, end + 1)):
            if not english.COURTESY.search(message.phrase(start, start + _LOOK_AHEAD)):
                del self.orders[self.last_sentence :]
        elif english.NEGATIONS.intersection(words):
            verbs = {shape.form.verb for word in words for shape in self.shapes.get(word, ())}
            for orders in (self.orders, sentence.orders):
                orders[:] = [order for order in orders if not _is_denied(order, verbs, targets)]

    def _weigh(self, words: list[str], named: bool) -> None:
        sentence = self.sentence
        said = set(words)
        first = next((word for word in words if word not in english.JOINERS), "")
        last = words[-1] if words else ""
        if sentence.orders and first in english.REASONS | english.THANKS:
            sentence.giving_reason = True
        hedges = english.CONDITIONS if sentence.giving_reason else english.HEDGES
        denies = first in english.NEGATIONS or last in english.NEGATIONS or "instead" in said
        sentence.hedged |= bool(said & hedges) or (denies and bool(sentence.orders))
        sentence.hedged |= first in english.QUESTIONS and not said & english.NEGATIONS
        sentence.hedged |= bool(english.PROVISO.search(" ".join(words) + " "))
        sentence.hedged |= words[:2] in (["i", "think"], ["i", "guess"]) and len(words) == 2
        sentence.chatty |= first not in english.PLEASANTRIES
        sentence.clouded |= named or bool(said & (english.NEGATIONS | english.MODALS))
        sentence.clouded |= any(word in self.shapes for word in words)
        fragment = len(words) <= 4 and not sentence.conditional
        sentence.introduces = not sentence.orders and (
            (fragment and (first in english.CONDITIONS or last in ("not", "never", "don't")))
            or (bool({first, last} & english.POINTERS) and (sentence.hedged or denies))
        )
        sentence.conditional |= first in english.CONDITIONS
        sentence.dangling = last in english.DANGLING

    def _past_speech(self, at: int, words: list[str]) -> int:
        """Skip what a colon or a quotation mark introduces: it may be anyone's words."""
        message = self.message
        if message.key(at) == QUOTE and message.text[message.tokens[at].start - 1].isspace():
            self.sentence.clouded = True
            return self._find(QUOTE, at + 1) + 1
        if message.key(at) != ":":
            return at
        if self.sentence.hedged or english.NEGATIONS.intersection(words):
            self.sentence.hedged = True
            return self.end
        if english.HEADINGS.intersection(words) and not self.sentence.clouded:
            return at
        if self.sentence.clouded and message.key(at + 1) == "\n":
            return self.end
        return self._find("\n", at)

    def _find(self, key: str, start: int) -> int:
        return next((at for at in range(start, self.end) if self.message.keys[at] == key), self.end)


def _is_denied(order: Reading, verbs: set[str], targets: set[int]) -> bool:
    """A later "don't kill Bob" takes back KILL Bob, and leaves KILL Ann."""
    if order.verb not in verbs:
        return False
    return not targets or not isinstance(order, Command) or bool(targets & set(order.players))
