"""Defines Classic's steps and roles. The options shape some of them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from modbot.engine import Ability, Card, Evidence, Investigation, Result, Role, Seat, Targets
from modbot.engine.abilities import Block, Investigate, Jail, Kill, Protect, Watch, other_visitors
from modbot.engine.night import Action, Night, Step, unblocked_first

EXPOSED = "exposed"


def _resolve_kills(night: Night) -> None:
    night.resolve_attacks()
    game = night.game
    for action in night.actions:
        if action.ability.team and game.roles[action.actor].appears_as:
            game.mark(action.actor, EXPOSED)


STEPS = BLOCKING, KILLING, CHECKING = (
    Step("Strongarm kills, blocks and jails", unblocked_first),
    Step("Protects and kills", then=_resolve_kills),
    Step("Checks and watches"),
)


def _alignment(night: Night, _: Action, target: Seat) -> Result:
    if target in night.dying:
        return None
    innocent = (
        target not in night.game.marked(EXPOSED) and night.appears_as(target).alignment == "Town"
    )
    return "Town" if innocent else "Scum"


def _lone_visitor(night: Night, watch: Action, target: Seat) -> Result:
    visitors = other_visitors(night, watch, target)
    return visitors if len(visitors) == 1 else None


SIDES: Mapping[Result, Evidence] = {"Town": Evidence(-4, "town"), "Scum": Evidence(5, "scum")}

PROTECT = Protect(
    step=KILLING,
    legal_targets=Targets.ANYONE,
    no_repeat_target=True,
    text="Stop one kill on a player, or on yourself.",
)
CHECK = Investigate(
    step=CHECKING,
    investigations=(Investigation("alignment", _alignment, SIDES),),
    text="Learn whether a player is Town or Scum. You learn nothing if they die tonight.",
)
JAIL = Jail(
    step=BLOCKING, no_repeat_target=True, text="Block a player tonight, and stop one kill on them."
)
WATCH = Watch(
    step=CHECKING,
    investigations=(Investigation("visitors", _lone_visitor),),
    text="Learn who visited a player, if exactly one person besides you did.",
)
KILL = Kill(step=KILLING, text="Kill a player.")
TEAM_KILL = replace(KILL, team=True, delegable=True)


def _in_turn(ability: Ability) -> Ability:
    """Return the ability as a JOAT has it: never two nights running."""
    return replace(ability, no_repeat_target=False, non_consecutive=True)


def town_roles(options: Mapping[str, int]) -> Iterator[Role]:
    town = partial(
        Role, side="Town", goal="You win once no scum lives, if any Town player still does."
    )
    shoot = replace(KILL, action_name="shot", first_night=2 if options["skip_night_1_kill"] else 1)
    trades = (PROTECT, CHECK, JAIL, WATCH, *([shoot] if options["joat_can_kill"] else []))
    yield town(
        card=Card("Town", "Vanilla Townie"),
        aliases=("VT", "Vanilla", "Townie"),
        flavour="You have your wits and your vote.",
    )
    yield town(
        card=Card("Town", "Doctor"), flavour="Your bag is always packed.", abilities=(PROTECT,)
    )
    yield town(
        card=Card("Town", "Vigilante"), flavour="You are done with waiting.", abilities=(shoot,)
    )
    yield town(card=Card("Town", "Cop"), flavour="You work the night shift.", abilities=(CHECK,))
    yield town(
        card=Card("Town", "Jailor"),
        aliases=("Jailer", "Jailkeeper"),
        flavour="You hold the only key in town that matters.",
        abilities=(JAIL,),
    )
    yield town(
        card=Card("Town", "Watcher"),
        aliases=("Tracker",),
        flavour="Your window has a view of every front door.",
        abilities=(WATCH,),
    )
    yield town(
        card=Card("Town", "JOAT"),
        aliases=("Jack of All Trades",),
        flavour="You have had a lot of jobs.",
        passives=("You use one of your abilities a night.",),
        abilities=tuple(map(_in_turn, trades)),
    )


def faction_roles(faction: str) -> Iterator[Role]:
    """Yield the roles of a scum faction of any name."""
    scum = partial(
        Role,
        side=faction,
        team=faction,
        goal="You win once your faction is the only one left, and outnumbers the Town.",
    )
    yield scum(
        card=Card(faction, "Goon"), flavour="You do as you are told.", abilities=(TEAM_KILL,)
    )
    yield scum(
        card=Card(faction, "Godfather"),
        aliases=("Immune",),
        flavour="Your hands are clean, so far.",
        passives=(
            "A Cop sees you as Town. That ends for good once you go out to make the kill, "
            "starting that same night.",
        ),
        appears_as=Card("Town", "Vanilla Townie"),
        abilities=(TEAM_KILL,),
    )
    yield scum(
        card=Card(faction, "Roleblocker"),
        flavour="You can keep anyone talking until sunrise.",
        abilities=(
            TEAM_KILL,
            Block(step=BLOCKING, no_repeat_target=True, text="Block a player tonight."),
        ),
    )
    yield scum(
        card=Card(faction, "Doctor"),
        flavour="You lost your licence, and found better-paying patients.",
        abilities=(
            TEAM_KILL,
            replace(
                PROTECT,
                legal_targets=Targets.TEAM,
                text="Stop one kill on a teammate, or on yourself.",
            ),
        ),
    )


def serial_killer(options: Mapping[str, int]) -> Role:
    shared, vests, collars = options["shared_kill"], options["vests"], options["collars"]
    kill = TEAM_KILL if shared else KILL
    if options["strongarm"]:
        kill = replace(
            kill,
            action_name="strongarm kill",
            step=BLOCKING,
            strongman=True,
            pierces_vests=True,
            text="Kill a player, in spite of protects, vests and blocks.",
        )
    notes = {
        f"Vests: {vests}. A kill that gets past every protect costs you one, in place of your "
        "life.": vests,
        f"Collars: {collars}. Each saves you once from being $lynched.": collars,
    }
    return Role(
        card=Card("Neutral", "Serial Killer"),
        aliases=("SK",),
        side="Serial Killer",
        team="Serial Killers" if shared else "",
        flavour="It is only a hobby.",
        goal="You win once the Serial Killers are the only scum left, and outnumber the Town."
        if shared
        else "You win by outliving everyone else.",
        passives=tuple(note for note, held in notes.items() if held),
        vests=vests,
        abilities=(kill,),
    )
