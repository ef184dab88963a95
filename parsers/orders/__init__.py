"""Reads the orders in a private message.

A misread order kills the wrong player, and an unread one costs a second message. So a clause is
an order only when every word of it is accounted for, and nothing around it takes it back.
"""

from parsers.orders.forms import Ambiguous, Command, Form, Malformed, Reading
from parsers.orders.reader import MAX_MESSAGE, MAX_ORDERS, read_orders

__all__ = [
    "MAX_MESSAGE",
    "MAX_ORDERS",
    "Ambiguous",
    "Command",
    "Form",
    "Malformed",
    "Reading",
    "read_orders",
]
