"""Defines Random Any's roles."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from modbot.engine import Ability, Card, Role
from modbot.engine.abilities import ROLE, Block, Evade, Frame, Investigate, Kill, Rampage
from modbot.setups.random_any import abilities as ra

FAMILIES = ("Mafia", "Triad", "Terrorist")
KILLERS = ("Serial Killer", "Arsonist", "Mass Murderer", "Electromaniac")
MASON = Card("Town", "Mason")
CULTIST = Card("Neutral", "Cultist")

WILL = ra.Will(
    verb="WILL",
    action_name="will",
    pattern="{text}",
    when="",
    at_once=True,
    text="Leave a last will, which is shown when you die.",
)
BLOCK = Block(step=ra.BLOCKING, text="Block a player tonight. They are told.")
KILL = Kill(step=ra.KILLING, text="Attack a player.")
TEAM_KILL = replace(KILL, team=True, delegable=True)
AUTO_VEST = "You wear an auto vest, which is good for a single attack."


def all_roles(mayor_votes: int) -> Iterator[Role]:
    families = (role for family in FAMILIES for role in _family(family))
    for role in (*_town(mayor_votes), *families, *_killers(), *_other_neutrals()):
        yield replace(role, abilities=(*role.abilities, WILL))


def _joins_masons(card: Card) -> bool:
    town = card.alignment == "Town" and card != MASON
    return town or card.role in ("Survivor", "Jester", "Executioner")


def _joins_cult(card: Card) -> bool:
    return _joins_masons(card) or card.role == "Witch"


def _family(name: str) -> Iterator[Role]:
    member = partial(
        Role,
        side=name,
        team=name,
        goal="You win once your family holds 51% of the living players' votes.",
    )
    yield member(
        card=Card(name, "Member"),
        flavour="You were born into the business.",
        abilities=(TEAM_KILL,),
    )
    yield member(
        card=Card(name, "Godfather"),
        flavour="You have outlived everyone who tried.",
        passives=("No attack kills you, and investigations see a Town Citizen.",),
        bulletproof=True,
        appears_as=Card("Town", "Citizen"),
        abilities=(TEAM_KILL,),
    )
    yield member(
        card=Card(name, "Consort"),
        flavour="People cancel their plans for you.",
        abilities=(BLOCK,),
    )
    yield member(
        card=Card(name, "Actress"),
        flavour="You mean to die in character.",
        abilities=(
            ra.Impersonate(
                verb="VISIT",
                action_name="act",
                step=ra.ACTING,
                text="Study a player. You flip as the card that your latest subject then held.",
            ),
        ),
    )
    yield member(
        card=Card(name, "Tailor"),
        flavour="You dress people for their funerals, well in advance.",
        abilities=(
            ra.Tailor(
                verb="TAILOR",
                action_name="suit",
                pattern="{player} AS {card}",
                step=ra.TAILORING,
                text="Make a player flip as any card of this setup, until they get a newer suit.",
            ),
        ),
    )
    yield member(
        card=Card(name, "Consigliere"),
        flavour="You keep a file on everyone.",
        abilities=(
            Investigate(
                step=ra.INVESTIGATING, investigations=(ROLE,), text="Learn a player's role."
            ),
        ),
    )
    yield member(
        card=Card(name, "Janitor"),
        flavour="You buy bleach by the drum.",
        abilities=(
            ra.Clean(
                verb="CLEAN",
                action_name="clean",
                step=ra.CLEANING,
                text="If the player dies tonight, they show no flip and no will.",
            ),
        ),
    )
    yield member(
        card=Card(name, "Framer"),
        flavour="Evidence is whatever gets found.",
        abilities=(
            Frame(
                pattern="{player} AS {card}",
                step=ra.FRAMING,
                text="Make tonight's investigations of a player see any card of this setup.",
            ),
        ),
    )


def _town(mayor_votes: int) -> Iterator[Role]:
    town = partial(
        Role,
        side="Town",
        goal="You win once the families, the Cult, the killers and the Witches are all dead, if "
        "any Town player still lives.",
    )
    yield town(card=Card("Town", "Citizen"), flavour="You pay your taxes and you cast your vote.")
    yield town(
        card=Card("Town", "Sheriff"),
        flavour="You know a liar when you have gone through their bins.",
        abilities=(
            Investigate(
                step=ra.INVESTIGATING,
                investigations=(ra.ALIGNMENT,),
                text="Learn whether a player is Town, Mafia, Triad, Terrorist or Neutral.",
            ),
        ),
    )
    yield town(
        card=Card("Town", "Doctor"),
        flavour="Burns, bullets, brainwashing: you have seen it all this week.",
        abilities=(
            ra.Heal(
                step=ra.HEALING,
                text="Stop every attack and recruit on a player tonight. You learn if one came.",
            ),
        ),
    )
    yield town(
        card=Card("Town", "Escort"), flavour="An evening with you flies by.", abilities=(BLOCK,)
    )
    yield town(
        card=Card("Town", "Vigilante"),
        flavour="You have three bullets and a list.",
        abilities=(replace(KILL, action_name="shot", uses=3, first_night=2),),
    )
    yield town(
        card=Card("Town", "Veteran"),
        flavour="The sign on your gate is not a joke.",
        abilities=(
            Evade(
                verb="ALERT",
                action_name="alert",
                step=ra.ALERTING,
                uses=3,
                untargetable=True,
                text="Attack everyone who visits you. Nothing works on you tonight.",
            ),
        ),
    )
    yield town(
        card=Card("Town", "Mayor"),
        flavour="The chain of office is in your pocket, for now.",
        abilities=(
            ra.Reveal(
                verb="REVEAL",
                action_name="reveal",
                pattern="",
                when="day",
                at_once=True,
                public=True,
                uses=1,
                votes=mayor_votes,
                text=f"Show that you are the Mayor. Your vote then counts as {mayor_votes}, "
                "and you can be neither healed nor recruited.",
            ),
        ),
    )
    yield town(
        card=MASON,
        team="Masons",
        flavour="You know the handshake.",
        abilities=(
            ra.Recruit(
                step=ra.MASON_RECRUITING,
                card=MASON,
                takes=_joins_masons,
                text="Make a Mason of an Executioner, a Jester, a Survivor or anyone in the Town.",
            ),
        ),
    )


def _killer(name: str, flavour: str, *abilities: Ability) -> Role:
    return Role(
        card=Card("Neutral", name),
        side=name,
        flavour=flavour,
        goal="You win if you live, and no Town player, family member, Cultist "
        "or other kind of killer does.",
        passives=(AUTO_VEST,),
        vests=1,
        abilities=abilities,
    )


def _killers() -> Iterator[Role]:
    yield _killer("Serial Killer", "You like to keep busy.", KILL)
    yield _killer(
        "Arsonist",
        "You are patient, up to a point.",
        ra.Prime(
            verb="DOUSE",
            action_name="douse",
            step=ra.BURNING,
            mark=ra.DOUSED,
            text="Douse a player, untold. It lasts until a burn.",
        ),
        ra.Burn(
            verb="BURN",
            action_name="fire",
            aliases=("IGNITE",),
            pattern="",
            step=ra.BURNING,
            text="In place of a douse, attack everyone whom any Arsonist has doused.",
        ),
    )
    yield _killer(
        "Mass Murderer",
        "You go where the crowds are.",
        Rampage(
            verb="SPREE",
            action_name="spree",
            aliases=(),
            step=ra.RAMPAGING,
            spares_host=True,
            reaches_untargetable=True,
            text="Attack everyone else who visits a player, but not that player.",
        ),
    )
    yield _killer(
        "Electromaniac",
        "You like to bring people together.",
        ra.Prime(
            verb="CHARGE",
            action_name="charge",
            step=ra.CHARGING,
            mark=ra.CHARGED,
            text="Charge a player, untold. A visit between two charged players sets off an "
            "attack on each.",
        ),
    )


def _other_neutrals() -> Iterator[Role]:
    yield Role(
        card=CULTIST,
        side="Cult",
        team="Cult",
        flavour="There is always room for one more.",
        goal="You win once the Cult holds 51% of the living players' votes.",
        abilities=(
            ra.Recruit(
                step=ra.CULT_RECRUITING,
                card=CULTIST,
                takes=_joins_cult,
                text="Make a Cultist of a Survivor, Jester, Executioner, Witch, "
                "or Town player who is not a Mason.",
            ),
        ),
    )
    yield Role(
        card=Card("Neutral", "Witch"),
        side="Witch",
        flavour="People so often find themselves where they never meant to go.",
        goal="You win if you live to an end that is neither a Town win nor a six-phase draw.",
        abilities=(
            ra.Control(
                verb="CONTROL",
                action_name="control",
                pattern="{player} TO {player}",
                step=ra.CONTROLLING,
                text="Send the first player's action to the second, who may be anyone alive. "
                "With no such action, they pay a plain visit.",
            ),
        ),
    )
    yield Role(
        card=Card("Neutral", "Jester"),
        side="Jester",
        flavour="You want the last laugh, and you know what it costs.",
        goal="You win if you are $lynched. A player who was not voting for you then dies of grief.",
        abilities=(ra.VISIT,),
    )
    yield Role(
        card=Card("Neutral", "Executioner"),
        side="Executioner",
        flavour="You have one grudge, and you keep it polished.",
        goal="You win if you are alive when your target is $lynched. "
        "A player who was not voting for them then dies of grief.",
        needs_target=True,
        abilities=(ra.VISIT,),
    )
    yield Role(
        card=Card("Neutral", "Survivor"),
        side="Survivor",
        flavour="You have no opinions. You have tinned food.",
        goal="You win if you are alive when the game ends, whoever else wins.",
        passives=(AUTO_VEST,),
        vests=1,
        abilities=(
            Evade(
                verb="VEST",
                action_name="manual vest",
                step=ra.VESTING,
                uses=1,
                text="Stop every attack on you tonight, without using up your auto vest.",
            ),
        ),
    )
