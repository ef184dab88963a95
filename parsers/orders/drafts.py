"""Puts orders together from the pieces that clauses give, and completes them from the context."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from itertools import islice, product

from parsers.orders.context import Context, Form
from parsers.orders.message import Mention
from parsers.orders.parts import ParsedOrder, Unclear
from parsers.orders.vocabulary import Ranks, best_forms, shared_ranks

MAX_OPTIONS = 4
MAX_ECHO = 40
"""How many characters of a name that fits no player are repeated to the sender."""


class Wording(IntEnum):
    """How plainly an order is put."""

    FAINT = auto()
    """A bare name, or an everyday word such as "nothing"."""
    LOOSE = auto()
    """In slang, with no verb, or in a roundabout sentence."""
    PLAIN = auto()
    """A verb of the rules, and its targets."""


# The less plain an order, the fewer words of talk may stand round it before it is only asked about.
MAX_TALK = {Wording.FAINT: 12, Wording.LOOSE: 35, Wording.PLAIN: 250}


@dataclass(slots=True, eq=False)
class Draft:
    """An order as far as the message has given it."""

    ranks: Ranks = field(default_factory=dict)
    targets: list[Mention] = field(default_factory=list)
    performer: Mention | None = None
    cards: tuple[str, ...] = ()
    night: int | None = None
    fallbacks: list[int] = field(default_factory=list)
    replaced: set[int] = field(default_factory=set)
    """The players whom it says that it moves away from."""
    sure: bool = True
    wording: Wording = Wording.LOOSE
    is_change: bool = False
    """Whether it alters an earlier order, and so keeps whatever of that it does not mention."""
    corrects: bool = False
    """Whether it follows a word such as "actually"."""
    is_marked: bool = False
    """Whether its verb is in capitals, or it comes with "tonight", "please" or "so I'll"."""
    problem: str = ""
    sentence: int = 0
    interrupted: bool = False
    """Whether talk has followed it."""

    @property
    def forms(self) -> list[Form]:
        return best_forms(self.ranks)

    @property
    def seats(self) -> set[int]:
        return {seat for target in self.targets for seat in target.seats}

    @property
    def lacks_target(self) -> bool:
        return not self.targets and (not self.ranks or self.forms[0].arity > 0)

    @property
    def awaits_target(self) -> bool:
        return self.lacks_target and not self.interrupted

    def may_be_delegated(self, context: Context) -> bool:
        forms = self.forms or [form for form in context.forms if form.implied]
        return any(form.delegable for form in forms)

    def rivals(self, other: "Draft") -> bool:
        """Return whether both are for the same action on the same night."""
        same = not self.ranks or not other.ranks or bool(shared_ranks(self.ranks, other.ranks))
        return same and self.night == other.night

    def covers(self, other: "Draft") -> bool:
        """Return whether this withdrawal takes back an order from earlier in the message."""
        same = not self.ranks or not other.ranks or bool(set(other.forms) & set(self.ranks))
        named = not self.targets or bool(self.seats & other.seats)
        return same and named and self.night == other.night

    def speaks_of(self, order: ParsedOrder, context: Context) -> bool:
        """Return whether this withdrawal, or this "keep it", is about a standing order."""
        same = not self.ranks or context.form_of(order) in self.ranks
        return same and (not self.targets or bool(self.seats & set(order.players)))

    def reopen(self) -> None:
        """Drop the targets, since a correction is about to give others."""
        self.targets, self.problem, self.sure, self.is_change = [], "", True, True

    def absorb(self, other: "Draft") -> bool:
        """Add a later piece of the same order: "Target: Ann", then "Performed by: Bob"."""
        if not self.rivals(other) or (self.targets and other.targets) or self.problem:
            return False
        ranks = shared_ranks(self.ranks, other.ranks) or self.ranks or other.ranks
        takes_names = not ranks or any(form.arity for form in ranks)
        if self.sure != other.sure or (other.targets and not takes_names):
            return False
        self.ranks, self.targets = ranks, self.targets or other.targets
        self.performer, self.cards = other.performer or self.performer, self.cards or other.cards
        self.replaced |= other.replaced
        loosened = self.is_change and other.targets
        self.wording = max(
            Wording.LOOSE, other.wording, other.wording if loosened else self.wording
        )
        self.is_change |= other.is_change
        self.problem, self.sentence = other.problem, other.sentence
        return True


def draft_of(order: ParsedOrder, context: Context, *, sure: bool) -> Draft:
    """Return a draft that gives an earlier order again."""
    ranks = {form: 0 for form in context.forms if form.describes(order)}
    *targets, performer = (
        Mention(0, "", () if seat is None else (seat,), sure=True)
        for seat in (*order.players, order.by)
    )
    return Draft(ranks, targets, performer if performer.seats else None, sure=sure)


def complete(draft: Draft, context: Context) -> ParsedOrder | Unclear | None:
    """Return the draft's order, a question about it, or None if it was only talk."""
    if answer := _answer(draft, context):
        return answer
    forms = draft.forms or _implied_forms(draft, context)
    options = [order for form in forms for order in _orders(draft, form, context)][:MAX_OPTIONS]
    plain, held = draft.wording == Wording.PLAIN, any(form.held for form in forms)
    if not options or not (plain or held):
        return None
    problem = draft.problem or _problem(draft, forms)
    if not all(map(context.is_whole, options)):
        begun = plain or draft.is_change or problem or draft.targets or draft.performer
        return Unclear(tuple(options), problem) if begun else None
    named = all(name.sure for name in (*draft.targets, *filter(None, [draft.performer])))
    fits = not draft.targets or forms[0].takes(len(draft.targets))
    # A teammate who is named loosely is more likely to be the performer.
    friendly = not plain and forms[0].delegable and draft.seats & set(context.teammates)
    # The rules refuse another role's order, whichever of them is meant.
    single = len(options) == 1 or not held
    if draft.sure and named and fits and single and not (problem or friendly):
        return options[0]
    return Unclear(tuple(options), problem) if held else None


