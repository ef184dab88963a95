"""Reads a message clause by clause, and weighs what each clause does to those round it."""

from dataclasses import replace

from parsers.errors import TooLarge
from parsers.orders import conditions, cues, requests
from parsers.orders.changes import Changes
from parsers.orders.clauses import Clause, Sentence, split_sentences
from parsers.orders.context import Context
from parsers.orders.drafts import MAX_ECHO, Draft, Wording
from parsers.orders.english import Tag
from parsers.orders.free_text import cut_free_text
from parsers.orders.grammar import Kind, Meaning, read_clause
from parsers.orders.message import Message
from parsers.orders.parts import Comment, ParsedOrder, Part, Request, Unchanged, Withdrawal
from parsers.orders.referents import Referents
from parsers.orders.scope import VAGUE, Scope, introduces_hearsay
from parsers.orders.tagger import tag_words
from parsers.orders.talk import Talk

MAX_MESSAGE = 60_000
MAX_ORDERS = 30
_LOOK_AHEAD = 4
"""How many clauses are looked at for a fallback, or for what follows a bare name."""
# The words that make a clause with no verb a choice of target: "go with Ann", "Ann tonight".
_CHOOSING = (
    *(Tag.PICK, Tag.THING, Tag.CHANGE, Tag.OLD, Tag.WILL, Tag.WANT, Tag.DO, Tag.NIGHT),
    *(Tag.GOES, Tag.PLEASE, Tag.NOT, Tag.OR, Tag.ELSE),
)
_BARE_HEDGE = (Tag.HEDGE, Tag.ME, Tag.AM, Tag.NOT, Tag.IS, Tag.WILL, Tag.TO, Tag.PICK)
_UNCONDITIONAL = (Request.ACCEPT, Request.DECLINE, Request.YES)


def read_message(text: str, context: Context, subject: str = "") -> list[Part]:
    """Return the parts of a message: its orders in the sequence meant, and then the rest.

    The subject line counts where it names a later night, or where the text alone decides nothing.
    """
    if len(text) > MAX_MESSAGE:
        raise TooLarge(f"the message is longer than {MAX_MESSAGE:,} characters")
    if not subject.strip():
        return _Reader(text, context).read()
    words = tag_words(Message(subject, context.roster), context)
    night = max((word.night for word in words), default=0)
    parts = _Reader(text, context, night if night > context.night else None).read()
    if any(isinstance(part, ParsedOrder | Withdrawal | Unchanged) for part in parts):
        return parts
    both = _Reader(f"{subject}\n{text}", context).read()
    return parts if all(isinstance(part, Comment) for part in both) else both


