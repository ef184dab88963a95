"""Weighs the clauses that are no orders: they may cast doubt on one, or hint at one."""

from collections.abc import Sequence

from parsers.orders import cues
from parsers.orders.clauses import Clause
from parsers.orders.context import Context
from parsers.orders.drafts import MAX_OPTIONS, MAX_TALK, Draft, Wording, complete
from parsers.orders.english import Tag
from parsers.orders.message import Mention
from parsers.orders.parts import ParsedOrder, Unclear

MAX_BYSTANDERS = 4
"""A message that names more players than this is a list, and an order in it may be one entry."""
_OPENS_OWN_ACTION = (Tag.ACTION, Tag.HEDGE, Tag.PICK, Tag.THE)


class Talk:
    """What a message says besides its orders. Nothing in it gives an order, only a question."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.length = 0
        """How many words were in clauses that the reader made nothing of."""
        self._hint: Draft | None = None
        self._candidates: list[Mention] = []
        """The first few players whom it names, and who may be targets."""
        self._last_named_in: dict[int, int] = {}
        """The last sentence that names each seat."""
        self._corrects = False

    def note_names(self, clause: Clause, sentence: int) -> None:
        """Note whom a clause names, whether it is talk or an order."""
        self._last_named_in |= {seat: sentence for name in clause.names for seat in name.seats}

    def weigh(
        self, clause: Clause, hint: Draft, drafts: Sequence[Draft], *, corrects: bool
    ) -> None:
        """Take a clause of talk. `hint` holds its names, its night and its sentence."""
        last = drafts[-1] if drafts else None
        if last and last.targets and last.sentence >= hint.sentence - 1 and not hint.night:
            self._doubt_target(last, clause, hint, corrects=corrects)
            self._doubt_performer(last, clause)
        if not clause.has(Tag.NOT, Tag.CANCEL) and not hint.night:
            self._candidates += hint.targets[: MAX_OPTIONS - len(self._candidates)]
        self._corrects |= corrects or clause.has(Tag.CHANGE)
        if self._hint is None and not clause.has(Tag.NOT, Tag.PAST):
            hint.wording = Wording.PLAIN
            if self._has_own_verb(clause, hint) or self._has_unknown_verb(clause, hint, drafts):
                self._hint = hint

    def buries(self, draft: Draft, sentences: int) -> bool:
        """Return whether an order has more talk round it than its wording can bear."""
        stands_out = draft.is_marked or not 1 < draft.sentence < sentences - 1
        wording = draft.wording if stands_out else Wording(max(Wording.FAINT, draft.wording - 1))
        others = [at for seat, at in self._last_named_in.items() if seat not in draft.seats]
        in_list = len(others) > MAX_BYSTANDERS and max(others) > draft.sentence
        is_entry = in_list and (wording < Wording.PLAIN or min(others) < draft.sentence)
        return is_entry or self.length > MAX_TALK[wording]

    def hints(self) -> list[Draft]:
        """Return the order that the talk hints at, if there is one, to be asked about."""
        if self._hint and self._hint.lacks_target:
            self._hint.targets = self._candidates
        return [self._hint] if self._hint else []

    def guess(self, *, withdrawn: bool) -> ParsedOrder | Unclear | None:
        """Ask about the players named, at night, if a target or a performer seems to be wanted."""
        context = self._context
        if not context.is_night or (context.standing and not (self._corrects or withdrawn)):
            return None
        targeted = {seat for order in context.standing for seat in order.players}
        living = {seat for seat, slot in context.roster.slots.items() if slot.alive} - targeted
        names = [name for name in self._candidates if living.intersection(name.seats[:1])]
        if not names:
            # Any words at all may mean an only action that takes no target, such as a commute.
            silent = context.standing or not self.length
            return None if silent else complete(Draft(sure=False), context)
        if context.standing and all(name.seats[0] in context.teammates for name in names):
            return complete(Draft(performer=names[0], sure=False), context)
        return complete(Draft(targets=names, sure=False), context)

    def _doubt_target(self, last: Draft, clause: Clause, hint: Draft, *, corrects: bool) -> None:
        if clause.joined_by(Tag.AND) and clause.opening == Tag.NAME and not last.interrupted:
            # "Get Ann and Bob prodded"
            last.sure &= last.wording == Wording.PLAIN
        if corrects and hint.seats - last.seats and not clause.joined_by(Tag.BECAUSE):
            last.sure, last.targets = False, [*last.targets, *hint.targets][:MAX_OPTIONS]
        elif corrects and clause.has(Tag.NOT, Tag.CANCEL):
            last.sure = False

    def _doubt_performer(self, last: Draft, clause: Clause) -> None:
        """Ask whether a teammate who is named after a kill is to perform it."""
        context = self._context
        if last.performer or not last.may_be_delegated(context):
            return
        mates = [name for name in clause.names if set(name.seats) & set(context.teammates)]
        aside = clause.has(Tag.NOT, Tag.PAST, Tag.HEDGE) or clause.keys & cues.UNINVOLVED
        is_subject = clause.opening in (Tag.NAME, Tag.WANT) and not aside
        sends = is_subject or clause.has(Tag.DO, Tag.BY, Tag.GOES) or clause.joined_by(Tag.AND)
        if (mates and sends) or clause.opening == Tag.BY or clause.keys & cues.PERFORMING:
            last.sure, last.performer = False, next(iter(mates), None)

    def _has_own_verb(self, clause: Clause, hint: Draft) -> bool:
        """Give the hint the sender's action that a clause speaks of, if it may be an order."""
        actions = (word.action for word in clause.words if word.tag == Tag.ACTION)
        held = next((action for action in actions if action and action.held), None)
        if held is None:
            return False
        hint.ranks = held.ranks
        if hint.targets[1:] and set(hint.targets[0].seats) & set(self._context.teammates):
            hint.performer, *hint.targets = hint.targets
            return hint.may_be_delegated(self._context)
        commands = clause.opening == Tag.ACTION and held.formal
        is_own = clause.is_first_person or clause.opening in _OPENS_OWN_ACTION
        return commands or (is_own and not hint.lacks_target)

    def _has_unknown_verb(self, clause: Clause, hint: Draft, drafts: Sequence[Draft]) -> bool:
        """Give the hint the unused actions, for "block Ann and off Bob" or "go for the bird"."""
        if hint.ranks:
            return False
        given = {form for draft in drafts[-MAX_OPTIONS:] for form in draft.forms}
        hint.ranks = {form: 0 for form in self._context.forms if form.implied and form not in given}
        if given:
            return bool(hint.ranks) and [word.tag for word in clause.words[1:]] == [Tag.NAME]
        return self._corrects and clause.opening == Tag.PICK and not hint.targets
