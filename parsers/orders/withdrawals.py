"""Collects what a message takes back: passes, cancellations and "don't"."""

from dataclasses import replace

from parsers.orders import cues
from parsers.orders.clauses import Clause
from parsers.orders.context import Context
from parsers.orders.drafts import MAX_TALK, Draft, Wording
from parsers.orders.english import Tag
from parsers.orders.parts import PASS, ParsedOrder, Part, Unclear, Withdrawal
from parsers.orders.vocabulary import Ranks

_AIMED_AT_ME = [Tag.ACTION, Tag.ME]


def is_pass(draft: Draft, clause: Clause) -> bool:
    """Return whether a clause says that the sender does nothing, as "no kill" and "holster" do."""
    if draft.targets or not clause.has(Tag.NOT):
        return clause.has(Tag.PASS) and not draft.targets
    if "have" in clause.keys:
        return False
    if clause.has(Tag.IS, Tag.PASS) or [word.tag for word in clause.words[-2:]] == _AIMED_AT_ME:
        return False
    return bool(draft.ranks or clause.keys & cues.ACTING)


def _wording(clause: Clause) -> Wording:
    """Return how plainly a clause withdraws: from "PASS" down to "nothing"."""
    if clause.keys & {"pass", "cancel"} and not clause.has(Tag.OTHER, Tag.WANT):
        return Wording.PLAIN
    has_verb = any(word.action and word.action.formal for word in clause.words)
    is_clear = has_verb or clause.keys & cues.PASSING or clause.has(Tag.CANCEL, Tag.NIGHT)
    return Wording.LOOSE if is_clear or clause.keys & cues.POWERS else Wording.FAINT


class Withdrawals:
    """The standing orders that a message withdraws, and the nights on which it passes."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._orders: dict[ParsedOrder, None] = {}
        self._abandoned: list[ParsedOrder] = []
        self._passes: set[int | None] = set()
        self._doubtful = False
        """Whether something may have been a pass, or a cancellation."""
        self._wording = Wording.FAINT
        self._sentences: list[int] = []
        """The sentence of each clause that withdraws."""
        self._conditional = False
        self.may_lead_on = False
        """Whether something was withdrawn in words that another choice may follow."""

    def clear(self) -> None:
        self._orders, self._passes = {}, set()

    def add(self, draft: Draft, clause: Clause) -> bool:
        """Take a clause that withdraws or passes, and return whether it applied to anything."""
        passes = is_pass(draft, clause)
        standing = [] if draft.night else self._spoken_of(draft, clause)
        if not draft.sure or self._is_vague(draft, clause, standing):
            may_pass = passes and bool(clause.keys & cues.PASSING)
            self._doubtful |= (may_pass or bool(standing)) and not draft.night
            return False
        self._orders |= dict.fromkeys(standing)
        if passes or draft.night:
            self._passes.add(draft.night)
        self._wording = max(self._wording, _wording(clause))
        self._sentences.append(draft.sentence)
        self.may_lead_on |= not passes or clause.has(Tag.DO)
        return bool(standing or passes or draft.night)

    def abandon(self, ranks: Ranks) -> None:
        """Take "instead of blocking", which withdraws the block if another order is given."""
        standing = self._context.standing
        self._abandoned += [order for order in standing if self._context.form_of(order) in ranks]

    def doubt(self, sentence: int) -> None:
        """Take a condition, which holds back a withdrawal that only its sentence makes."""
        self._conditional |= self._sentences == [sentence]

    def parts(self, orders: list[ParsedOrder], talk: int) -> list[Part]:
        """Return what to do before the message's own orders, which replace what they can."""
        if not orders and (self._conditional or talk > MAX_TALK[self._wording]):
            return []
        action_of = self._context.action_of
        tonight = {action_of(order) for order in orders if order.night is None}
        named = dict.fromkeys([*self._orders, *(self._abandoned if tonight else ())])
        withdrawn = [order for order in named if action_of(order) not in tonight]
        later: list[Part] = [replace(PASS, night=n) for n in sorted(filter(None, self._passes))]
        is_all = len(withdrawn) == len(self._context.standing)
        if is_all and not tonight and (withdrawn or None in self._passes):
            return [PASS, *later]
        return [*map(Withdrawal, withdrawn), *later]

    def question(self) -> Unclear | None:
        return Unclear((PASS,)) if self._doubtful or self._orders or self._passes else None

    def _spoken_of(self, draft: Draft, clause: Clause) -> list[ParsedOrder]:
        context = self._context
        standing = [order for order in context.standing if draft.speaks_of(order, context)]
        if draft.ranks or draft.targets or not clause.keys & cues.POWERS:
            return standing
        # "No powers" leaves the team's kill.
        return [
            o for o in standing if not any(f.delegable and f.describes(o) for f in context.forms)
        ]

    def _is_vague(self, draft: Draft, clause: Clause, standing: list[ParsedOrder]) -> bool:
        """Return whether it is unclear which standing orders are meant, if any are."""
        if draft.ranks or draft.targets or clause.keys & (cues.EVERYTHING | cues.POWERS):
            return False
        passes = is_pass(draft, clause)
        if standing[1:]:
            return not (passes and "action" in clause.keys)
        return not (passes or clause.keys & cues.CANCELLING or clause.has(Tag.THING))
