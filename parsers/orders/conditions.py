"""Reads what "if", "or" and "otherwise" do to the order before them."""

from collections.abc import Sequence
from itertools import pairwise

from parsers.orders import cues
from parsers.orders.clauses import Clause
from parsers.orders.drafts import Draft
from parsers.orders.english import Tag
from parsers.orders.vocabulary import shared_ranks

OPENERS = (Tag.IF, Tag.OR, Tag.ELSE)
_MAX_BARE_CONDITION = 6


def read_fallbacks(clauses: Sequence[Clause], order: Draft) -> list[int]:
    """Return the second choices in the rest of a sentence, as in "or Bob, if Ann is dead".

    The only condition that the bot can follow is that the first target cannot be targeted.
    """
    if len(order.targets) != 1 or clauses[0].opening not in OPENERS:
        return []
    conditions = [clause for clause in clauses if clause.has(Tag.IF)]
    is_second_choice = any(clause.has(Tag.ELSE) for clause in clauses)
    unavailable = all(c.keys & cues.UNAVAILABLE and not c.keys & cues.SIDES for c in conditions)
    if not (unavailable and (conditions or is_second_choice)):
        return []
    words = [word for clause in clauses for word in clause.words]
    verbs = [word.action.ranks for word in words if word.action and word.tag == Tag.ACTION]
    if order.ranks and not all(shared_ranks(order.ranks, ranks) for ranks in verbs):
        return []
    taken = order.seats | set(order.fallbacks)
    # In "if Bob is dead", Bob is no choice.
    after_if = (word.mention for before, word in pairwise(words) if before.tag == Tag.IF)
    subjects = {seat for name in after_if if name for seat in name.seats}
    names = [name for clause in clauses for name in clause.names]
    others = [name.seats[0] for name in names if name.sure and name.seats[0] not in taken]
    return [] if subjects - taken or (conditions and others[1:]) else others


def is_afterthought(clause: Clause, sentence: Sequence[Clause]) -> bool:
    """Return whether a clause that opens with "if" or "or" qualifies the order before it.

    "Unless she claims." does. "If that is not allowed, let me know." is a sentence of its own.
    """
    opener = clause.words[0]
    restricts = opener.tag != Tag.IF or opener.key in cues.EXCEPTING
    if clause.joined_by(Tag.BECAUSE) or (clause.joined_by(Tag.AND) and not restricts):
        return False
    if clause is not sentence[0] or restricts:
        return True
    return not sentence[1:] and len(clause.words) <= _MAX_BARE_CONDITION
