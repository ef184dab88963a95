"""Defines Ghostface's roles."""

from dataclasses import replace
from functools import partial

from modbot.engine import Ability, Card, Role
from modbot.engine.abilities import ROLE, Block, Investigate, Kill, Watch
from modbot.setups.ghostface import abilities as ghostface
from modbot.setups.ghostface import costume

town = partial(
    Role, side="Town", goal="You win once no Mafia lives, if any Town player still does."
)

TEAM_KILL = ghostface.TeamKill(
    step=ghostface.KILLING,
    delegable=True,
    text="Kill a player. Witnesses see Ghostface if you hold the costume, and you if not.",
)
TEAM_ACTIONS = (
    TEAM_KILL,
    costume.Plant(
        verb="PLANT",
        action_name="planting",
        step=ghostface.PLANTING,
        team=True,
        optional=True,
        text="Leave the costume with a player, if you hold it or are retrieving it.",
    ),
    costume.Retrieve(
        verb="RETRIEVE",
        action_name="retrieval",
        pattern="",
        step=ghostface.RETRIEVING,
        team=True,
        optional=True,
        text="Take the costume from a dead player.",
    ),
)
CHECK = Investigate(
    step=ghostface.CHECKING,
    investigations=(costume.HOLDS_IT,),
    text="Learn whether a player holds the costume.",
)
CALL = ghostface.Call(
    verb="CALL",
    action_name="call",
    aliases=("PHONE",),
    pattern="{player}: {text}",
    step=ghostface.CHECKING,
    text="Leave a player a message, without your name.",
)
DAY_KILL = ghostface.Prank.of(
    TEAM_KILL,
    "day",
    "Make the team's kill at once, as your action of the day. The team then has no kill that "
    "night, and you keep your own night order.",
)


def _pranks(ability: Ability) -> tuple[Ability, ...]:
    by_day = "The same with its result at once, but then not that night."
    return (
        ghostface.Prank.of(ability, "night", ability.text, ability.verb),
        ghostface.Prank.of(ability, "day", by_day, ability.verb),
    )


FINAL_GIRL = town(
    card=Card("Town", "Final Girl"),
    flavour="You lived through this once already.",
    unique=True,
    passives=("You either stay or shoot on any one night.",),
    abilities=(
        ghostface.Stay(
            verb="STAY",
            action_name="stay",
            aliases=("STAY WITH",),
            step=ghostface.STAYING,
            text="Stay with a player. The team kill, if aimed at you, strikes them instead and "
            "you see the attacker. If your host is the attacker, it strikes you.",
        ),
        Kill(
            step=ghostface.KILLING,
            action_name="shot",
            uses=1,
            text="Shoot anyone, even the Virgin.",
        ),
    ),
)
SHERIFF = town(
    card=Card("Town", "Sheriff"),
    flavour="You have a warrant for every wardrobe in town.",
    abilities=(CHECK,),
)
DEPUTY = town(
    card=Card("Town", "Deputy"),
    flavour="You have been practising with the big hat.",
    passives=("When the Sheriff dies you become the Sheriff, and keep your alignment.",),
)
CLASS_CLOWN = town(
    card=Card("Town", "Class Clown"),
    aliases=("Clown",),
    flavour="Timing is everything, and yours is terrible.",
    abilities=(*_pranks(CHECK), *_pranks(CALL)),
)
CITIZEN = town(card=Card("Town", "Citizen"), flavour="You only came for the party.")

SUPPORTING_ROLES = (
    town(
        card=Card("Town", "Horror Nerd"),
        aliases=("Nerd",),
        flavour="You have seen this one, and you know who goes next.",
        abilities=(
            Investigate(
                verb="PREDICT",
                action_name="prediction",
                aliases=(),
                pattern="{player} LEARN {player}",
                visits=0,
                step=ghostface.WATCHING,
                investigations=(ghostface.FORESEEN_ROLE,),
                text="If the first player dies tonight, learn the second one's role.",
            ),
        ),
    ),
    town(
        card=Card("Town", "Virgin"),
        flavour="By the rules of the genre, you are safe.",
        passives=(
            "The team kill fails on you, and you see the attacker. "
            "You lose this for good, untold, if the Jock protects you.",
        ),
    ),
    CLASS_CLOWN,
    town(
        card=Card("Town", "Stoner"),
        flavour="Nobody who sits on your sofa gets anything done.",
        abilities=(Block(step=ghostface.BLOCKING, text="Block a player tonight, untold."),),
    ),
    SHERIFF,
    DEPUTY,
    town(
        card=Card("Town", "Gossip"),
        flavour="You have everybody's number.",
        abilities=(CALL,),
    ),
    town(
        card=Card("Town", "Reporter"),
        flavour="The van is parked across the road, with its lights off.",
        abilities=(
            Watch(step=ghostface.WATCHING, text="Learn who else visited a player tonight."),
        ),
    ),
    town(
        card=Card("Town", "Prime Suspect"),
        flavour="You have a motive, no alibi, and that face.",
        hated=1,
        passives=("It takes one vote fewer to $lynch you, and vote counts do not show this.",),
        abilities=(
            Investigate(
                verb="LEARN",
                action_name="inquiry",
                aliases=(),
                step=ghostface.CHECKING,
                uses=1,
                investigations=(ROLE,),
                text="Learn a player's role, without their alignment.",
            ),
        ),
    ),
    town(
        card=Card("Town", "Jock"),
        flavour="You have been taking hits for other people since you were twelve.",
        unique=True,
        abilities=(
            ghostface.StandIn(
                step=ghostface.PROTECTING,
                action_name="protection",
                text="Whatever is aimed at a player tonight, after the planting, "
                "reaches you instead.",
            ),
        ),
    ),
)


def accomplice(role: Role) -> Role:
    day_kill = (DAY_KILL,) if role is CLASS_CLOWN else ()
    return replace(
        role,
        card=Card("Mafia", role.card.role),
        side="Mafia",
        team="Mafia",
        goal="You win once the Mafia outnumber the Town.",
        abilities=(*role.abilities, *TEAM_ACTIONS, *day_kill),
    )


KILLER = accomplice(
    town(
        card=Card("Mafia", "Killer"),
        flavour="The mask was four dollars. The knife you already had.",
        unique=True,
        passives=("You start with the costume.",),
    )
)

ROLES = (
    FINAL_GIRL,
    *SUPPORTING_ROLES,
    CITIZEN,
    KILLER,
    *map(accomplice, (*SUPPORTING_ROLES, CITIZEN)),
)
