"""Lists the particular words that a rule looks for, where a word's class is not enough."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> frozenset[str]:
    return frozenset(text.split(", "))


# Names

COMMON = _words("""
    re these those its you your yours his hers their someone somebody anyone anybody everyone
    everybody each other others away soon has been safe tuned strong calm cool alive dead home quiet
    warm list results town player name nice like look luck game post read vote day more most much
    many very about after before""")
"""Never taken for the start or the misspelling of a name."""
EVERYDAY = _words("stay check watch call visit learn clean charge control hide plant")
"""Verbs so common that an unknown word after one is no attempt at a name: "stay classy"."""
GREETINGS = _words("""
    hi hello hey heya hiya yo howdy dear thanks thx ty thank cheers here lol lmao haha poor gg""")
"""A name beside one of these is somebody spoken to, or of."""
BEFORE_A_MENTION = _words("replace replacing a an know")
POSITIONS = {"former": -2, "first": -2, "latter": -1, "second": -1}

# Where a clause starts and ends

THANKING = _phrases("thanks for, thx for, thank you for")
FRONTED = _words("after having upon based")
"""These open a phrase that the main clause may follow with no comma: "after a reread I'll"."""
NO_PREAMBLE = _words("me you you'll you'd you're day")
"""What holds one of these does not lead up to an order: "part of me wants to", "you need to"."""

# Orders

INTRANSITIVE = _words("die dies sleeps")
USING = _words("use using activate activating")
INSTEAD_OF = _phrases("instead of, in place of, rather than")
EVERY_NIGHT = _phrases("every night, each night")
QUESTION_WORDS = _words("if whether what where who")
FINDINGS = _words("""
    is 's a an really actually has owns got carrying packing armed gun scum mafia town townie guilty
    innocent clean evil vanilla goes visits targets tonight please or not""")
"""What an investigator may want to learn: "see where Ann goes", "find out if Bob has a gun"."""
PERFORMING = _words("perform performs performing carry carries carrying")
UNINVOLVED = _words("agree agrees agreed approves too afk away asleep busy offline idea fine")
"""With one of these, a teammate who is named after a kill is not being sent on it."""

# Conditions

UNAVAILABLE = _words("""
    dead die dies died alive lives lynched eliminated limmed killed modkilled replace replaces
    replaced gone voted flips work works fails possible allowed valid invalid legal illegal
    available unavailable can't cannot""")
"""These make a condition one about whether the first target can be targeted at all."""
SIDES = _words("scum town mafia red green")
EXCEPTING = _phrases("unless, except, only if")

# Doubts

WISHING = _phrases("want, wants, want to, wanna, i'd, we'd")
SPEAKING = _words("said says wrote writes")
TAKING_BACK = _phrases("wait, no wait, wait no, actually no")
UNDECIDED = _phrases("let me think, let me sleep, sleep on it, not final, not an order")
ASKING_LEAVE = _phrases("can i, can we, is it ok, is it okay, is it possible to")
ASKING_OPINION = _words("think thoughts idea")

# How much a withdrawal takes back

PASSING = _words("pass passing action holster holstering idle idling abstain abstaining")
CANCELLING = _words("cancel withdraw undo retract rescind unsubmit revoke abort")
SAVING = _words("save saving hold holding keep keeping hang hanging")
LEAVING_OUT = _words("out alone")
EVERYTHING = _words("pass all both everything anything actions orders nothing none")
POWERS = _words("power powers ability abilities role")
ACTING = POWERS | _words("action actions act acting shot anything anyone target targeting")
