"""Holds what is said about a game of Synthergy."""

from collections.abc import Mapping

from modbot.engine import SetupText
from modbot.setups.synthergy.trial import STAGES


def setup_text(factions: Mapping[int, tuple[int, int, int]]) -> SetupText:
    table = ", ".join(f"{players}: {h}/{d}/{n}" for players, (h, d, n) in factions.items())
    clock = ", ".join(f"{stage.name} {stage.seconds}" for stage in STAGES)
    return SetupText(
        summary="People and machines share the last settlement. Harmony wants it to work, Discord "
        "wants it to fail, and nobody is put to death without a trial.",
        deal=(
            f"The number of players sets the Harmony/Discord/Neutral seats. {table}.",
            "Each seat draws from its faction's roles, and roles can repeat.",
            "Every deal holds an Investigator and an Assassin. Harmony is never all "
            "Investigative, and Discord is never all Killing.",
            "The first Neutral is the Werewolf, and any others are Alchemists.",
        ),
        rules=(
            f"The stages last this many seconds, multiplied by the game's pace: {clock}.",
            "Day 1 is for greetings and has no vote. Later days open with a discussion, "
            "and votes count only once voting begins.",
            "Whoever draws a majority of the votes stands trial. If voting runs out first, night "
            "falls.",
            "Only the accused may speak during the defense.",
            "In the judgement everyone but the accused may post GUILTY or INNOCENT in bold. "
            "You can change that vote but not withdraw it.",
            "The accused is $lynched if more vote guilty than innocent, and a tie pardons. After a "
            "pardon voting starts afresh, unless that was the day's second trial.",
            "The moon is full on every odd night but the first, and everyone is told.",
            "A hacked player is told, and visits nobody. Hackers and Nullifiers cannot be "
            "hacked, and are not told of an attempt.",
            "No number of attacks kills a death immune player. A Bodyguard who is healed "
            "therefore lives through a trade, and an attacker who is healed starts none.",
            "A Bodyguard steps in even if their charge is immune. Several attacks and Bodyguards "
            "pair off in seat order, and nobody can guard against the trade.",
            "A Bodyguard saves the Werewolf's target, and is then attacked as a visitor.",
            "A frame fools the Investigator, the Marshal and the Spy. It does not change visits.",
            "If a day or night ends with no Assassin left, a random Discord player becomes one.",
            "Harmony wins when Discord and the Werewolf are dead and a Harmony player lives. "
            "Discord wins when it outnumbers Harmony and no Werewolf lives.",
            "The Werewolf wins when only Alchemists, or nobody, are left beside them. Alchemists "
            "win by lasting until the game ends, which it does if nobody else is left.",
        ),
        flavour={
            "opening": (
                "The generators are running and the gate is shut. Whoever means harm is inside it.",
            ),
            "dawn": (
                "The morning roll call comes up short.",
                "The panels tilt toward the sun. Not everyone gets up to see it.",
            ),
            "quiet dawn": (
                "Every name answers the morning roll call.",
                "The night's log shows no losses.",
            ),
            "dusk": (
                "The grid drops to night power.",
                "The floodlights go out to spare the batteries.",
            ),
            "ending": ("The settlement has its answer, and those who are left must live with it.",),
        },
    )
