"""The English that may stand around an order, and the English that makes it none.

The patterns match words in lower case, each followed by one space.
"""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _any(phrases: str) -> str:
    return "(?:(?:" + "|".join(p.strip() for p in phrases.split(",")) + ") )"


_NIGHT = r"(?:night |n|night)(\d{1,2}|one|two|three|four|five) "
_GREETING = _any("""
    hi, hello, hey, heya, hiya, yo, dear, good (?:morning|evening), there, mod, modbot, moderator,
    bot, ok, okay, alright, right, well, yes, yeah, yep, sure, hmm+, um+, sorry, oops, thanks,
    thank you, got it, please, pls, plz, so, and, then, also, now, actually, anyway, ps, p\\.s""")
_FILLER = _any("""
    just, instead, first, finally, tonight, today, this time, this night, my, our, team,
    for(?= tonight| now| night| n[0-9]| this| my),
    new, final, tonight's, night, (?:action|order|choice|submission)s?(?: is| are)?(?: to)?,
    change (?:it |that |my action |my order )?to, make (?:it|that), go on, use, using, put on,
    submit, submitting, going, go with, go ahead and, role, as (?:the|a) [a-z]+""")
_SUBJECT = _any("""
    (?:i|we)(?: will| shall)?(?: be)?, (?:i'll|ill|we'll|will)(?: be)?,
    (?:i|we) (?:choose|want|wish|elect|intend|need) to,
    let me, (?:i've|we've|i have|we have) decided to,
    (?:i'd|id|we'd|i would|we would) like to, (?:i'm|im|i am|we're|we are) (?:going to|gonna),
    i'm, im, i am, we're, we are, going to, gonna""")
_AROUND = f"(?:{_GREETING}|{_FILLER}|{_NIGHT}){{0,8}}"

NIGHT_LABEL = re.compile(rf"\b{_NIGHT}")
LEAD_IN = re.compile(f"{_AROUND}(?:(?P<subject>{_SUBJECT}){_AROUND})?")
NEUTRAL = re.compile(
    f"{LEAD_IN.pattern}|{_AROUND}"
    + _any("no, wait, no wait, wait no, never ?mind, scratch that, (?:i |i've )?changed my mind")
)
GREETING = re.compile(f"(?:{_GREETING}|my |last |team )*")
TRAILER = re.compile(
    _any("""
        tonight, today, please, pls, plz, instead, again, now, too, also, as well, this night,
        this time, for (?:tonight|now|me), mod, my role""")
    + f"|(?:for |on )?{_NIGHT}"
)

CONDITIONS = _words("""
    if iff unless when whenever once until till provided providing assuming assume suppose
    supposing depending depends whether otherwise else or either maybe perhaps possibly probably
    might case except event situation scenario condition""")
HEDGES = CONDITIONS | _words("""
    could should would may can leaning thinking considering tempted unsure hypothetically example
    e.g ideally next tomorrow later eventually after before yesterday last previous previously
    earlier ago already history said says say saying wrote writes told tells asked asks suggested
    suggests suggest suggestion claimed claims wants wanted quote idea ideas plan plans option
    options sent joke kidding pretend""")
NEGATIONS = _words("""
    no not never don't dont won't wont can't cant cannot shouldn't wouldn't didn't doesn't isn't
    neither nor nope nah without rather cancel withdraw undo stop avoid""")
QUESTIONS = _words("who what which why how do does did shall am is are")
MODALS = _words("will he'll she'll they'll you'll going gonna let's lets let to must")
DANGLING = (NEGATIONS - {"no"}) | MODALS | _words("could should would might may said says wrote")
CORRECTIONS = _words("actually sorry oops no wait")
REASONS = _words("because since cause cuz bc as")
JOINERS = _words("and then but so")
THANKS = _words("thanks thank thx ty cheers")
PLEASANTRIES = THANKS | _words("hi hello hey dear sorry got received understood")
HEADINGS = _words("action actions order orders choice submission")
SELF = _words("myself self")

POINTERS = _words("this here here's following example e.g")

# After one of these, an unknown word in lower case is no attempt at a name: "stay classy".
EVERYDAY = _words("stay check watch call vote visit learn clean charge control hide plant")
# Said of the sender ("I'll help", "I'm innocent"), these are talk.
IMPERSONAL = _words("help status guilty innocent")
# "Chat with you later" and "Report back soon" are not addressed to the bot.
SMALL_TALK = _words("with later soon back to about is was")

PREPOSITIONS = {
    "stay": _words("with at"),
    "hide": _words("behind with"),
    "vote": _words("for"),
    "plant": _words("it the costume on"),
    "spree": _words("at on"),
    "potion": _words("on"),
    "check": _words("out"),
}
BEFORE_KEYWORD = _words("and with using as my a the performed done")

# Never taken for the start or the misspelling of a name: "stay safe", "check this", "kill him".
COMMON = (
    HEDGES
    | NEGATIONS
    | QUESTIONS
    | JOINERS
    | THANKS
    | _words("""
        a an the this that these those it its me my mine you your yours him his her hers them their
        us our i we he she they someone somebody anyone anybody everyone everybody nobody none one
        all any some both each other others in on at to of for from with by up down out off over
        back away here there now soon again tonight today please was were be been has have had
        will safe tuned strong calm cool well alive home put quiet warm healthy awake alert time
        list order orders action target result results town scum mafia player name""")
)

RETRACTION = re.compile(
    r"(?:^| )(?:never ?mind|nvm|(?:scratch|cancel|ignore|forget|disregard|undo|strike) "
    r"(?:that|this|it|the above)|(?:just|only|i'm) (?:kidding|joking)|wait no|no wait|hold off"
    r"|changed my mind|second thoughts?|take (?:that|it) back|i meant?|make (?:that|it)) "
    r"|^(?:(?:actually|wait|oh|lol|well|but) )*"
    r"(?:no|nope|nah|not|jk|j/k|wait|don't|dont|do not)(?: really| yet| do (?:that|it))? $"
)
AFTERTHOUGHT = re.compile(
    r"(?:(?:but|only|well|actually|hmm+|that is|that's) )*"
    r"(?:or|unless|if|provided|assuming|otherwise|maybe|perhaps|probably|depending|except"
    r"|(?:as|so) long as) "
    r"|(?:right|thoughts|what do you think|(?:is that a )?good idea|agreed?|should i) \? "
)
PROVISO = re.compile(r"\b(?:as|so) long as ")
COURTESY = re.compile(r"let me know |tell me ")
