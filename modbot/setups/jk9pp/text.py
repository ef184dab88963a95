"""Holds what is said about a game of JK9++."""

from modbot.engine import SetupText
from modbot.setups.jk9pp.deal import describe

TEXT = SetupText(
    summary="A small town, two or three Mafia and perhaps a Serial Killer. Everyone knows how "
    "the roles are drawn, and nobody knows what came up.",
    deal=describe(),
    rules=(
        "Each Doctor and each jail stops one kill, so two kills beat one protection.",
        "No Doctor, jail or block stops a strongman kill, whether it is on the killer or on the "
        "victim. A commute, a hide or the vest still stops it.",
        "A Tracker does not see a ninja kill, but does see the killer's other visits.",
        "Nobody is told that they were blocked, jailed, protected or swapped, or that their vest "
        "was used.",
        "Commutes, hides and bus drives come before jails and blocks, which cannot stop them. "
        "A bus drive does not move a Hider.",
        "Hiding behind a commuting player leaves the Hider in the open, and a bus drive that "
        "names one swaps nobody.",
        "Nothing saves a Hider who hides behind Mafia, the Serial Killer or someone killed.",
        "A Vengeful who is $lynched gets a twilight in which to kill or pass. Nothing stops that "
        "kill, and the game is not decided until it is in.",
        "The Serial Killer chooses before day 1, and has the vest otherwise. "
        "The game does not wait for that choice.",
        "The Town wins when the Mafia and any Serial Killer are dead and a Town player lives.",
        "The Mafia win with over half of the living. Exactly half is enough unless a Serial "
        "Killer, a Vigilante, a Jailkeeper or two Doctors are alive.",
        "The Serial Killer wins alone, or against one last player who is not Mafia, not a "
        "Vigilante and, unless stealth was chosen, not a Jailkeeper.",
    ),
    flavour={
        "opening": (
            "Thirteen people live on this street, and all have started locking their doors.",
        ),
        "dawn": (
            "The milk is still on one doorstep at noon.",
            "A dog has been howling since four, and now everyone knows why.",
            "The church bell rings, and it is not Sunday.",
        ),
        "quiet dawn": (
            "Every curtain on the street opens. People count them twice.",
            "Nothing happened last night, which worries everyone.",
        ),
        "dusk": (
            "The street lamps come on, and the bolts slide home.",
            "The meeting breaks up. Nobody wants to be the last to walk home.",
            "One by one, the windows go dark.",
        ),
        "ending": ("The street is quiet again, and there are houses for sale.",),
    },
)
