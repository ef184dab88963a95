"""Recognises what a player asks of the bot, other than orders.

The patterns match a clause's words in lower case, parted by single spaces.
"""

import re

from parsers.orders.clauses import Clause
from parsers.orders.context import Context
from parsers.orders.english import Tag
from parsers.orders.parts import Request

_MAX_WORDS = 25
_POLITE = (
    r"(?:(?:hi|hello|hey|mod|modbot|bot|ok|okay|yes|yeah|yep|sure|sorry|please|pls|plz|just|now"
    r"|oh|well|actually|thanks|thank you|then|also|hereby|gladly|happily|definitely|i guess)\b ?)*"
)
_I_WANT = (
    r"(?:(?:i|i'll|ill|i will|i'm|im|i am|i'd|i would|i think i|we) )?"
    r"(?:(?:(?:want|need|have|like|love|going|happy|glad|ready|wish) to|gonna|must) )*"
)
_ME = r"(?:(?:can|could|will|would|may) (?:you|i|we) )?(?:please )?"

# A request in a clause of its own.
_STATEMENTS = {
    Request.CONFIRM: rf"""{_I_WANT}(?:role )?(?:con[fimr]{{3,5}}(?:ed|ing|s|ation)?|conf|comfirm\w*)
        (?: (?:(?:my|the|that i|receipt|as|role|i'm|i am|for)\b.*))?
        |(?:i |i've |i have )?(?:got|read|received|seen|understand) (?:my|the) role.*
        |role (?:pm )?(?:received|read|understood)""",
    Request.ACCEPT: rf"""{_I_WANT}(?:accept(?:ed|ing)?(?: (?:it|the \w+))?|(?:can )?(?:take
        |do) (?:it|the \w+)
        |(?:can )?(?:replace|sub|fill|jump) in|(?:can )?(?:play|join)|in|game|down|up for it)
        |(?:count|put|sub) me in|sign me up|send (?:me )?(?:it|the role).*""",
    Request.DECLINE: rf"""{_I_WANT}(?:declin(?:e|ed|ing)|(?:can't|cannot|won't)(?: (?:take|play|do
        |join|right|any|at)\b.*)?
        |too busy.*|(?:not|no longer) (?:interested|available|this time))|count me out""",
    Request.REPLACE_OUT: rf"{_I_WANT}replac(?:e|ing) ?out",
    Request.MAYBE_REPLACE_OUT: rf"""(?:{_ME}|{_I_WANT})(?:(?:replace|sub) me(?: out)?
        |(?:be|get) (?:replaced|subbed)|(?:replac|sub|subb|rep|repp|dropp?|bow)(?:e|ing)?[ -]out
        |(?:request(?:ing)?|need|want|like|get|have|find(?: me)?) (?:a )?(?:replacement|sub)
        |(?:quit(?:ting)?|leav(?:e|ing)|withdraw from|take me out of) (?:the|this) game)\b.*
        |i (?:quit|want out)""",
    Request.BACK: r"(?:i'm |im |i am )?back(?: (?:from .*|early|home))?|(?:end|cancel) my v/?la",
    Request.END_NIGHT: rf"""(?:{_ME}|{_I_WANT}|you can |feel free to )
        (?:end(?:ing)? ?(?:the )?night|start (?:the )?day)(?: (?:early|whenever))?|fast night""",
    Request.FULL_NIGHT: r"full night|(?:cancel|don't|do not) end (?:the )?night(?: (?:early|yet))?",
    Request.STATUS: r"(?:my )?status",
    Request.NEW_LINK: rf"""(?:{_ME}|{_I_WANT})(?:(?:(?:send|give)(?: me)?|get|have|need|want) )?
        (?:a )?new link|{_ME}(?:revoke|reset|change) my link""",
    Request.HELP: r"help|commands",
    Request.COUNT: r"vote ?count|vc",
    Request.DEADLINE: r"deadline",
    Request.YES: r"""y|yes|yeah|yea|ya|yep|yup|aye|sure(?: thing)?|ok|okay|correct|right|exactly
        |indeed
        |(?:that 's|thats|that is) (?:right|correct|it|the one|what i meant)|do (?:it|that)
        |please do
        |go ahead|go for it|absolutely|of course|sounds good|i do|i did|i'm sure|i am(?: sure)?""",
    Request.NO: r"n|no|nope|nah|neither|no thanks|no thank you",
    Request.THANKS: r"""(?:thanks|thank you|thx|ty|cheers)(?: (?:for|a lot|very|so|mod)\b.*)?
        |got it|gotcha|received|understood|noted|roger|acknowledged|(?:i'm )?(?:ready|here)
        (?: to \w+)?
        |will do|cool|nice|great|awesome|perfect|good luck.*|gl|glhf""",
}

