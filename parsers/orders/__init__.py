"""Reads a player's message in its context: the orders in it, and whatever else it asks for.

A wrong order is far worse than a question. So a clause is an order only when the grammar accounts
for its words and nothing round it takes it back; anything less certain comes out as `Unclear`.

A message passes through `tokens`, `tagger` (words into classes), `clauses`, `grammar` (what one
clause says), `reader` (what the clauses do to each other) and `drafts` (what the context adds).
"""

from parsers.orders.context import Context, Form
from parsers.orders.parts import (
    Comment,
    ParsedOrder,
    Part,
    Request,
    Unchanged,
    Unclear,
    Withdrawal,
)
from parsers.orders.reader import MAX_MESSAGE, MAX_ORDERS, read_message

__all__ = [
    "MAX_MESSAGE",
    "MAX_ORDERS",
    "Comment",
    "Context",
    "Form",
    "ParsedOrder",
    "Part",
    "Request",
    "Unchanged",
    "Unclear",
    "Withdrawal",
    "read_message",
]
