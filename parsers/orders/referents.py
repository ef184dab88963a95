"""Works out whom "myself", "him" and "the latter" mean."""

from parsers.orders import cues
from parsers.orders.clauses import Clause
from parsers.orders.context import Context
from parsers.orders.english import Tag
from parsers.orders.message import Mention
from parsers.orders.tagger import Word

_MAX_REMEMBERED = 3


class Referents:
    """Remembers the players of the last sentence that named any, or else of the bot's question."""

    def __init__(self, context: Context) -> None:
        self._context = context
        offered = dict.fromkeys(option.players for option in context.asked if option.players)
        self.named = [Mention(0, "", seats, sure=len(seats) == 1) for seats in offered]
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
        for key in word.key.split():
            if key in cues.POSITIONS and len(self.named) == 2:
                return self.named[cues.POSITIONS[key]]
        recent = replaced or self.named
        named = [seat for mention in recent for seat in mention.seats]
        standing = [seat for order in context.standing for seat in order.players]
        seats = tuple(dict.fromkeys(named or standing))
        sure = len(seats) == 1 and all(mention.sure for mention in recent)
        return Mention(word.end, word.key, seats, sure)
