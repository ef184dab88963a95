"""Reads a player's message in its context: the orders in it, and whatever else it asks for.

A wrong order is far worse than a question. So a clause is an order only when the grammar accounts
for its words and nothing round it takes it back; anything less certain comes out as `Unclear`.

`read_message` takes the text and a `Context`, and returns `parts`. Here is a Doctor's
"Sorry, make it Bob instead of Ann." on its way through the modules:

1. `tokens` and `message` cut the text into tokens, drop what is quoted, and find the names.
2. `tagger` gives each word a class from `english` or, for an action, from `vocabulary`:
   OOPS BREAK CHANGE NAME OLD NAME. `free_text` then cuts off a CHAT or a will.
3. `clauses` splits it at the comma.
4. `grammar` matches each clause against `rules`. The second is an order with no verb, for Bob.
   A clause that is no order may be one of the `requests`, such as "confirm".
5. `reader` weighs each clause where it stands. `scope` carries a doubt or a night's label on to
   later clauses, `conditions` reads "if" and "or", and `referents` reads "him".
6. `changes` collects the orders as `drafts`, and lets later clauses correct them. `withdrawals`
   collects the passes and cancellations, and `talk` weighs what is left over.
7. `drafts.complete` takes the verb from the order that stands on Ann, and gives PROTECT Bob.

To teach it a word, add the word to its class in `english`, or to the ability that it means. `cues`
has the few words that a rule looks for by name.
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
