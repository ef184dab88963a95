"""Collects what a message changes: the orders that it gives, corrects, withdraws and keeps."""

from dataclasses import replace
from itertools import pairwise

from parsers.orders import cues
from parsers.orders.clauses import Clause
from parsers.orders.context import Context
from parsers.orders.drafts import (
    Draft,
    Wording,
    complete,
    draft_of,
)
from parsers.orders.english import Tag
from parsers.orders.parts import PASS, ParsedOrder, Part, Unchanged, Unclear
from parsers.orders.scope import VAGUE
from parsers.orders.talk import Talk
from parsers.orders.vocabulary import best_forms, shared_ranks
from parsers.orders.withdrawals import Withdrawals, is_pass

# Only the last few drafts are looked at again, which keeps the reading of a long message linear.
_RECENT = 8


class Changes:
    """The changes so far. A later clause may correct, doubt or take back an earlier one."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.drafts: list[Draft] = []
        self.sentence = 0
        """The number of the sentence that is being read."""
        self.count = 0
        """How many orders the message has given."""
        self.withdrawals = Withdrawals(context)
        self._kept: set[str] = set()
        """The verbs of the standing orders that are said to stay."""

    @property
    def last(self) -> Draft | None:
        return self.drafts[-1] if self.drafts else None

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
        is_next = together and clause.follows("then")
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
            return earlier.may_be_delegated(self._context)
        if draft.ranks and earlier.ranks and not (draft.targets or draft.performer):
            # "Kill Ann (ninja)"
            return earlier.forms != best_forms(shared_ranks(earlier.ranks, draft.ranks))
        if draft.performer or earlier.performer:
            return True
        return (earlier is self.last and not earlier.interrupted) or earlier.is_change

    def _split_old_from_new(self, draft: Draft, clause: Clause) -> None:
        """In "change Ann to Bob" and "Ann -> Bob", the first name is the old target."""
        if len(draft.targets) != 2 or any(form.arity > 1 for form in draft.forms):
            return
        old = set(draft.targets[0].seats)
        if old in self._earlier_targets() and clause.has(Tag.TO, Tag.WITH):
            draft.replaced, draft.targets, draft.is_change = old, draft.targets[1:], True

    def moves_target(self, draft: Draft) -> bool:
        """Return whether an order rejects a player who is targeted, for one who is not."""
        earlier = self._earlier_targets()
        return draft.replaced in earlier and draft.seats not in earlier

    def _earlier_targets(self) -> list[set[int]]:
        standing = [set(order.players) for order in self._context.standing]
        return standing + [one.seats for one in self.drafts[-_RECENT:]]

    def take_lone_name(self, draft: Draft, clause: Clause) -> bool:
        """Read a name after an order: the teammate in "Kill Ann (Bob)", or else a signature."""
        last = self.drafts[-1]
        last.sure &= last.wording > Wording.FAINT
        is_teammate = bool(draft.seats) and draft.seats <= set(self._context.teammates)
        if not (
            is_teammate and last.may_be_delegated(self._context) and last.sentence == self.sentence
        ):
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
        standing = () if again and context.last_night else context.standing
        if kept := {context.action_of(one) for one in standing if draft.speaks_of(one, context)}:
            self._kept |= kept
            if not draft.ranks:
                self.withdrawals.clear()
            if draft.targets:
                self.doubt_all(Wording.LOOSE)
        elif draft.targets:
            draft.sure, draft.wording = not (context.standing or draft.ranks), Wording.FAINT
            self.drafts.append(draft)
        elif not self.drafts:
            earlier = [order for order in context.last_night if draft.speaks_of(order, context)]
            self.drafts += [draft_of(order, context, sure=again) for order in earlier]
        return bool(self._kept or self.drafts)

    def withdraw(self, draft: Draft, clause: Clause, *, corrects: bool) -> bool:
        """Take a pass, a cancellation or a "don't", and return whether it applied to anything."""
        draft.sentence = self.sentence
        if not self.drafts and self._drop_variant(draft, clause):
            return True
        if clause.keys & cues.SAVING:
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
        elif own and not clause.keys & cues.POWERS:
            # "Kill Ann. No action." is a contradiction, unless the sender has a second action.
            if sum(form.implied for form in self._context.forms) < 2:
                self.doubt_recent()
            return True
        is_emphasis = not (self._context.addressed or draft.ranks or clause.keys & cues.PASSING)
        return not is_emphasis and self.withdrawals.add(draft, clause)

    def _drop_variant(self, draft: Draft, clause: Clause) -> bool:
        """Take "drop the ninja", which leaves a plain kill standing."""
        context = self._context
        if not draft.forms or draft.targets or sum(bool(word.action) for word in clause.words) > 1:
            return False
        for order in context.standing:
            if (form := context.form_of(order)) in draft.forms and form and form.delegable:
                plain = replace(order, verb=form.plain_verb, keyword="")
                self.drafts += [draft_of(plain, context, sure=draft.sure)] * bool(form.plain_verb)
        return bool(self.drafts)

    def parts(self, talk: Talk, *, guess: bool) -> list[Part]:
        """Return the withdrawals, the orders and at most one question.

        With `guess`, a player who is only named in talk may be asked about as a target.
        """
        context, withdrawals = self._context, self.withdrawals
        for draft in self.drafts:
            self._carry_target_over(draft)
            draft.sure &= not talk.buries(draft, self.sentence)
        self._doubt_rivals()
        read = [complete(draft, context) for draft in (*self.drafts, *talk.hints())]
        orders = [part for part in read if isinstance(part, ParsedOrder)]
        parts = [*withdrawals.parts(orders, talk.length), *orders]
        if not orders:
            read.append(talk.guess(withdrawn=withdrawals.may_lead_on) if guess else None)
            read.append(None if parts else withdrawals.question())
        questions = [one for one in read if isinstance(one, Unclear) and self._is_open(one, orders)]
        return [*parts, *questions[:1]] or ([Unchanged()] if self._kept else [])

    def _is_open(self, question: Unclear, orders: list[ParsedOrder]) -> bool:
        """Return whether the message leaves a question open, by neither an order nor "keep it"."""
        action_of = self._context.action_of
        asked = {(action_of(option), option.night) for option in question.options}
        if asked & {(action_of(order), order.night) for order in orders}:
            return False
        stays = self._kept and all(verb in (*self._kept, PASS.verb) for verb, _ in asked)
        return bool(question.problem or not stays)

    def _carry_target_over(self, draft: Draft) -> None:
        """Give the standing order's target to another action: "same target, but block"."""
        context = self._context
        if not (draft.ranks and draft.lacks_target and (self._kept or draft.is_change)):
            return
        actions = {form.plain_verb or form.verb for form in draft.forms}
        if len(context.standing) == 1 and context.action_of(context.standing[0]) not in actions:
            draft.targets = draft_of(context.standing[0], context, sure=True).targets
            draft.sure &= bool(self._kept)

    def _doubt_rivals(self) -> None:
        """Ask which is meant of two orders for one action, if neither corrects the other."""
        merged = set()
        for first, second in pairwise(self.drafts):
            same = (first.forms, first.wording) == (second.forms, second.wording)
            same &= first.night == second.night
            differ = first.targets and second.targets and first.seats != second.seats
            if same and differ and first.sure and second.sure and not second.corrects:
                second.targets, second.sure = [*first.targets, *second.targets], False
                merged.add(first)
        self.drafts = [draft for draft in self.drafts if draft not in merged]

    def answer_yes(self, *, sure: bool) -> Part:
        """Return the order that "yes" accepts, or the question again if it needs more."""
        option, *others = asked = self._context.asked
        return option if sure and not others and self._context.is_whole(option) else Unclear(asked)