def _answer(draft: Draft, context: Context) -> ParsedOrder | None:
    """Return the one option of the bot's question that a bare name or a bare verb picks."""
    if (
        not draft.sure
        or draft.problem
        or draft.performer
        or bool(draft.ranks) == bool(draft.targets)
    ):
        return None
    picked = [
        option
        for option in context.asked
        if context.is_whole(option)
        and all(
            len(target.seats) == 1 and target.seats[0] in option.players for target in draft.targets
        )
        and (not draft.ranks or context.form_of(option) in draft.forms)
    ]
    return picked[0] if len(picked) == 1 and draft.night in (None, picked[0].night) else None


def _implied_forms(draft: Draft, context: Context) -> list[Form]:
    """Return the actions that a draft with no verb may mean, from the likeliest source."""
    if not context.addressed:
        return []
    usable = [form for form in context.forms if form.implied]
    if not (draft.targets or draft.performer or draft.problem):
        # "Use my ability"
        return usable if len(usable) == 1 and not usable[0].arity else []
    moved = [order for order in context.standing if draft.replaced & set(order.players)]
    standing = context.standing if draft.is_change or not draft.targets else ()
    earlier = (filter(None, map(context.form_of, o)) for o in (moved, context.asked, standing))
    is_own = draft.performer is None or draft.performer.seats == (context.sender,)
    needs_team = draft.performer is not None and not (is_own and draft.targets)
    for forms in (*earlier, usable):
        fitting = [f for f in dict.fromkeys(forms) if f.arity and (f.delegable or not needs_team)]
        if fitting:
            return [form for form in fitting if form.takes(len(draft.targets))] or fitting
    return []


def _orders(draft: Draft, form: Form, context: Context) -> Iterator[ParsedOrder]:
    """Yield each order that the draft may be, if it is for this form."""
    action = form.plain_verb or form.verb
    known = (*context.asked, *context.standing)
    earlier = next((order for order in known if context.action_of(order) == action), None)
    order = ParsedOrder(form.verb, keyword=form.keyword, night=draft.night)
    if earlier and (draft.is_change or not draft.ranks or draft.lacks_target):
        order = replace(order, by=earlier.by, card=earlier.card, night=draft.night or earlier.night)
        if not form.plain_verb:
            order = replace(order, verb=earlier.verb, keyword=earlier.keyword)
    if len(draft.cards) == 1 and "{card}" in form.pattern:
        order = replace(order, card=draft.cards[0])
    # "Have Bob do it" and "make it a ninja kill" keep the target.
    keeps_target = earlier and not draft.problem and (draft.performer or form.plain_verb)
    targets = _targets(draft, form) or [earlier.players if earlier and keeps_target else ()]
    performers = (draft.performer and draft.performer.seats) or (order.by,)
    for players, by in islice(product(targets, performers), MAX_OPTIONS):
        own = by == context.sender
        yield replace(order, players=players, by=None if own else by, fallbacks=(*draft.fallbacks,))


def _targets(draft: Draft, form: Form) -> list[tuple[int, ...]]:
    """Return each set of players that the draft's names may mean."""
    choices = [target.seats for target in draft.targets]
    if not choices:
        return []
    if form.takes(len(choices)):
        return list(islice(product(*choices), MAX_OPTIONS)) or [()]
    seats = dict.fromkeys(seat for candidates in choices for seat in candidates)
    return [(seat,) for seat in seats if form.arity == 1] or [()]


def _problem(draft: Draft, forms: Sequence[Form]) -> str:
    for target in (*draft.targets, *filter(None, [draft.performer])):
        if not target.seats and not target.sure and not target.text.islower():
            return f'"{target.text[:MAX_ECHO]}" is not a player'
    if len(draft.cards) > 1:
        return f"say which card: {' or '.join(draft.cards)}"
    if draft.targets and forms and not any(form.arity for form in forms):
        return f"{forms[0].verb} takes no name"
    return ""
