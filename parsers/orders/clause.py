"""Reads one order, from its verb to the end of its clause."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from parsers.orders import english
from parsers.orders.forms import CARD, PLAYER, TEXT, Ambiguous, Command, Malformed, Reading, Shape
from parsers.orders.message import MAX_LOOSE_NAME, Fit, Mention, Message
from parsers.orders.tokens import PAUSES, QUOTE, STOPS

_PUNCTUATION = PAUSES | {QUOTE}
_MAX_ECHO = 40


@dataclass(frozen=True, slots=True)
class Clause:
    """What a clause was read as, and the token at which it ends."""

    reading: Reading
    end: int


@dataclass(frozen=True, slots=True)
class _Parse:
    shape: Shape
    at: int
    players: tuple[Mention, ...] = ()
    cards: tuple[str, ...] = ()
    text: str = ""


class Verb:
    """A verb as it stands in a message, and the shapes that open with it."""

    def __init__(self, message: Message, start: int, shapes: Sequence[Shape]) -> None:
        self.message, self.start, self.shapes = message, start, shapes
        self.end = start + len(shapes[0].opening)
        self.name = shapes[0].form.verb
        self.marked = message.is_marked(start, self.end)
        self.takes_text = any(TEXT in shape.parts for shape in shapes)
        self.is_free_text = any(shape.is_free_text for shape in shapes)
        self.is_bare = all(shape.is_bare for shape in shapes)

    def read(self) -> Clause | None:
        """None when the verb is only a word of some sentence."""
        parses = [p for s in self.shapes for p in self._parses(_Parse(s, self.end), s.parts)]
        whole = [
            ((end, -sum(player.fit for player in parse.players), parse.at), parse)
            for parse in parses
            if (end := self._clause_end(parse.at)) is not None
        ]
        if not whole:
            return self._failure()
        best = max(rank for rank, _ in whole)
        rivals = [parse for rank, parse in whole if rank == best]
        end = best[0]
        if self._goes_on(end):
            return self.misshapen()
        return Clause(self._agreed(rivals), end)

    def misshapen(self) -> Clause:
        usages = dict.fromkeys(shape.form.usage for shape in self.shapes)
        return Clause(Malformed(self.name, f"write it as {' or '.join(usages)}"), self.end)

    def _parses(self, parse: _Parse, parts: tuple[str, ...]) -> Iterator[_Parse]:
        if not parts:
            yield parse
            return
        steps = {PLAYER: self._player, CARD: self._card, TEXT: self._text}
        for step in steps[parts[0]](parse) if parts[0] in steps else self._keyword(parse, parts[0]):
            yield from self._parses(step, parts[1:])

    def _name_starts(self, at: int) -> range:
        """A name can itself begin with what is otherwise skipped."""
        message = self.message
        end = message.skip(at, _PUNCTUATION - {","})
        if message.key(at) == ":":
            end = message.skip(end, frozenset({"\n", "-"}))
        if at == self.end:
            end = message.skip(end, english.PREPOSITIONS.get(self.name.casefold(), frozenset()))
        return range(at, end + 1)

    def _player(self, parse: _Parse) -> Iterator[_Parse]:
        for start in self._name_starts(parse.at):
            for mention in self.message.players_at(start):
                if mention.fit < Fit.FAR or self._may_be_name(mention.text):
                    yield replace(parse, at=mention.end, players=(*parse.players, mention))

    def _may_be_name(self, unknown: str) -> bool:
        plain = not self.marked and self.message.key(self.end) != ":" and unknown.islower()
        return not plain or self.message.key(self.start) not in english.EVERYDAY

    def _card(self, parse: _Parse) -> Iterator[_Parse]:
        start = self.message.skip(parse.at, _PUNCTUATION | {"a", "an", "the"})
        for end, cards in self.message.cards_at(start):
            yield replace(parse, at=end, cards=tuple(cards))

    def _text(self, parse: _Parse) -> Iterator[_Parse]:
        message = self.message
        set_off = self.marked or message.key(parse.at) in (":", QUOTE)
        if (set_off or not parse.players) and (text := message.rest(parse.at)):
            yield replace(parse, at=len(message.keys), text=text)

    def _keyword(self, parse: _Parse, keyword: str) -> Iterator[_Parse]:
        skipped = _PUNCTUATION | english.BEFORE_KEYWORD
        if not any(self.message.names_at(self.message.skip(parse.at, skipped | STOPS))):
            skipped |= STOPS - {"?"}
        spellings = {"and", "with", ","} if keyword == "AND" else {keyword.casefold()}
        for at in range(parse.at, self.message.skip(parse.at, skipped) + 1):
            if self.message.key(at) in spellings:
                yield replace(parse, at=at + 1)

    def _clause_end(self, at: int) -> int | None:
        """Past "tonight" and "please", if the clause ends there."""
        message = self.message
        at = message.skip(at, frozenset({QUOTE}))
        for _ in range(3):
            if trailer := english.TRAILER.match(message.phrase(at, at + 3)):
                at += trailer[0].count(" ")
        key = message.key(at)
        if key == ":":
            return None
        ends = english.JOINERS | english.THANKS | (english.REASONS - {"as"})
        return at if key in ends or not message.is_word(at) else None

    def _goes_on(self, at: int) -> bool:
        """A second target or an unfinished part follows: "kill Ann and Bob", "kill Ann, by Zed"."""
        message = self.message
        after = message.skip(at, _PUNCTUATION | english.BEFORE_KEYWORD)
        if any(message.key(after).upper() in shape.keywords for shape in self.shapes):
            return True
        if self.is_bare or message.key(at) not in (",", "and"):
            return False
        return any(
            mention.match.seats and self._clause_end(mention.end) is not None
            for mention in message.players_at(message.skip(at, frozenset({",", "and"})))
            if mention.fit < Fit.FAR
        )

    def _agreed(self, rivals: list[_Parse]) -> Reading:
        readings = list(dict.fromkeys(map(self._reading, rivals)))
        if len(readings) == 1:
            return readings[0]
        seats = {seat for parse in rivals for name in parse.players for seat in name.match.seats}
        typed = self.message.typed(self.end, rivals[0].at)[:_MAX_ECHO]
        return Ambiguous(self.name, typed, tuple(sorted(seats)))

    def _reading(self, parse: _Parse) -> Reading:
        verb = parse.shape.form.verb
        for player in parse.players:
            if not player.match.seats:
                return Malformed(verb, f'"{player.text[:_MAX_ECHO]}" is not a player')
            if not player.match.sure:
                return Ambiguous(verb, player.text[:_MAX_ECHO], player.match.seats)
        if len(parse.cards) > 1:
            return Malformed(verb, f"say which card: {' or '.join(parse.cards)}")
        seats = tuple(player.match.seats[0] for player in parse.players)
        return Command(verb, seats, parse.shape.keywords, next(iter(parse.cards), None), parse.text)

    def _failure(self) -> Clause | None:
        message = self.message
        emphatic = self.marked or (message.key(self.end) == ":" and not self.is_bare)
        if self.is_bare:
            return self.misshapen() if emphatic else None
        start = self._name_starts(self.end)[-1]
        if not message.is_word(start):
            return self.misshapen()
        if mentions := [m for m in message.players_at(start) if m.fit < Fit.FAR]:
            return self.misshapen() if emphatic or self._half_written(mentions) else None
        for end in range(start + 1, start + MAX_LOOSE_NAME):
            word = message.key(end - 1)
            if word in english.COMMON or word.endswith("'s") or not message.is_word(end - 1):
                break
            if self._clause_end(end) is not None or message.key(end) == ":":
                typed = message.typed(start, end)[:_MAX_ECHO]
                unknown = Malformed(self.name, f'no player is called "{typed}"')
                return Clause(unknown, end) if self._may_be_name(typed) else None
        return self.misshapen() if emphatic else None

    def _half_written(self, mentions: list[Mention]) -> bool:
        parts = {part for shape in self.shapes for part in shape.parts}
        return any(
            self._clause_end(mention.end) is not None
            or self.message.key(mention.end).upper() in parts | {":"}
            for mention in mentions
        )