# A question that the bot can answer. It must also be worded as a question or a request.
_TOPICS = {
    Request.DEADLINE: r"""(?:when|what) (?:time )?(?:is |'s )?(?:the )?(?:\w+ )?deadline
        |(?:when|what time) (?:does|will|is|do) (?:the |this )?(?:day|night|phase) (?:\d+ )?(?:end
        |over)
        |when (?:is|'s) (?:dawn|eod)|when (?:are|is) .*\bdue$|when does (?:the )?day (?:\d+ )?start
        |how (?:long|much (?:time|longer)|many (?:hours|days)) .*\b(?:left|deadline|have|dawn
        |ends?)\b""",
    Request.COUNT: r"""(?:what (?:is|'s)|whats|get|have|send|give|see) (?:me )?(?:the|a
        |an) (?:current |updated )?
        (?:vote ?count|count|vc|tally)(?: please)?$|how many (?:votes|to (?:lynch|eliminate|hammer))
        |who (?:am i|is|'s) voting""",
    Request.STATUS: r"""(?:what (?:is|'s|was|were|are)|whats|(?:re-?)?send(?: me)?|remind me(?: of
        | what)?|repeat|lost|deleted
        |(?:get|have|see)(?: a copy of)?) (?:my|the) (?:role(?: pm| message| card)?|results?
        |status|win ?con\w*)
        (?: (?:is|was|again|please|pls))*$|what role (?:am|do) i|what (?:does|can) my role do
        |how many (?:prods|warnings|shots|uses|strikes|times .*prodded)|who (?:is|are
        |'s) my (?:team|partner|budd)
        |(?:do i have|have i (?:been|got|had)|am i (?:due|on|close to)) (?:\w+ )?(?:prod|warn)
        |when .*\b(?:prodded|prod)\b""",
    Request.ORDERS: r"""(?:did|have) you (?:get|got|receive|received|see) my (?:night )?(?:action
        |order|kill|submission)
        |(?:did|has) my \w+ (?:go|gone|get) through|have me down (?:as|for)|who (?:am i
        |did i) target
        |what (?:have|did) (?:i|we) (?:got )?(?:submit|sen[dt])|who (?:are we|am i) \w+ing$
        |what (?:is|'s) (?:my|our) (?:current|standing|(?:action|target|order|kill)$)
        |(?:did|have) i (?:already )?(?:submit|sen[dt])""",
    Request.HELP: r"how (?:do|should|can) i (?:send|submit) (?:my|an?) (?:night )?(?:action|order)",
}


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\n +", "", pattern))


_STATEMENT_PATTERNS = {
    request: _compile(f"{_POLITE}(?:{pattern}) ?{_POLITE}")
    for request, pattern in _STATEMENTS.items()
}
_TOPIC_PATTERNS = {request: _compile(pattern) for request, pattern in _TOPICS.items()}
_ROUND_A_VOTE = (Tag.FILLER, Tag.PLEASE, Tag.ME, Tag.AM, Tag.WILL, Tag.WITH)
_GREETINGS = re.compile(_POLITE)
_ABSENCE = re.compile(
    r"\b(?:v/?la|limited access|(?:away|gone|out of town|vacation) (?:until|till?))\b"
)
_TO_MODERATOR = re.compile(r"\b(?:you|your|mod|moderator|please|btw|by the way|extension|fyi)\b")
_QUESTION = re.compile(
    r"(?:(?:do|does|did|am|is|are|can|could|should|would|will|shall|may|have|has) (?:i|we|you)\b"
    r"|(?:does|did|is|are) (?:it|there|the|my|this|that)\b|when (?:is|'s|does|do|will|are)\b)"
)


def read_request(clause: Clause, context: Context) -> Request | None:
    """Return what the clause asks of the bot, if it is something that the bot can do."""
    if len(clause.words) > _MAX_WORDS:
        return None
    phrase = clause.phrase
    if _names_own_role(clause, context.role_to_confirm):
        return Request.CONFIRM
    for request, pattern in _STATEMENT_PATTERNS.items():
        if pattern.fullmatch(phrase):
            doubtful = request == Request.REPLACE_OUT and "?" in clause.closer
            return Request.MAYBE_REPLACE_OUT if doubtful else request
    if _is_vote(clause):
        return Request.VOTE
    return next((topic for topic, words in _TOPIC_PATTERNS.items() if words.search(phrase)), None)


def opens_question(clause: Clause) -> bool:
    """Return whether the clause starts as a question does, with or without a question mark."""
    start = _GREETINGS.sub("", " ".join(word.key for word in clause.words[:8]), count=1)
    return clause.opening in (Tag.ASK, Tag.CAN) or bool(_QUESTION.match(start))


def is_about_absence(clause: Clause) -> bool:
    return bool(_ABSENCE.search(clause.phrase))


def speaks_to_moderator(clause: Clause) -> bool:
    return (
        "?" in clause.closer or opens_question(clause) or bool(_TO_MODERATOR.search(clause.phrase))
    )


def _is_vote(clause: Clause) -> bool:
    tags = [word.tag for word in clause.words if word.tag not in _ROUND_A_VOTE]
    return tags[:1] == [Tag.VOTE] and tags[1:2] in ([], [Tag.NAME]) and Tag.NIGHT not in tags


def _names_own_role(clause: Clause, role: str) -> bool:
    """Return whether the clause is the sender's role, as in "I'm the Town Cop"."""
    small = (Tag.FILLER, Tag.AM, Tag.THE, Tag.MY, Tag.IS)
    said = re.findall(r"\w+", " ".join(w.key for w in clause.words if w.tag not in small))
    card = re.findall(r"\w+", role.partition("(")[0].casefold())
    if not (said and card):
        return False
    # "Rolecop" and "VT" are its words run together, and their initials.
    runs = [card[start:end] for end in range(len(card) + 1) for start in range(end)]
    spellings = {"".join(run) for run in runs}
    spellings |= {"".join(word[0] for word in run) for run in runs if run[1:]}
    return set(said) <= spellings
