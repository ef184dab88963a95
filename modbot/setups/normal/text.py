"""Holds what is said about a Normal game. Roles and modifiers carry their own sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from modbot.engine import Card, Moment, SetupText
from modbot.setups.normal import modifiers
from modbot.setups.normal.kills import TAKEN_KILL
from modbot.setups.normal.model import SERIAL_KILLER, TOWN, Modifier, NormalRole

SUMMARY = (
    "The Town against one or more teams or Serial Killers, with any list of MafiaScum's standard "
    "roles and modifiers."
)

CARDS = (
    "A card can have several roles, each with its own modifiers, and any alignment. Only a Mason, "
    "an Innocent Child and a Friendly Neighbor are always Town. Any role can have a Finder, and "
    "any night role, Bulletproof, Ascetic or Encryptor can have an Enabler."
)
_NIGHT_RULES = (
    "Send the order in your role message, or your role's name in place of its verb. Your latest "
    "legal order for a role stands, and a refused one changes nothing. PASS takes back all that "
    "you sent.",
    "Each team has one KILL a night, and each Serial Killer their own: these are the factional "
    "kills. The latest order from any member stands, and its sender makes the kill, unless it "
    "says KILL name BY teammate.",
    "A target must be alive and not yourself. Teammates are legal targets.",
    "A limited role loses a use whenever the night ends with it ordered, whether or not it works.",
    "Nights follow Natural Action Resolution: an action that nothing unresolved can alter "
    "resolves first.",
    "An action is blocked (no effect and no visit), fails on its target (no effect, but a visit), "
    "or succeeds. A kill that is cancelled, taken by another or survived has still succeeded.",
    "Nobody is told that they were blocked. An investigation that is blocked or fails gets no "
    "result, which differs from an empty one. An investigator never sees their own visits.",
    "Being killed at night does not stop your action, but you are told no result. Cards are read "
    "as they stood at dusk, and dawn never says how anyone died.",
)
_KILL_ORDER = (
    "Kills are taken factional ones first, then by the killer's seat. Shields meet them first, "
    "then jails and hiding, Doctors and Babysitters, Bodyguards, and Bulletproof. Only their own "
    "Bulletproof saves a Shield or Bodyguard from a kill that they took."
)
_KINDS = "The kinds of action are blocking, protective, killing, investigative and miscellaneous."
_LOOPS = {
    "everyone": "Where blockers and Rolestoppers would stop each other in a loop, all succeed.",
    "priority": "Where blockers and Rolestoppers would stop each other in a loop, a Rolestopper "
    "or Alien wins, then a Roleblocker, then a Jailkeeper.",
}
_RESULTS = {
    "no-result": "Your $source action on $about got no result.",
    "answer": "Your $source action on $about got the answer $value.",
    "kinds": "Your $source action on $about saw these kinds of action: $value.",
    "roles": "$about was visited by these roles: $value.",
    "message": "A player sent you these words, which are not the moderator's: $value",
    "fruit": "Somebody gave you a piece of fruit.",
    "joined": "$value has added you to their Neighborhood.",
    "confirmed": "$value visited you, and is Town.",
    "targeted": "$value targeted you.",
    "announced": "You were targeted by this role: $value.",
    "awake": "Your Backup role is awake: you now have the role $value.",
    "compelled": "You sent no order for your Compulsive role, so I used $source on $value.",
    "lovers": "Your fellow Lovers: $value.",
    "teammates": "Your team is $value. They do not know who you are.",
    "traitor": "Your team has a Traitor, who knows you. You are not told who it is.",
}
_FLAVOUR: dict[Moment, tuple[str, ...]] = {
    "opening": ("Everybody here looks trustworthy, and that cannot be right.",),
    "dawn": ("Morning comes, and the count is short.", "The sun is up, and the news is bad."),
    "quiet dawn": ("Morning comes, and everyone is still here.",),
    "dusk": ("The day is done, and the doors are locked.", "Night falls on the town."),
    "ending": ("The arguing is over.",),
}


def goal(side: str, town_wins_at: int) -> str:
    if side == TOWN and town_wins_at:
        return f"You win when the scum are down to {town_wins_at}, and a Town player is alive."
    if side == TOWN:
        return "You win when only the Town is alive."
    if side == SERIAL_KILLER:
        return "You win when you are alive alone, or with one Town player who cannot kill you."
    return (
        "You win when your team holds half of the living and nothing can stop it, and no other "
        "team or Serial Killer is alive."
    )


def flavour(side: str) -> str:
    if side == TOWN:
        return "Somebody here is lying, and it is not you."
    return "You work alone." if side == SERIAL_KILLER else "You know who your friends are."


def spell_list(cards: Iterable[Card]) -> str:
    """Return the cards as a role list with counts, without what their brackets hide."""
    return ", ".join(f"{n} {card}" for card, n in Counter(map(str, cards)).items())


def all_modifiers() -> tuple[Modifier, ...]:
    """Return every modifier, with one example of each that takes a number."""
    numbered = (modifiers.x_shot(2), modifiers.on_night(2), modifiers.on_night(2, onward=True))
    return (*numbered, *modifiers.MODIFIERS)


def setup_text(
    summary: str,
    deal: tuple[str, ...],
    options: Mapping[str, Any],
    roles: Iterable[NormalRole],
    shown: Iterable[Modifier],
    extra_rules: Iterable[str] = (),
    catalogue: tuple[str, ...] = (),
) -> SetupText:
    """Return a setup's text. Only `deal` may depend on a closed game's list.

    `roles` are the public ones. A rule that none of them can meet is left out.
    """
    names = {name for role in roles for name in (role.side, *role.by_role)}
    explained = {m.name: m.explanation for m in modifiers.MODIFIERS if m.explanation}
    blocking = {m.name for m in modifiers.MODIFIERS if m.blocks}
    return SetupText(
        summary=summary,
        deal=deal,
        rules=(*_rules(options, names), *extra_rules),
        flavour=_FLAVOUR
        if options["nights"]
        else _FLAVOUR | {"quiet dawn": ("A new day begins.",)},
        night_rules=tuple(_night_rules(options, names)),
        catalogue=catalogue,
        modifiers=tuple(f"{modifier.name}: {modifier.text}" for modifier in shown),
        results=_RESULTS,
        failures={
            "Ascetic": "$name is Ascetic",
            "Enabler": "$name, its Enabler, is dead",
            **{name: text for name, text in explained.items() if name in blocking},
        },
        fates={
            TAKEN_KILL: "they took $name's kill in another's place",
            "Babysitter": "their Babysitter, $name, was killed",
            "Lover": "their Lover, $name, died",
            "Traitor": "they were a Traitor, and $name was the last of their team",
            **{name: text for name, text in explained.items() if name not in blocking},
        },
    )


def _night_rules(options: Mapping[str, Any], names: set[str]) -> Iterator[str]:
    if not options["nights"]:
        return
    if options["multitasking"]:
        yield "You may use each of your roles, and make a factional kill, on the same night."
    else:
        yield (
            "You perform one action a night, a factional kill included, and a new order replaces "
            "the last, unless your card says Multitasking."
        )
    yield from _NIGHT_RULES
    if names & {"Shield", "Bodyguard", "Babysitter", "Hider", "Bulletproof"}:
        yield _KILL_ORDER
    if names & {"Follower", "Voyeur"}:
        yield _KINDS
    if names & {"Roleblocker", "Jailkeeper", "Rolestopper", "Alien"}:
        yield _LOOPS[options["loops"]]


def _rules(options: Mapping[str, Any], names: set[str]) -> Iterator[str]:
    if not options["nights"]:
        yield "There are no nights, and so no kills: one day follows another."
    if options["day_talk"]:
        yield "Every private chat is open by day too."
    yield "The Town wins when only the Town is alive."
    yield (
        "A team wins when no other team or Serial Killer is alive and it holds half of the living "
        f"or more{', Traitors counted' if 'Traitor' in names else ''}."
    )
    if SERIAL_KILLER in names:
        yield "A Serial Killer wins alive, alone or with one Town player."
    if names & {"Vengeful", "Vigilante"}:
        yield (
            "Exactly half is not enough for any scum while a living Town player is Vengeful, or is "
            "a Vigilante with a use left."
        )
