"""Defines Synthergy's roles."""

from modbot.engine import Ability, Card, Role
from modbot.engine.abilities import ROLE, VISITED, Block, Investigate, Kill, ProtectFromAll, Watch
from modbot.setups.synthergy import abilities as synthergy

JUDGEMENTS = (
    synthergy.Judge(verb="GUILTY", text="Vote to $lynch the accused."),
    synthergy.Judge(verb="INNOCENT", text="Vote to pardon the accused."),
)
GOALS = {
    "Harmony": "You win once no Discord and no Werewolf lives, if any of Harmony still does.",
    "Discord": "You win once Discord outnumbers Harmony and no Werewolf lives.",
    "Werewolf": "You win when you live, and nobody else does but Alchemists.",
    "Alchemist": "You win if you are alive when the game ends, whoever else wins.",
}


def _role(
    alignment: str,
    name: str,
    flavour: str,
    *abilities: Ability,
    unblockable: bool = False,
    bulletproof: bool = False,
) -> Role:
    side = name if alignment == "Neutral" else alignment
    notes = {
        f"Your type is {synthergy.TYPES[name]}.": True,
        "You cannot be hacked.": unblockable,
        "No attack kills you at night.": bulletproof,
    }
    return Role(
        card=Card(alignment, name),
        side=side,
        team="Discord" if side == "Discord" else "",
        goal=GOALS[side],
        flavour=flavour,
        abilities=(*abilities, *JUDGEMENTS),
        passives=tuple(note for note, holds in notes.items() if holds),
        unblockable=unblockable,
        bulletproof=bulletproof,
        unique=name == "Werewolf",
    )


INVESTIGATOR = _role(
    "Harmony",
    "Investigator",
    "Flesh or circuit, everyone leaves a record.",
    Investigate(
        step=synthergy.INVESTIGATING,
        investigations=(synthergy.ALIGNMENT,),
        text="Learn whether a player is Discord.",
    ),
)
HARMONY = (
    INVESTIGATOR,
    _role(
        "Harmony",
        "Lookout",
        "You got the last camera in the settlement working.",
        Watch(step=synthergy.INVESTIGATING, text="Learn who else visited a player tonight."),
    ),
    _role(
        "Harmony",
        "Marshal",
        "You keep the register of who is good for what.",
        Investigate(
            step=synthergy.INVESTIGATING,
            investigations=(synthergy.TYPE,),
            text="Learn a player's type: Investigative, Killing, Offensive or Support.",
        ),
    ),
    _role(
        "Harmony",
        "Bodyguard",
        "You sleep in doorways, other people's.",
        synthergy.Guard(
            step=synthergy.GUARDING,
            action_name="guard",
            text="Stop one attack on a player. "
            "Unless the attacker is death immune, you are then both attacked.",
        ),
    ),
    _role(
        "Harmony",
        "Physician",
        "You carry sutures in one pocket and solder in the other.",
        ProtectFromAll(step=synthergy.HEALING, text="Make a player death immune tonight."),
    ),
    _role(
        "Harmony",
        "Hacker",
        "Every door here runs on code that you wrote.",
        Block(
            step=synthergy.HACKING,
            action_name="hack",
            aliases=("HACK", "ROLEBLOCK"),
            text="Hack a player, which blocks them tonight. They are told.",
        ),
        unblockable=True,
    ),
)

ASSASSIN = _role(
    "Discord",
    "Assassin",
    "You have stopped believing in talk.",
    Kill(
        step=synthergy.ATTACKING,
        action_name="attack",
        text="Attack a player. Each Assassin has their own attack.",
    ),
)
DISCORD = (
    ASSASSIN,
    _role(
        "Discord",
        "Nullifier",
        "Where you point your antenna, nothing works.",
        synthergy.Nullify(
            step=synthergy.HACKING,
            action_name="nullification",
            aliases=("NULLIFY",),
            text="Hack whoever in Harmony sets out to visit a player. You do not hack that player.",
        ),
        unblockable=True,
    ),
    _role(
        "Discord",
        "Spy",
        "People forget that you are in the room.",
        Investigate(
            step=synthergy.INVESTIGATING,
            investigations=(ROLE, VISITED),
            text="Learn a player's role, and whom they visited tonight.",
        ),
    ),
    _role(
        "Discord",
        "Framer",
        "Records can be improved.",
        synthergy.RandomFrame(
            step=synthergy.FRAMING,
            text="Make a player show as a random Discord role to tonight's checks.",
        ),
    ),
)

WEREWOLF = _role(
    "Neutral",
    "Werewolf",
    "Something older than the collapse lived through it too.",
    synthergy.Maul(
        step=synthergy.ATTACKING,
        action_name="mauling",
        text="On a full moon only: attack a player, and everyone else who visits them.",
    ),
    bulletproof=True,
)
ALCHEMIST = _role(
    "Neutral",
    "Alchemist",
    "Your brew keeps well, except under a bright moon.",
    synthergy.Tonic(
        verb="POTION",
        action_name="potion",
        aliases=(),
        step=synthergy.HEALING,
        text="Make a player death immune tonight. On a full moon it attacks them instead.",
    ),
    synthergy.Poison(
        verb="POTION", action_name="toxic potion", aliases=(), step=synthergy.ATTACKING, text=""
    ),
)
