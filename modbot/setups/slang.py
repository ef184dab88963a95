"""Lists players' informal words for abilities, by an ability's verb or its role's name.

A word is read only from a player who has the ability, so "follow" can mean TRACK for a Tracker and
FOLLOW for a Follower. The reader inflects each word, and reads it as a verb or as a noun.
"""

from modbot.engine import Ability


def _learning(*questions: str) -> str:
    verbs = ("see", "know", "learn", "find out", "tell me")
    return ", ".join(f"{verb} {question}" for verb in verbs for question in questions)


_KILLING = """kill, shoot, shot, bullet, hit, knife, stab, murder, whack, snipe, assassinate,
    take out, gun down, fire, pull the trigger, dead, die, bump off, slay, blast, pew pew, yeet,
    bang, bang bang, get rid of, dispose of, take down, finish off, gank, death,
    sleep with the fishes"""
_SPYING = "investigate, investigation, spy, keep an eye, eye"

_WORDS = {
    "KILL": f"{_KILLING}, nk, night kill, scum kill",
    "SHOOT": _KILLING,
    "AVENGE": f"{_KILLING}, venge, venge kill, vengeance, revenge",
    "VIGILANTE": "vig, vig kill, vig shot, vigi",
    "SERIAL KILLER": "sk",
    "STRONGMAN": "strong, strong man, strong arm, strong kill",
    "PROTECT": """heal, save, guard, protection, prot, cover, defend, shield, watch over,
        look after, alive, safe, patch up, house call""",
    "DOCTOR": "doc, medic",
    "GUARD": """protect, protection, save, defend, cover, watch over, look after, alive, safe,
        take a bullet for, take the bullet for, stand in front of""",
    "BODYGUARD": "bg, body guard",
    "BABYSIT": "protect, look after",
    "BLOCK": "rb, role block, distract, hook, shut down, drunk",
    "JAIL": """jk, jail keep, jailer, lock up, lock away, imprison, detain, arrest, incarcerate,
        prison, slammer, cell, behind bars, cage""",
    "STOP": "role stop, rs",
    "CHECK": f"""invest, inv, investigation, inspection, look at, look into, look, check in on,
        peek, scan, examine, probe, interrogate, result, read on, find out about,
        {_learning("if", "whether", "what")}""",
    "COP": "alignment",
    "SHERIFF": "cop, alignment",
    "ROLE COP": "rc, cop, role, role check",
    "VANILLA COP": "cop, vcop, vanilla check",
    "NEAPOLITAN": "neap, nea",
    "GUNSMITH": "gs, gun, gun check, smith, frisk, search, pat down",
    "TRAFFIC ANALYST": "ta, analyze",
    "MOTION DETECTOR": "md, motion detect, detect",
    "TRACK": f"""{_SPYING}, follow, tail, trail, shadow, stalk, keep tabs,
        {_learning("where", "who")}""",
    "WATCH": f"""{_SPYING}, observe, stake out, camp, camp out, monitor, watch over,
        {_learning("who visits", "who targets")}""",
    "HIDE": """hide with, hide under, dive behind, duck behind, take cover, cower, shelter,
        hiding place, hiding spot""",
    "SWAP": "bus, bus drive, bd",
    "COMMUTE": "leave town, skip town, out of town, get out of town, take the train",
    "NEIGHBORIZE": "neighbor, neighborhood, hood, recruit, invite, invitation, pt",
    "FRIENDLY NEIGHBOR": "fn, friendly, neighbor, confirm myself, reveal myself",
    "FRUIT VENDOR": "fruit, vend, sell fruit, fv",
    "FOLLOW": "tail, trail, shadow",
    "MESSAGE": "mail, write to, text, dm, whisper, whisper to",
    "ABDUCT": "kidnap, beam up",
    "DOUSE": "gas, prime",
}

SLANG = {
    name: tuple(" ".join(word.split()) for word in words.split(","))
    for name, words in _WORDS.items()
}


def slang_for(ability: Ability) -> tuple[str, ...]:
    """Return the informal words for an ability, and all words for those that it joins."""
    names = (ability.keyword, ability.verb, *ability.other_verbs)
    joined = (word for one in ability.joined for word in (one.verb, *one.aliases, *slang_for(one)))
    return (*(word for name in names for word in SLANG.get(name, ())), *joined)
