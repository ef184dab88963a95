"""Collects what a message changes: the orders that it gives, corrects, withdraws and keeps."""

from itertools import pairwise

from parsers.orders import english
from parsers.orders.clauses import Clause
from parsers.orders.context import Context, best_forms, shared_ranks
from parsers.orders.drafts import MAX_BYSTANDERS, MAX_OPTIONS, MAX_TALK, Draft, Wording, complete
from parsers.orders.english import Tag
from parsers.orders.message import Mention
from parsers.orders.parts import ParsedOrder, Part, Unchanged, Unclear
from parsers.orders.scope import VAGUE
from parsers.orders.withdrawals import Withdrawals, is_pass

# Only the last few drafts are looked at again, which keeps the reading of a long message linear.
_RECENT = 8
_OPENS_OWN_ACTION = (Tag.ACTION, Tag.HEDGE, Tag.PICK, Tag.THE)


class Changes:
    """The changes so far. A later clause may correct, doubt or take back an earlier one."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.drafts: list[Draft] = []
        self.sentence = 0
        """The number of the sentence that is being read."""
        self.count = 0
        """How many orders the message has given."""
        self._withdrawals = Withdrawals(context)
        self._hints: list[Draft] = []
        """What talk only hints at, to be asked about if the message gives no order."""
        self._named: list[Mention] = []
        self._last_named_in: dict[int, int] = {}
        """The last sentence that names each seat."""
        self._keeps = self._corrects = False

    @property
    def last(self) -> Draft | None:
        return self.drafts[-1] if self.drafts else None

    def note_names(self, clause: Clause) -> None:
        self._last_named_in |= {seat: self.sentence for name in clause.names for seat in name.seats}

    def add(self, draft: Draft, clause: Clause) -> None:
        """Add an order, or a piece of one."""
        draft.sentence = self.sentence
        if draft.night == VAGUE:
            draft.sure, draft.night = False, None
        self._split_old_from_new(draft, clause)
        if (last := self.last) and self._follow_on(last, draft, clause):
            return
        recent = self.drafts[-_RECENT:]
        if draft.is_change and draft.sure and draft.targets:
            for earlier in [one for one in recent if one.targets and one.rivals(draft)][-1:]:
                earlier.reopen()
        if not any(
            one.absorb(draft) for one in reversed(recent[-2:]) if self._may_join(one, draft)
        ):
            self.drafts.append(draft)
            self.count += draft.sure and draft.wording == Wording.PLAIN and not draft.lacks_target

    def _follow_on(self, last: Draft, draft: Draft, clause: Clause) -> bool:
        """Let an order borrow from the one before it. Return whether it only adds a target."""
        together = last.sentence == self.sentence
        is_next = together and clause.joiner is not None and "then" in clause.joiner.key
        if draft.targets and not draft.ranks and (is_next or draft.night or draft.is_change):
            draft.ranks = last.ranks
        if (
            last.lacks_target
            and last.ranks
            and clause.joined_by(Tag.AND)
            and not last.rivals(draft)
        ):
            # "Block and kill Ann"
            last.targets = list(draft.targets)
        if not (last.targets and draft.targets):
            return False
        if is_next and last.rivals(draft) and not clause.has(Tag.NIGHT):
            draft.night = (last.night or self._context.night) + 1
        # "Predict Ann, learn Bob"
        is_half = any(verb.lower() in clause.keys for f in last.forms for verb in f.second_verbs)
        listed = clause.opening == Tag.OR or (together and clause.joined_by(Tag.AND))
        same = last.rivals(draft) and draft.forms in ([], last.forms) and last.seats != draft.seats
        if is_half or (listed and same and not draft.is_change):
            last.targets += draft.targets
            return True
        return False

    def _may_join(self, earlier: Draft, draft: Draft) -> bool:
        if draft.performer and not draft.ranks and earlier.ranks:
            return self._may_be_delegated(earlier)
        if draft.ranks and earlier.ranks and not (draft.targets or draft.performer):
            # "Kill Ann (ninja)"
            return earlier.forms != best_forms(shared_ranks(earlier.ranks, draft.ranks))
        if draft.performer or earlier.performer:
            return True
        return (earlier is self.last and not earlier.interrupted) or earlier.is_change

    def _may_be_delegated(self, draft: Draft) -> bool:
        forms = draft.forms or [form for form in self._context.forms if form.implied]
        return any(form.delegable for form in forms)

    def _split_old_from_new(self, draft: Draft, clause: Clause) -> None:
        """In "change Ann to Bob" and "Ann -> Bob", the first name is the old target."""
        if len(draft.targets) != 2 or any(form.arity > 1 for form in draft.forms):
            return
        old = set(draft.targets[0].seats)
        earlier = [set(order.players) for order in self._context.standing]
        earlier += [one.seats for one in self.drafts[-_RECENT:]]
        if old in earlier and clause.has(Tag.TO, Tag.WITH):
            draft.replaced, draft.targets, draft.is_change = old, draft.targets[1:], True

    def take_lone_name(self, draft: Draft, clause: Clause) -> bool:
        """Read a name after an order: the teammate in "Kill Ann (Bob)", or else a signature."""
        last = self.drafts[-1]
        last.sure &= last.wording > Wording.FAINT
        is_teammate = bool(draft.seats) and draft.seats <= set(self._context.teammates)
        if not (is_teammate and self._may_be_delegated(last) and last.sentence == self.sentence):
            return False
        draft.performer, draft.targets, draft.wording = draft.targets[0], [], Wording.LOOSE
        draft.sure &= ")" in clause.closer
        last.sure &= draft.sure
        return True

    def interrupt(self) -> None:
        """Note that talk has come between the last piece of an order and any next piece."""
        if self.last:
            self.last.interrupted = True

    def doubt_recent(self, *, in_sentence: bool = False) -> None:
        """Turn the orders of this sentence, and perhaps of the one before, into questions."""
        for draft in self.drafts[-_RECENT:]:
            is_recent = draft.sentence >= self.sentence - (not in_sentence)
            draft.sure &= not (is_recent and draft.night == self.drafts[-1].night)

    def doubt_all(self, wording: Wording) -> None:
        """Turn every order that is worded no more plainly than this into a question."""
        for draft in self.drafts:
            draft.sure &= draft.wording > wording

    def relabel(self, night: int | None) -> bool:
        """Apply a label that follows its order, as in "check Ann (N2)", if there is one."""
        last = self.last
        if last is None or last.sentence != self.sentence:
            return False
        last.night, last.sure = night or None, last.sure and night != VAGUE
        return True

    def keep(self, draft: Draft, *, again: bool) -> bool:
        """Take "leave it as it is", "stick with Ann" or "same as last night"."""
        context = self._context
        if any(draft.speaks_of(order, context) for order in context.standing):
            self._keeps = True
            if not draft.ranks:
                self._withdrawals.clear()
            if draft.targets:
                self.doubt_all(Wording.LOOSE)
        elif draft.targets:
            draft.sure, draft.wording = not (context.standing or draft.ranks), Wording.FAINT
            self.drafts.append(draft)
        elif not self.drafts:
            for order in context.last_night:
                targets = [Mention(0, "", (seat,), sure=True) for seat in order.players]
                ranks = {form: 0 for form in context.forms if form.describes(order)}
                self.drafts.append(Draft(ranks, targets, sure=again))
        return self._keeps or bool(self.drafts)

    def withdraw(self, draft: Draft, clause: Clause, *, corrects: bool) -> bool:
        """Take a pass, a cancellation or a "don't", and return whether it applied to anything."""
        if clause.keys & english.SAVING:
            # The night in "saving it for night 3" is not the one that is passed.
            draft.night = None
        if draft.night == VAGUE or (draft.ranks and not any(form.held for form in draft.ranks)):
            return False
        passes, recent = is_pass(draft, clause), self.drafts[-_RECENT:]
        own = [one for one in recent if draft.covers(one)]
        self.count += clause.phrase == "pass"
        if own and not draft.sure:
            return False
        if own and (draft.ranks or corrects or not passes or clause.phrase == "pass"):
            self.drafts[-_RECENT:] = [one for one in recent if not draft.covers(one)]
            if not passes:
                return True
        elif own and not clause.keys & english.POWERS:
            # "Kill Ann. No action." is a contradiction, unless the sender has a second action.
            if sum(form.implied for form in self._context.forms) < 2:
                self.doubt_recent()
            return True
        is_emphasis = not (self._context.addressed or draft.ranks or clause.keys & english.PASSING)
        return not is_emphasis and self._withdrawals.add(draft, clause)

    def weigh(self, clause: Clause, hint: Draft, *, corrects: bool) -> None:
        """Take what a clause of talk hints at: a doubt about an order, or an order to ask about."""
        last = self.last
        if last and last.targets and last.sentence >= self.sentence - 1 and not hint.night:
            self._weigh_against(last, clause, hint, corrects=corrects)
        if not clause.has(Tag.NOT, Tag.CANCEL) and not hint.night:
            self._named += hint.targets[: MAX_OPTIONS - len(self._named)]
        self._corrects |= corrects or clause.has(Tag.CHANGE)
        actions = [w.action for w in clause.words if w.tag == Tag.ACTION and w.action]
        held = next((action for action in actions if action.held), None)
        if held is None or self._hints or clause.has(Tag.NOT, Tag.PAST):
            return
        hint.ranks, hint.wording = held.ranks, Wording.PLAIN
        commands = clause.opening == Tag.ACTION and held.formal
        is_own = clause.is_first_person or clause.opening in _OPENS_OWN_ACTION
        if commands or (is_own and not hint.lacks_target):
            self._hints.append(hint)

    def weigh_sequel(self, clause: Clause) -> None:
        """Doubt an order whose target may begin a longer phrase: "get Ann and Bob prodded"."""
        last = self.last
        if last and last.sentence == self.sentence and not last.interrupted:
            last.sure &= clause.opening != Tag.NAME or last.wording == Wording.PLAIN

    def _weigh_against(self, last: Draft, clause: Clause, hint: Draft, *, corrects: bool) -> None:
        others = hint.seats - last.seats
        if corrects and others and not clause.joined_by(Tag.BECAUSE):
            last.sure, last.targets = False, [*last.targets, *hint.targets][:MAX_OPTIONS]
        elif corrects and clause.has(Tag.NOT, Tag.CANCEL):
            last.sure = False
        elif self._may_be_delegated(last) and not last.performer:
            mates = [name for name in hint.targets if set(name.seats) & {*self._context.teammates}]
            sends = clause.has(Tag.DO, Tag.BY, Tag.GOES) or clause.joined_by(Tag.AND)
            if (mates and sends) or clause.opening == Tag.BY or clause.keys & english.PERFORMING:
                last.sure, last.performer = False, next(iter(mates), None)

    def parts(self, talk: int, *, guess: bool) -> list[Part]:
        """Return the withdrawals, the orders and at most one question.

        `talk` is how many of the message's words were not understood. With `guess`, a player who
        is named in them may be asked about as a target.
        """
        context, withdrawals = self._context, self._withdrawals
        self._doubt_what_is_buried(talk)
        self._doubt_rivals()
        read = [complete(draft, context) for draft in self.drafts]
        orders = [part for part in read if isinstance(part, ParsedOrder)]
        trusted = orders or talk <= MAX_TALK[withdrawals.wording]
        parts = [*(withdrawals.parts(orders) if trusted else []), *orders]
        for hint in self._hints:
            hint.targets = hint.targets or (self._named if hint.lacks_target else [])
            read.append(complete(hint, context))
        if not orders:
            read += [self._guess() if guess else None, None if parts else withdrawals.question()]
        settled = {(context.action_of(order), order.night) for order in orders}
        questions = [
            part
            for part in read
            if isinstance(part, Unclear)
            and not any((context.action_of(one), one.night) in settled for one in part.options)
            and (part.problem or not self._keeps)
        ]
        return [*parts, *questions[:1]] or ([Unchanged()] if self._keeps else [])

    def _doubt_what_is_buried(self, talk: int) -> None:
        """Doubt each order that has more talk round it than its wording can bear."""
        for draft in self.drafts:
            stands_out = draft.is_marked or not 1 < draft.sentence < self.sentence - 1
            wording = draft.wording if stands_out else Wording(max(1, draft.wording - 1))
            others = [at for seat, at in self._last_named_in.items() if seat not in draft.seats]
            in_list = len(others) > MAX_BYSTANDERS and max(others) > draft.sentence
            draft.sure &= talk <= MAX_TALK[wording] and not (in_list and wording < Wording.PLAIN)

    def _doubt_rivals(self) -> None:
        """Ask which is meant of two orders for one action, if neither corrects the other."""
        for first, second in pairwise(self.drafts[:]):
            same = (first.forms, first.wording) == (second.forms, second.wording)
            same &= first.night == second.night
            differ = first.targets and second.targets and first.seats != second.seats
            if same and differ and first.sure and second.sure and not second.corrects:
                second.targets, second.sure = [*first.targets, *second.targets], False
                self.drafts.remove(first)

    def _guess(self) -> ParsedOrder | Unclear | None:
        """Ask about the players named in talk, at night, if a target seems to be wanted."""
        context = self._context
        standing = {seat for order in context.standing for seat in order.players}
        wanted = context.is_night and (self._corrects or not context.standing)
        slots = context.roster.slots
        names = [
            name
            for name in self._named
            if name.seats and slots[name.seats[0]].alive and name.seats[0] not in standing
        ]
        return complete(Draft(targets=names, sure=False), context) if wanted and names else None

    def answer_yes(self, *, sure: bool) -> Part:
        """Return the order that "yes" accepts, or the question again if it needs more."""
        option, *others = asked = self._context.asked
        return option if sure and not others and self._context.is_whole(option) else Unclear(asked)
