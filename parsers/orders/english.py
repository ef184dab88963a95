"""The everyday English round an order, sorted into the classes that the grammar is written in.

The words for the actions themselves are not here: each ability declares its own.
"""

from enum import StrEnum, auto
from itertools import product

from parsers.orders.tokens import keys_of


class Tag(StrEnum):
    """A class of words. `_WORDS` lists the members of those that have no comment."""

    NAME = auto()
    """A player."""
    ACTION = auto()
    """A word for one of the setup's abilities."""
    DONE = auto()
    """The past form of an ACTION."""
    DIES = auto()
    """An ACTION whose subject is its target."""
    CARD = auto()
    NIGHT = auto()
    """A label for one night: "tonight", "N2"."""
    BREAK = auto()
    """Punctuation."""
    OTHER = auto()
    """A word in no class."""
    TEAM = auto()
    ME = auto()
    AM = auto()
    MY = auto()
    MYSELF = auto()
    THEM = auto()
    THE = auto()
    WILL = auto()
    WANT = auto()
    PICK = auto()
    THING = auto()
    DO = auto()
    IS = auto()
    GETS = auto()
    GOES = auto()
    TO = auto()
    WITH = auto()
    BY = auto()
    CHANGE = auto()
    OOPS = auto()
    OLD = auto()
    NOT = auto()
    CANCEL = auto()
    PASS = auto()
    KEEP = auto()
    AGAIN = auto()
    AND = auto()
    SO = auto()
    BECAUSE = auto()
    OR = auto()
    IF = auto()
    ELSE = auto()
    HEDGE = auto()
    PAST = auto()
    LATER = auto()
    ASK = auto()
    CAN = auto()
    PLEASE = auto()
    VOTE = auto()
    FILLER = auto()


