"""Holds what is said about a classic game."""

from collections import Counter
from collections.abc import Iterable, Mapping

from modbot.engine import Card, SetupText


def spell_roles(cards: Iterable[Card]) -> str:
    """Return the cards as a role list that reads back as the same cards."""
    return ", ".join(f"{count} {card}" for card, count in Counter(cards).items())


def setup_text(options: Mapping[str, int], listed: Iterable[Card]) -> SetupText:
    """Return the text. Only `deal` mentions the list, so a closed game can leave it out."""
    return SetupText(
        summary="The Town against one or more scum factions, with the familiar roles.",
        deal=(f"These cards are shuffled and dealt: {spell_roles(listed)}.",),
        rules=(
            "The Mafia's cards stand for those of any faction. Factions are rivals, "
            "and each has its own kill and chat.",
            "Each protect and each jail cancels one kill, so two kills beat one protection.",
            "A Doctor, Jailor or Roleblocker cannot choose the same target two nights running, "
            "even if the first order was blocked.",
            "A JOAT cannot use the same ability two nights running, but can keep the same target.",
            "Nobody is told that they were blocked, jailed or protected.",
            "A Cop gets no result on a player who dies that night.",
            "A Godfather checks as Scum from the night of their first attempt at the kill, "
            "even if it is blocked.",
            "A Watcher gets a result only if exactly one other player visited. "
            "A Doctor who protects themself counts as a visitor.",
            *_option_rules(options),
            "The Town wins when all scum are dead and a Town player lives.",
            "A faction wins when no rival faction lives and it outnumbers the Town. "
            "Equal numbers are not enough.",
        ),
        flavour={
            "opening": ("It is a small town, and some of the people in it are lying.",),
            "dawn": (
                "The town wakes to bad news.",
                "The undertaker was up before the baker.",
                "There is an empty chair at breakfast.",
            ),
            "quiet dawn": ("The town wakes, all of it.", "The undertaker has the morning off."),
            "dusk": ("The square empties.", "The town goes to bed, or says that it does."),
            "ending": ("The last argument is over.",),
        },
    )


def _option_rules(options: Mapping[str, int]) -> list[str]:
    vests, collars = options["vests"], options["collars"]
    rulings = {
        "No Town player can kill on night 1.": options["skip_night_1_kill"],
        "A JOAT can kill, as a Vigilante does.": options["joat_can_kill"],
        "Any Serial Killers are one faction, with one kill a night.": options["shared_kill"],
        "Any Serial Killer is a faction of one.": not options["shared_kill"],
        "A Serial Killer's kill goes through protects, vests and blocks.": options["strongarm"],
        f"Vests for each Serial Killer: {vests}. One stops a kill that no protect stopped.": vests,
        f"Collars for each Serial Killer: {collars}. One cancels $a_lynch in public, "
        "and the day ends.": collars,
    }
    return [ruling for ruling, holds in rulings.items() if holds]
