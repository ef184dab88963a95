"""Works out whom "myself", "him" and "the latter" mean."""

from parsers.orders.clauses import Clause
from parsers.orders.context import Context
from parsers.orders.english import Tag
from parsers.orders.message import Mention
from parsers.orders.tagger import Word

_MAX_REMEMBERED = 3


class Referents:
    """Remembers the players of the last sentence that named any."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.named: list[Mention] = []
        self._sentence = 0

    def note(self, clause: Clause, sentence: int) -> None:
        if clause.names:
            earlier = self.named[-_MAX_REMEMBERED:] if sentence == self._sentence else []
            self.named, self._sentence = [*earlier, *clause.names], sentence

    def resolve(self, word: Word, replaced: list[Mention]) -> Mention:
        """Return whom a word means. With nobody named, a pronoun means the standing target."""
        context = self._context
        if word.mention:
            return word.mention
        if word.tag != Tag.THEM:
            own = () if context.sender is None else (context.sender,)
            return Mention(word.end, word.key, own, sure=True)
        if word.key in ("the former", "the latter") and self.named[1:]:
            return self.named[-1 if word.key == "the latter" else -2]
        recent = replaced or self.named
        named = [seat for mention in recent for seat in mention.seats]
        standing = [seat for order in context.standing for seat in order.players]
        seats = tuple(dict.fromkeys(named or standing))
        sure = len(seats) == 1 and all(mention.sure for mention in recent)
        return Mention(word.end, word.key, seats, sure)