# Commas part the phrases. "a|b c" is "a c" and "b c", and a word that ends in ? may be left out.
_WORDS = {
    Tag.ME: "i, we, me, us, i've|we've|ive, i|we have, our team",
    Tag.TEAM: "the? mafia, the scum? team, the wolves",
    Tag.OTHER: """anything|nothing|nobody|someone|something else, no one else, can wait,
        no idea|clue|way|result|results, nothing new? to, good|great job, check|checking in,
        sorry|apologies if, anyone|anybody|everyone but|except""",
    Tag.AM: "i'm|im|we're, i am, we are",
    Tag.MY: "my, our, mine, tonight 's, tonights",
    Tag.MYSELF: "myself, self, personally",
    Tag.THEM: """him, her, them, he, she, they, that|this one|slot|guy|player, the latter|former,
        the? first|second one""",
    Tag.THE: "the, a, an, some, any, all, both, every",
    Tag.WILL: """will, shall, i'll|ill|we'll, gonna|imma|ima, going to, let 's, lets, lemme, let me,
        i'd|id|we'd|would like|prefer to, i'd|we'd|would rather, wanna, time to, about to,
        want|wants|wish|choose|elect|intend|need|decided|opt|opting|have|got|try|plan|planning to,
        i think|guess|suppose|reckon i'll|we'll|i'm|we're, i think|guess|suppose i|we will,
        guess i'll, might|may as well, has to be, it has to be, agreed to|on, plan is to, gotta,
        think|guess|reckon i'll|i'm, all? decided|agree|agreed that, has|have settled|decided on,
        i'd|would be happy to""",
    Tag.WANT: """want, wants, i'd|id|we'd|would like|love|prefer, prefer, need, have, let, get, put,
        putting, throw, throwing, toss, give, giving, make, making, bring, add, adding, place,
        placing, tell|show|get|give me, gimme, i'd|we'd, know, see, learn, find out""",
    Tag.PICK: """target|targets|targeting|targetting, choose|choosing|chose, pick|picks|picking,
        select|selecting, use|uses|using, submit|submitting, try|trying, visit|visits|visiting,
        go|goes|going with|for|after|ahead, go|going on, go, lock|locking|locked it|that|me? in,
        lock|locking, put|putting|send|sending|pencil|penciling in, put me down for|as,
        decided|settled|settling on, act|acting, aim|aiming, activate|activating, spend,
        take|taking, finalize|finalizing, next up, up next, next, set|setting, cast|casting,
        run|running, attempt|attempting, confirming, sit|sitting on, went with, opt|opting for,
        pay|paying, head|heading to|for, focus|focusing on, tgt, burn|burning|pop|popping my|the,
        locked in, pay|paying a? call|visit on|to""",
    Tag.THING: """action|actions, order|orders, choice, submission, ability|abilities, power|powers,
        role, shot|shots, one-shot|1-shot|2-shot, one|1 shot, charge, night|nightly, na, decision,
        patient, mark, player :, placeholder, primary,
        anything|anyone|anybody, everything, victim, deed, job, result,
        answer, message|pm, pick is, who :""",
    Tag.DO: """do|does|doing, perform|performs|performing|performed,
        carry|carries|carrying|carried it|that? out?, makes, handle|handles|handling, done,
        commit|commits|committing, takes, execute|executes|executing, submits, deliver|delivers,
        the one doing|making|performing|to, can do|carry|perform|handle|make,
        can? do|does|doing the honors|honours""",
    Tag.IS: "is, 's, are, be, being",
    Tag.GETS: """gets, can have, is|'s getting, shall|will get|receive, receives, eats, takes a,
        has|needs to""",
    Tag.GOES: "goes|going, spends|spending, can spend|go, is going to",
    Tag.TO: """to, on, onto, at, upon, against, in, into, as, of, over to, ->, towards, behind,
        after, outside, through, around""",
    Tag.WITH: "with, for, like a",
    Tag.BY: """by, via, hitman, killing player, send|sends|sending, sent by?, performer, killer,
        shooter, carrier""",
    Tag.CHANGE: """change|changing|changed, switch|switching|switched, swap|swapping, instead,
        move|moving|moved, shift|shifting, replace|replacing, update|updating|updated, redirect,
        override|overwrite, better, revise|revised|revising, amend|amended, correction, new,
        make it|that, i? mean|meant, retarget, should be|say|read, should have been|said, is now,
        moves|switches|changes, re-aim, retargeting|redirecting|overriding|amending|correcting,
        edit|ebwop, back to, revert|reverting, upgrade|downgrade,
        was? supposed|meant to say|be|read""",
    Tag.OOPS: """actually, wait, oops|whoops, sorry, on? second thought|thoughts, after all, typo,
        i|i've? changed my mind, change of plan|plans|heart, no wait, wait no, on reflection,
        nah|nope, sry|soz""",
    Tag.OLD: "instead|place of, in place of, rather than, than, from, off, off of, away from, over",
    Tag.NOT: """not, no, never, don't|dont, won't|wont, do|will not, without, w/o, no longer,
        neither, nor, decline|declining|refuse to, decided against""",
    Tag.CANCEL: """cancel|cancelling|canceling|cancelled, withdraw|withdrawing, undo,
        scrap|scrapping, retract|retracting, rescind|rescinding, remove|removing, drop|dropping,
        pull|pulling, revoke, call|calling it|that? off, hold|holding off,
        take|taking it|that? back, take me off, unsubmit, scratch, strike, nix, void, abort, stop,
        clear, delete, forget about?, ignore, disregard, belay, nevermind|nvm, never mind,
        just|only|i'm kidding|joking, jk|j/k, wipe, erase, don't bother with?""",
    Tag.PASS: """pass|passes|passing, holster|holsters|holstering|holstered, skip|skips|skipping,
        idle|idles|idling, abstain|abstaining, forgo|forgoing|forego, waive, none, nothing,
        nobody|noone, no one, no-one, no-action|no-kill, stay|staying at? home|put|in,
        sit|sitting this|it? one? out, sit|sitting tight, hold|holding my|our? fire,
        stand|standing down, take|taking the night off,
        save|saving|hold|holding|conserve|conserving it|my|the|our, hang|hanging|hold|holding on to,
        hang|hanging|hold|holding onto, keep|keeping my|the shot|shots|bullet|bullets,
        put|putting the|my gun away|down""",
    Tag.KEEP: """keep|keeping, stick|sticking|stay|staying with|on|to, leave|leaving, unchanged,
        same, stay|stays|remains|stands, no change|changes, still, as it? is|was,
        as before|submitted, is final""",
    Tag.AGAIN: "again, once more, as|like last night|time, repeat",
    Tag.AND: "and, then, and then, while, whilst, plus, also, /, followed by",
    Tag.SO: """so, but, therefore, thus, hence, though, however, anyway|anyways, which means,
        which|that is|'s exactly|precisely? why""",
    Tag.BECAUSE: """because, since, cause|cuz|coz|bc, as he|she|they|i|i'm|i'll|it|we, so that,
        just? in case, even if|though, although,
        to see|find|make|check if|whether|what|who|where|out|sure, to be safe, seeing as, given""",
    Tag.OR: "or, either, vs, versus",
    Tag.IF: """only? if, unless, when, whenever, once, until|till, provided|providing, assuming,
        suppose|supposing, depending, whether, except, as|so long as, in the event,
        should he|she|they|that""",
    Tag.ELSE: """otherwise, else, or else, or? failing that, if not,
        second|2nd|third choice|pick|option, as a? backup|back-up|fallback|alternate,
        backup|back-up|fallback|alternate|alternative|alternatively|secondary|runner-up, back up,
        plan b, in which case""",
    Tag.HEDGE: """maybe, perhaps, possibly, probably|prob|probs,
        potentially|hopefully|ideally|normally|usually|nearly|hardly, might, could, should, would,
        may, likely, leaning, think|thinking, considering|consider, tempted|tempting, unsure,
        not sure, wondering, debating, torn, deciding, undecided, doubt, hypothetically,
        example|e.g, yet, hope, idea|ideas, isn't|aren't|doesn't, love to, sleep on it,
        let me think|sleep, not final|official|binding, not an order, can't|cant|cannot,
        shouldn't|wouldn't|couldn't, pretend, almost, thoughts""",
    Tag.PAST: """was|were, had, did|didn't, wasn't, haven't|hasn't, yesterday, last night, ago,
        already, said|says|say|saying, wrote|writes, told|tells, asked|asks, suggested|suggests,
        thanks|thx for, thank you for, sent me, claimed|claims, wanted,
        originally|initially|previously|apparently""",
    Tag.LATER: """for|until? later, eventually, for|in? endgame,
        for? another|any|future night|nights, next time, afterwards|onwards|subsequently,
        after that, subsequent|future|later|other nights, down the line|road, in the? future,
        standing order, default""",
    Tag.VOTE: "vote|voting|unvote|un-vote|lynch|eliminate",
    Tag.ASK: "who|whom, what, which, why, how, where",
    Tag.CAN: """would|do you mind, mind if i, can|could|may i|we, can|could|would|will you,
        is it ok|okay|possible|too late? to|if, might i,
        might|may|could|can i trouble|ask you for|to""",
    Tag.PLEASE: "please|pls|plz|plox, it is, kindly, would|will you please, shall we, for me",
    Tag.FILLER: """hi|hello|hey|heya|hiya|yo|howdy|greetings, dear, good morning|evening, there,
        mod|mods, modbot|moderator|bot, ok|okay|k|kk, alright, all right, right, well,
        yes|yeah|yep|yup, sure, oh|ah, hm|hmm|hmmm|um|uh|ugh|eh|meh, lol|haha|lmao|heh,
        thanks|thx|ty|cheers, thank you, ps|p.s, btw, fine, just, now, for now, first,
        final|finally, official|officially, go ahead and, it, that, this, too, as well, today,
        this time, time, one, team, faction|factional, regular|normal|standard|plain, out,
        previous|earlier|last|current|old|original|prior, remaining, only, any more, anymore,
        at all, here, really|definitely|obviously|simply|totally|absolutely, of course,
        for sure|real, i|we? promise, if so|possible, if i|we|you can|may|could|would,
        if that|it 's|is ok|okay|alright|fine|allowed, if it 's|is not too late,
        if there 's|is still? time, if you don't mind, if it 's|is not too much trouble,
        if i'm still? alive, if nobody objects, or whatever, one more, in that case, screw it,
        you know what, why not, good, great, quick, up, back, down, very much, a lot,
        as usual|always, every|each night, for the night, for|on this one, phase, 1|2|3,
        i guess|suppose|swear, provisionally|tentatively|officially, provisional|tentative, hereby,
        main, top, this round|cycle|turn, pretty, after all that, for the record, in the end,
        on behalf of the|my team, the one i want, this time around|round, miss|mr|mrs|ms|poor,
        if it 's|is no bother|trouble|problem, if it comes to that, if need be, apologies, gg,
        's house|home|place|door|doorstep|way, joat, until further notice,
        unless i say|tell you? otherwise, unless i change it|this|my mind?,
        unless you hear otherwise|from me? again?""",
}


TONIGHT = set(map(keys_of, ("tonight", "tonite", "2nite", "this night", "this evening")))
_NUMBERS = "zero one two three four five six seven"
NUMBERS = {word: number for number, word in enumerate(_NUMBERS.split())}


def _phrases(listed: str) -> set[tuple[str, ...]]:
    phrases = set()
    for phrase in listed.split(","):
        choices = [
            [*word.removesuffix("?").split("|"), *[""] * word.endswith("?")]
            for word in phrase.split()
        ]
        # The "x" gives an opening 's a word to belong to.
        texts = (" ".join(["x", *words]).replace(" 's", "'s") for words in product(*choices))
        phrases |= {keys_of(text)[1:] for text in texts}
    return phrases - {()}


PHRASES = {phrase: tag for tag, listed in _WORDS.items() for phrase in _phrases(listed)}
