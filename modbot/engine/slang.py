"""Lists players' informal words for abilities, by an ability's verb or its role's name.

A word is read only from a player who has the ability, so "follow" can mean TRACK for a Tracker and
FOLLOW for a Follower. The reader inflects each word, and reads it as a verb or as a noun.
"""

_KILLING = """kill, shoot, shot, bullet, hit, knife, stab, murder, whack, snipe, assassinate,
    take out, gun down, fire, pull the trigger, dead, die, bump off, slay, blast, pew pew, yeet,
    bang, bang bang, get rid of, dispose of, take down, finish off, gank, death"""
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
    "CHECK": """invest, investigation, inspection, look at, look into, look, check in on, peek, scan,
        examine, probe, interrogate, result, read on, inv, find out if, find out whether,
        find out what, see if, see whether, see what, know if, know whether, tell me if, tell me whether""",
    "COP": "alignment",
    "SHERIFF": "cop, alignment",
    "ROLE COP": "rc, cop, role, role check",
    "VANILLA COP": "cop, vcop, vanilla check",
    "NEAPOLITAN": "neap, nea",
    "GUNSMITH": "gs, gun, gun check, smith, frisk, search, pat down",
    "TRAFFIC ANALYST": "ta, analyze",
    "MOTION DETECTOR": "md, motion detect, detect",
    "TRACK": f"{_SPYING}, follow, tail, trail, shadow, stalk, see where, see who, keep tabs",
    "WATCH": f"{_SPYING}, observe, stake out, camp, camp out, see who visits, monitor",
    "HIDE": """hide with, hide under, dive behind, duck behind, take cover, cower, shelter,
        hiding place, hiding spot""",
    "SWAP": "bus, bus drive, bd",
    "COMMUTE": "leave town, skip town, out of town, get out of town, take the train",
    "NEIGHBORIZE": "neighbor, neighborhood, hood, recruit, invite, invitation, pt",
    "FRIENDLY NEIGHBOR": "fn, friendly, neighbor, confirm myself, reveal myself",
    "FRUIT VENDOR": "fruit, vend, sell fruit, fv",
    "FOLLOW": "tail, trail, shadow",
    "ABDUCT": "kidnap, beam up",
    "DOUSE": "gas, prime",
}

SLANG = {
    name: tuple(" ".join(word.split()) for word in words.split(","))
    for name, words in _WORDS.items()
}
