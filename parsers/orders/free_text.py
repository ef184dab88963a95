"""Finds an order that takes the rest of the message as its text, such as CHAT or a last will.

Nothing in that text is the sender's own order, so it is cut off before anything else is read.
"""

from collections.abc import Sequence
from itertools import takewhile

from parsers.orders.context import Context, Form
from parsers.orders.english import Tag
from parsers.orders.message import Message
from parsers.orders.parts import Comment, ParsedOrder, Part, Unclear
from parsers.orders.tagger import Word
from parsers.orders.tokens import PUNCTUATION, STOPS
from parsers.orders.vocabulary import best_forms

_MAX_LEAD_IN = 8
_GREETING = {Tag.BREAK, Tag.FILLER, Tag.PLEASE, Tag.MY, Tag.AND, Tag.SO, Tag.OOPS}
_LEAD_IN = _GREETING | {Tag.ME, Tag.AM, Tag.WILL, Tag.NIGHT, Tag.THING, Tag.PICK, Tag.IS, Tag.TO}
# "Chat with you later" and "Report back soon" are not addressed to the bot.
_SMALL_TALK = {"with", "later", "soon", "back", "to", "about", "is", "was"}


def cut_free_text(
    message: Message, words: list[Word], context: Context
) -> tuple[list[Word], Part | None]:
    """Return the words before the first order that takes text, and that order."""
    verbs = {form.verb.casefold(): form for form in context.forms if form.pattern == "{text}"}
    for at, word in enumerate(words):
        form = best_forms(word.action.ranks)[0] if word.action else verbs.get(word.key)
        if form is None or "{text}" not in form.pattern or word.tag in (Tag.DONE, Tag.NAME):
            continue
        lead_in = _lead_in(words, at)
        if form.arity:
            part = _to_player(message, form, word, lead_in, words[at + 1 : at + 3])
        else:
            part = _plain(message, form, word, lead_in)
        if part:
            return words[: at - len(lead_in)], part
    return words, None


def _lead_in(words: list[Word], at: int) -> list[Word]:
    """Return the words of a clause before its verb. For "will", return those of its sentence."""
    ends = STOPS if words[at].tag == Tag.WILL else PUNCTUATION
    recent = reversed(words[max(0, at - _MAX_LEAD_IN) : at])
    return list(takewhile(lambda word: word.key not in ends, recent))


def _plain(message: Message, form: Form, verb: Word, lead_in: Sequence[Word]) -> Part | None:
    """Read a verb that its text follows at once."""
    tags, following = {word.tag for word in lead_in}, message.key(verb.end)
    marked = message.is_marked(verb.start, verb.end)
    is_english = verb.tag == Tag.WILL
    if not tags <= (_LEAD_IN if marked and not is_english else _GREETING):
        stray = following == ":" or (marked and not (is_english and Tag.ME in tags))
        return Comment(message.text, for_moderator=True) if stray else None
    if is_english and following != ":":
        sentence = next(iter(message.text[message.tokens[verb.start].start :][:200].splitlines()))
        if marked and sentence.isupper() and sentence.endswith("?"):
            return None
        if not marked:
            forgot_capitals = following == "i" and "?" not in sentence
            return _needs_text(form) if forgot_capitals else None
    elif not marked and following in _SMALL_TALK:
        return None
    text = _rest(message, verb.end)
    return ParsedOrder(form.verb, text=text) if text else _needs_text(form)


def _to_player(
    message: Message, form: Form, verb: Word, lead_in: Sequence[Word], after: Sequence[Word]
) -> Part | None:
    """Read "CALL Ann: text"."""
    target = next((word for word in after if word.tag not in (Tag.TO, Tag.BREAK)), None)
    marked = message.is_marked(verb.start, verb.end)
    set_off = target is not None and message.key(target.end) in (":", '"')
    marked &= bool(verb.action and not verb.action.ending)
    if not {word.tag for word in lead_in} <= _LEAD_IN:
        return Comment(message.text, for_moderator=True) if marked or set_off else None
    if not (marked or set_off or (target and target.mention)):
        return None
    if target and target.mention and target.mention.sure and (marked or set_off):
        text = _rest(message, target.end)
        return (
            ParsedOrder(form.verb, target.mention.seats, text=text) if text else _needs_text(form)
        )
    return _needs_text(form)


def _needs_text(form: Form) -> Unclear:
    if form.arity and form.held:
        # As an option, it is an open question about a night action.
        return Unclear((ParsedOrder(form.verb),))
    name = " name:" if form.arity else ""
    return Unclear((), f"write it as {form.verb}{name} and then your text")


def _rest(message: Message, at: int) -> str:
    """Return the message from a token on, less a colon or a dash that sets it off."""
    at += message.key(at) in (":", ",", "-")
    return message.text[message.tokens[at - 1].end :].strip()