class _Reader:
    """Reads one text. Each `_take` method returns whether it made anything of its clause."""

    def __init__(self, text: str, context: Context, night: int | None = None) -> None:
        self._context, self._message = context, Message(text, context.roster)
        self._changes = Changes(context)
        self._requests: dict[Request, None] = {}
        self._comments: list[Comment] = []
        self._sentence: Sentence = []
        self._scope, self._next_scope = Scope(context.night), Scope(context.night, night)
        self._rest_is_doubtful = False
        self._referents = Referents(context)
        self._casts_vote = False
        self._talk = Talk(context)

    def read(self) -> list[Part]:
        message, context, changes = self._message, self._context, self._changes
        words, text_order = cut_free_text(message, tag_words(message, context), context)
        for self._sentence in split_sentences(words):
            self._read_sentence()
            if changes.count > MAX_ORDERS:
                raise TooLarge(f"the message holds more than {MAX_ORDERS} orders")
        asked_for = self._requests.keys()
        if self._casts_vote:
            # A post for the day's thread, sent here by mistake, advises others what to do.
            changes.doubt_all(Wording.PLAIN)
        is_about_more = text_order or any(comment.for_moderator for comment in self._comments)
        if is_about_more:
            changes.doubt_all(Wording.FAINT)
        parts = changes.parts(self._talk, guess=not (is_about_more or asked_for - {Request.THANKS}))
        if not parts and context.asked and Request.YES in asked_for:
            parts = [changes.answer_yes(sure=not (self._talk.length or Request.NO in asked_for))]
        return [*parts, *filter(None, [text_order]), *asked_for, *self._comments]

    def _read_sentence(self) -> None:
        sentence = self._sentence
        self._scope, self._next_scope = self._next_scope, Scope(self._context.night)
        self._changes.sentence += 1
        if "?" in sentence[-1].closer and not any(map(requests.opens_question, sentence)):
            self._scope.doubtful |= sentence[-1].words[-1].tag != Tag.PLEASE
        unread: list[Clause] = []
        for at, clause in enumerate(sentence):
            last, rest = self._changes.last, sentence[at : at + _LOOK_AHEAD]
            if last and (fallbacks := conditions.read_fallbacks(rest, last)):
                last.fallbacks += fallbacks
                break
            self._talk.note_names(clause, self._changes.sentence)
            self._changes.withdrawals.abandon(clause.abandons)
            if not self._read_clause(clause):
                unread.append(clause)
                self._talk.length += len(clause.words)
            self._referents.note(clause, self._changes.sentence)
        # A notice of absence is read elsewhere, so it is kept apart from the rest of its sentence.
        apart = any(map(requests.is_about_absence, unread))
        for clauses in [[clause] for clause in unread] if apart else filter(None, [unread]):
            text = self._message.typed(clauses[0].words[0].start, clauses[-1].words[-1].end)
            self._comments.append(Comment(text, any(map(requests.speaks_to_moderator, clauses))))

    def _read_clause(self, clause: Clause) -> bool:
        """Act on a clause, and return whether anything was made of it."""
        if clause.points_back and self._referents.named and not self._changes.drafts:
            clause.words[0] = replace(clause.words[0], tag=Tag.THEM)
        scope, meaning = self._scope, read_clause(clause, self._context)
        scope.enter(clause, is_talk=meaning.kind == Kind.TALK)
        # From a team member, "I'll do it" is about the kill, and accepts no seat.
        volunteers = meaning.performer and self._context.teammates
        is_order = meaning.kind == Kind.ORDER and (
            (meaning.ranks and meaning.targets) or volunteers
        )
        if not is_order and (request := requests.read_request(clause, self._context)):
            return self._take_request(request, clause)
        if scope.asking:
            if clause.keys & cues.ASKING_OPINION:
                self._changes.doubt_recent()
            return False
        take = {
            Kind.NEUTRAL: self._take_heading,
            Kind.ORDER: self._take_order,
            Kind.WITHDRAWAL: self._take_withdrawal,
            Kind.KEEPING: self._take_keeping,
        }.get(meaning.kind)
        if take and take(clause, meaning):
            return True
        self._weigh_talk(clause)
        return False

    def _take_request(self, request: Request, clause: Clause) -> bool:
        scope = self._scope
        if request == Request.DECLINE and self._changes.drafts:
            # "I'd like to shoot Ann, but I won't."
            request = Request.NO
        if request == Request.NO or (request == Request.YES and "?" in clause.closer):
            scope.corrects = self._next_scope.corrects = request == Request.NO
            self._changes.doubt_recent()
        if scope.doubtful and request in _UNCONDITIONAL:
            return False
        if scope.chatty and request in (Request.BACK, Request.HELP, Request.STATUS):
            return False
        if request == Request.REPLACE_OUT and (scope.doubtful or scope.asking or scope.continues):
            request = Request.MAYBE_REPLACE_OUT
        self._casts_vote |= request == Request.VOTE and bool(clause.names)
        self._requests[request] = None
        return True

    def _take_heading(self, clause: Clause, meaning: Meaning) -> bool:
        scope, ends_sentence = self._scope, clause is self._sentence[-1]
        if clause.has(Tag.HEDGE, *conditions.OPENERS):
            return False
        if clause.joined_by(Tag.AND) and ends_sentence and ":" not in clause.closer:
            # "Jail Ann tonight and every night after"
            return clause.is_only(Tag.PLEASE)
        if clause.phrase in cues.TAKING_BACK:
            self._changes.doubt_recent()
        scope.label(clause)
        if ends_sentence:
            self._next_scope.corrects = scope.corrects
            if clause.has(Tag.NIGHT, Tag.LATER) and not self._changes.relabel(scope.night):
                self._next_scope.night = scope.night
        return True

    def _take_keeping(self, clause: Clause, meaning: Meaning) -> bool:
        draft = self._draft(clause, meaning)
        return draft.sure and self._changes.keep(draft, again=clause.has(Tag.AGAIN))

    def _take_withdrawal(self, clause: Clause, meaning: Meaning) -> bool:
        scope, draft = self._scope, self._draft(clause, meaning)
        if clause.joined_by(Tag.BECAUSE):
            return False
        if not (draft.ranks or draft.targets or clause.has(Tag.PASS, Tag.THING)):
            # "Do not, I repeat, kill Bob", and "Don't do this."
            if clause.has(Tag.NOT) and not (self._changes.drafts or scope.corrects):
                scope.doubtful = self._next_scope.doubtful = True
            scope.doubtful |= ":" in clause.closer
            self._rest_is_doubtful |= ":\n" in clause.closer
        is_everyday = clause.is_only(Tag.PASS, Tag.NOT) and not clause.keys & cues.PASSING
        if is_everyday and scope.chatty and not scope.corrects:
            return False
        if clause.has(Tag.CANCEL):
            scope.corrects = self._next_scope.corrects = True
        elif scope.continues:
            draft.sure = False
        scope.continues = clause.has(Tag.NOT) and bool(draft.ranks) and not clause.closer
        corrects = scope.corrects or clause.joined_by(Tag.SO)
        return self._changes.withdraw(draft, clause, corrects=corrects)

    def _take_order(self, clause: Clause, meaning: Meaning) -> bool:
        scope, draft = self._scope, self._draft(clause, meaning)
        if meaning.unknown:
            draft.problem = self._unknown_name(clause, meaning)
        if not self._is_meant(clause, draft) or (meaning.unknown and not draft.problem):
            return False
        in_list = any(other.joined_by(Tag.AND) for other in (clause, *self._after(clause)))
        draft.sure &= not (scope.continues and in_list) or draft.is_change
        # "I want to shoot Ann, but..."
        has_but = any(one.follows("but") for one in self._after(clause))
        draft.sure &= not (has_but and clause.says(cues.WISHING))
        if meaning.contrasts:
            draft.is_change = draft.corrects = True
            draft.sure &= self._changes.moves_target(draft) and not clause.has(Tag.ACTION)
        if clause.says(cues.EVERY_NIGHT):
            self._requests[Request.EVERY_NIGHT] = None
        if clause.opening in conditions.OPENERS:
            self._weigh_condition(clause)
        self._changes.add(draft, clause)
        if draft.lacks_target and set(clause.closer) & set(".!"):
            self._changes.interrupt()
        scope.chatty = scope.corrects = False
        return True

    def _unknown_name(self, clause: Clause, meaning: Meaning) -> str:
        """Return the problem with "protect Zed", or nothing for "stay classy"."""
        typed = self._message.typed(meaning.unknown[0].start, meaning.unknown[-1].end)
        everyday = not meaning.plain or clause.keys & cues.EVERYDAY
        is_talk = typed.islower() and everyday and not self._is_marked(clause)
        return "" if is_talk else f'no player is called "{typed[:MAX_ECHO]}"'

    def _is_marked(self, clause: Clause) -> bool:
        return any(self._message.is_marked(w.start, w.end) for w in clause.words if w.action)

    def _is_meant(self, clause: Clause, draft: Draft) -> bool:
        """Return whether a clause that fits the grammar is meant as an order, where it stands."""
        if draft.performer or draft.problem:
            return True
        if draft.targets:
            chooses = clause.has(*_CHOOSING) or len(draft.targets) > 1 or bool(draft.replaced)
            chooses |= bool(clause.keys & {"->", "first"})
            chooses |= clause.has(Tag.AM) and "on" in clause.keys
            return bool(draft.ranks) or chooses or self._is_target(clause, draft)
        if ":" in clause.closer and not draft.lacks_target:
            return False
        if draft.is_marked or clause.is_first_person:
            return True
        draft.wording = draft.wording if draft.lacks_target else Wording.LOOSE
        return not self._scope.chatty

    def _is_target(self, clause: Clause, draft: Draft) -> bool:
        """Return whether a name alone is a target, and not a signature or somebody addressed."""
        scope, last, context = self._scope, self._changes.last, self._context
        if last and last.awaits_target:
            return True
        if clause.keys & cues.GREETINGS or not clause.is_only(Tag.NAME, Tag.OOPS, Tag.AGAIN):
            return bool(context.asked) and clause.is_only(Tag.NAME, Tag.THEM, Tag.IS)
        is_addressed = self._message.is_addressed(clause.words[0].start)
        if is_addressed or clause.joined_by(Tag.AND):
            return len(self._message.keys) <= len(clause.phrase.split())
        after = [other for other in self._after(clause, _LOOK_AHEAD) if not other.is_only()][:1]
        if ":" in clause.closer or any(one.opening in (Tag.ACTION, Tag.CAN) for one in after):
            scope.doubtful = True
            return False
        if not all(other.gives_reason for other in after) or "sorry" in clause.keys:
            return False
        if (scope.corrects and (last or context.standing)) or scope.night is not None:
            return True
        if last:
            return self._changes.take_lone_name(draft, clause)
        draft.wording = Wording.FAINT
        draft.sure &= context.is_night or bool(context.asked)
        before = self._sentence[: clause.number][-1:]
        concludes = clause.joined_by(Tag.SO) and not clause.follows("but")
        return concludes or all(other.leads_to_name for other in before)

    def _after(self, clause: Clause, count: int = 1) -> list[Clause]:
        """Return the next clauses of the sentence, as far as it has any."""
        return self._sentence[clause.number + 1 : clause.number + 1 + count]

    def _draft(self, clause: Clause, meaning: Meaning) -> Draft:
        scope, resolve = self._scope, self._referents.resolve
        replaced = [word.mention for word in meaning.replaced if word.mention]
        doubtful = scope.doubtful or self._rest_is_doubtful or clause.has(Tag.HEDGE)
        concludes = clause.follows("so") and clause.opening == Tag.WILL
        return Draft(
            ranks=meaning.ranks,
            targets=[resolve(word, replaced) for word in meaning.targets],
            performer=resolve(meaning.performer, []) if meaning.performer else None,
            cards=next((word.cards for word in clause.words if word.cards), ()),
            night=scope.night_of(clause),
            replaced={seat for mention in replaced for seat in mention.seats},
            sure=not doubtful and not clause.joined_by(Tag.BECAUSE),
            wording=Wording.PLAIN if meaning.plain else Wording.LOOSE,
            is_change=clause.has(Tag.CHANGE) or (scope.corrects and not meaning.ranks),
            corrects=scope.corrects or clause.has(Tag.CHANGE),
            is_marked=self._is_marked(clause) or clause.has(Tag.NIGHT, Tag.PLEASE) or concludes,
        )

    def _weigh_condition(self, clause: Clause) -> None:
        """Let "if", "unless" or "or" cast doubt on the order before it, or on the lines below."""
        if conditions.is_afterthought(clause, self._sentence):
            alone = len(self._sentence) == 1
            self._rest_is_doubtful |= alone and not self._changes.drafts and clause.has(Tag.IF)
            self._changes.doubt_recent(in_sentence=clause is not self._sentence[0])
            self._changes.withdrawals.doubt(self._changes.sentence)

    def _weigh_talk(self, clause: Clause) -> None:
        """Weigh a clause that is no order for what it does to the orders round it."""
        scope, changes, alone = self._scope, self._changes, len(self._sentence) == 1
        if requests.is_about_absence(clause):
            return
        if clause.opening in conditions.OPENERS and not scope.chatty:
            self._weigh_condition(clause)
        elif clause.says(cues.UNDECIDED):
            changes.doubt_recent()
        elif clause.has(Tag.HEDGE) and clause.is_only(*_BARE_HEDGE):
            changes.doubt_recent(in_sentence=not alone)
            self._next_scope.doubtful = alone and not changes.drafts
        elif clause.keys & cues.SPEAKING and clause.is_only(Tag.PAST, Tag.NAME):
            changes.doubt_recent(in_sentence=True)
        if (night := scope.night_of(clause)) != VAGUE:
            hint = Draft(targets=clause.names, night=night, sure=False, sentence=changes.sentence)
            self._talk.weigh(clause, hint, changes.drafts, corrects=scope.corrects)
        changes.interrupt()
        scope.after_talk(clause)
        self._rest_is_doubtful |= ":\n" in clause.closer and introduces_hearsay(clause)
        if clause.words[0].key in ("here", "this") and clause.has(Tag.PAST):
            self._next_scope.doubtful = True
