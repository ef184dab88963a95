"""Tracks what earlier clauses impose on later ones: a doubt, a question or a night's label."""

from dataclasses import dataclass

from parsers.orders import cues
from parsers.orders.clauses import Clause
from parsers.orders.english import Tag
from parsers.orders.requests import is_about_absence, opens_question

VAGUE = 0
"""Stands for a night that is past, or that is named only as "later"."""


@dataclass(slots=True)
class Scope:
    """What holds for the rest of one sentence."""

    tonight: int
    night: int | None = None
    """The night of a label such as "N2:"."""
    doubtful: bool = False
    """There was a hedge, a condition or hearsay, so an order is only asked about."""
    asking: bool = False
    """This is a question about the rules, so an order is not even asked about."""
    chatty: bool = False
    """There was talk, so an everyday word by itself is more talk."""
    continues: bool = False
    """The last clause spoke of somebody's actions, and a bare verb may only carry it on."""
    corrects: bool = False
    """The sender has just said "actually" or "wait"."""

    def enter(self, clause: Clause, *, is_talk: bool) -> None:
        """Take in the start of a clause."""
        if clause.joined_by(Tag.SO) and "?" not in clause.closer:
            self.doubtful = self.asking = self.continues = self.chatty = False
            self.night = self.night if clause.follows("so") else None
        if clause.is_first_person:
            self.continues = self.chatty = False
        markers = (Tag.OOPS, Tag.CHANGE)
        self.corrects |= clause.opening in markers or (not is_talk and clause.has(*markers))
        if clause.opening == Tag.CAN and not is_talk:
            self.doubtful |= not _is_polite_request(clause)
        elif opens_question(clause):
            self.asking = True
        self.doubtful |= clause.has(Tag.IF, Tag.OR, Tag.ELSE) and not is_about_absence(clause)

    def after_talk(self, clause: Clause) -> None:
        """Take in a clause that is no order."""
        speaks_of_action = clause.has(Tag.ACTION, Tag.DONE)
        may_go_on = clause.has(Tag.WILL, Tag.HEDGE, Tag.TO, Tag.PAST, Tag.NAME, Tag.THEM)
        self.continues = speaks_of_action and may_go_on and not clause.is_first_person
        self.chatty = True
        # "Maybe," and "Last night:"
        self.doubtful |= clause.is_only(Tag.HEDGE, Tag.PAST, Tag.NOT, Tag.AM, Tag.ME) and (
            clause.has(Tag.HEDGE) or not clause.has(Tag.ME)
        )
        if ":" in clause.closer:
            self.doubtful |= introduces_hearsay(clause)
        is_heading = clause.has(Tag.THING, Tag.LATER) or ":" in clause.closer
        if is_heading and not (clause.is_first_person or clause.has(Tag.NAME, Tag.ACTION)):
            self.label(clause)
        elif any(word.night > self.tonight and word.key != "tomorrow" for word in clause.words):
            # "If I miss night 2, check Ann" is no order for tonight.
            self.night = VAGUE

    def label(self, clause: Clause) -> None:
        """Let a clause such as "Night 2:" set the night of those that follow."""
        if clause.has(Tag.NIGHT, Tag.LATER):
            self.night = self.night_of(clause)

    def night_of(self, clause: Clause) -> int | None:
        """Return the later night that a clause is for, VAGUE, or None for tonight."""
        nights = {word.night for word in clause.words if word.tag == Tag.NIGHT}
        if clause.has(Tag.LATER) or len(nights) > 1:
            return VAGUE
        night = nights.pop() if nights else self.night
        if night is None or night == self.tonight:
            return None
        return night if night > self.tonight else VAGUE


def introduces_hearsay(clause: Clause) -> bool:
    """Return whether what a clause leads up to may be anything but the sender's own orders."""
    return clause.has(Tag.PAST, Tag.NOT, Tag.HEDGE, Tag.IF, Tag.NAME)


def _is_polite_request(clause: Clause) -> bool:
    """Tell "Could I track Ann, please?" from "Can I protect myself?"."""
    if clause.has(Tag.AGAIN, Tag.MYSELF, Tag.LATER):
        return False
    asks_leave = clause.says(cues.ASKING_LEAVE)
    polite = clause.has(Tag.PLEASE, Tag.CHANGE, Tag.NIGHT, Tag.CANCEL, Tag.WANT, Tag.PASS)
    return polite or not asks_leave
