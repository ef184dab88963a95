"""Defines JK9++'s roles."""

from dataclasses import replace
from functools import partial

from modbot.engine import Card, Role
from modbot.engine.abilities import (
    ROLE,
    VISITED,
    Block,
    Evade,
    Investigate,
    Jail,
    Kill,
    Protect,
)
from modbot.setups.jk9pp import abilities as jk9

town = partial(
    Role,
    side="Town",
    goal="You win once no Mafia and no Serial Killer lives, if any Town player still does.",
)
mafia = partial(
    Role,
    side="Mafia",
    team="Mafia",
    goal="You win once the Mafia are over half of the living, or half with nothing to stop them.",
)

TRACK = Investigate(
    verb="TRACK",
    action_name="track",
    aliases=("FOLLOW",),
    step=jk9.INVESTIGATING,
    investigations=(VISITED,),
    text="Learn everyone that a player visited tonight, which may be nobody.",
)
TEAM_KILL = Kill(step=jk9.KILLING, team=True, delegable=True, text="Kill a player.")
LONE_KILL = jk9.LoneKill(step=jk9.KILLING, text="Kill a player.")

VANILLA_TOWNIE = town(
    card=Card("Town", "Vanilla Townie"),
    aliases=("VT", "Vanilla", "Townie"),
    flavour="You have a voice, a vote and a bad feeling about the neighbours.",
    appears_as=Card("Town", "Vanilla"),
)
TRACKER = town(
    card=Card("Town", "Tracker"),
    flavour="Wet pavements keep footprints until morning.",
    abilities=(TRACK,),
)
ONE_SHOT_TRACKER = town(
    card=Card("Town", "1-Shot Tracker"),
    flavour="Your knees have one long night of following left in them.",
    abilities=(replace(TRACK, uses=1),),
)
DOCTOR = town(
    card=Card("Town", "Doctor"),
    flavour="You still make house calls, and lately they matter.",
    abilities=(Protect(step=jk9.PROTECTING, text="Stop one kill on a player tonight."),),
)
JAILKEEPER = town(
    card=Card("Town", "Jailkeeper"),
    flavour="The cell has one bunk, and its door is as hard to open from either side.",
    abilities=(Jail(step=jk9.BLOCKING, text="Block a player tonight, and stop one kill on them."),),
)
HIDER = town(
    card=Card("Town", "Hider"),
    flavour="You have not slept in your own bed for weeks.",
    unique=True,
    abilities=(
        jk9.Hide(
            verb="HIDE",
            action_name="hide",
            aliases=("HIDE BEHIND",),
            step=jk9.HIDING,
            text="Hide behind a player: kills aimed at you fail tonight. You die, past all help, "
            "if that player is killed tonight or is not Town.",
        ),
    ),
)
COMMUTER = town(
    card=Card("Town", "1-Shot Commuter"),
    aliases=("Commuter",),
    flavour="There is one unpunched train ticket in your coat.",
    abilities=(
        Evade(
            verb="COMMUTE",
            action_name="commute",
            step=jk9.COMMUTING,
            uses=1,
            untargetable=True,
            text="Leave town: every action aimed at you tonight fails.",
        ),
    ),
)
VENGEFUL = town(
    card=Card("Town", "Vengeful"),
    flavour="If they come for you, you will not go alone.",
    abilities=(
        jk9.Avenge(
            verb="AVENGE",
            action_name="revenge",
            when="twilight",
            text="If you are $lynched, you can take one player with you, whatever protects them.",
        ),
    ),
)
VIGILANTE = town(
    card=Card("Town", "Vigilante"),
    flavour="Meetings take too long.",
    abilities=(Kill(step=jk9.KILLING, action_name="shot", text="Kill a player."),),
)
ROLE_COP = town(
    card=Card("Town", "Role Cop"),
    flavour="You can tell anyone's trade from their hands, though not whom they work for.",
    abilities=(
        Investigate(
            step=jk9.INVESTIGATING,
            investigations=(ROLE,),
            text="Learn a player's role, without their alignment. "
            "A Goon and a Vanilla Townie both show as Vanilla.",
        ),
    ),
)
GUNSMITH = town(
    card=Card("Town", "Gunsmith"),
    flavour="You can smell gun oil through a closed door.",
    abilities=(
        Investigate(
            step=jk9.INVESTIGATING,
            investigations=(jk9.GUN,),
            text="Learn whether a player has a gun. All Mafia have one, and so has any Serial "
            "Killer, Vigilante, Vengeful, Role Cop or Gunsmith.",
        ),
    ),
)
GOON = mafia(
    card=Card("Mafia", "Goon"),
    flavour="Somebody has to carry the shovel.",
    appears_as=Card("Mafia", "Vanilla"),
    abilities=(TEAM_KILL,),
)
BUS_DRIVER = mafia(
    card=Card("Mafia", "1-Shot Bus Driver"),
    aliases=("Bus Driver",),
    flavour="In the dark, one stop looks much like another.",
    unique=True,
    abilities=(
        TEAM_KILL,
        jk9.Swap(
            verb="SWAP",
            action_name="bus drive",
            aliases=("SWITCH", "DRIVE"),
            pattern="{player} AND {player}",
            visits=2,
            step=jk9.DRIVING,
            uses=1,
            text="Swap two players: later actions aimed at either reach the other. You visit both.",
        ),
    ),
)
JOAT = mafia(
    card=Card("Mafia", "JOAT"),
    aliases=("Jack of All Trades",),
    flavour="You have three tricks, and none of them works twice.",
    passives=(
        "You can use one power a night, and the last that you order is the one. If you order a "
        "block after a ninja or strongman kill, the kill still happens, as an ordinary one.",
    ),
    abilities=(
        TEAM_KILL,
        Block(step=jk9.BLOCKING, uses=1, text="Block a player tonight."),
        replace(
            TEAM_KILL,
            keyword="NINJA",
            action_name="ninja kill",
            uses=1,
            ninja=True,
            text="Make the team's kill where no Tracker sees it.",
        ),
        replace(
            TEAM_KILL,
            keyword="STRONGMAN",
            action_name="strongman kill",
            uses=1,
            strongman=True,
            text="Make the team's kill in spite of Doctors, jails and blocks.",
        ),
    ),
)
SERIAL_KILLER = Role(
    card=Card("Neutral", "Serial Killer"),
    aliases=("SK",),
    side="Serial Killer",
    flavour="Everyone says what a quiet neighbour you are.",
    goal="You win once everyone else is dead, or all but one who cannot stop you.",
    unique=True,
    vests=1,
    abilities=(
        LONE_KILL,
        LONE_KILL.stealthy(),
        jk9.Choose(
            keyword="VEST",
            text="Wear a vest, which stops one kill that nothing else stopped. "
            "You get this if you do not choose.",
        ),
        jk9.Choose(
            keyword="STEALTH",
            text="Go without the vest. No Tracker sees your kills, "
            "and no Doctor, jail or block stops them.",
        ),
    ),
)

ROLES = (
    VANILLA_TOWNIE,
    TRACKER,
    ONE_SHOT_TRACKER,
    DOCTOR,
    JAILKEEPER,
    HIDER,
    COMMUTER,
    VENGEFUL,
    VIGILANTE,
    ROLE_COP,
    GUNSMITH,
    GOON,
    BUS_DRIVER,
    JOAT,
    SERIAL_KILLER,
)
