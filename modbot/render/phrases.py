"""The narrator's stock sentences, as `string.Template`s."""

from collections.abc import Iterable

WORDS = {
    "lynch": {
        "lynch": "lynch",
        "lynched": "lynched",
        "lynching": "lynch",
        "a_lynch": "a lynch",
        "NO_LYNCH": "NO LYNCH",
    },
    "eliminate": {
        "lynch": "eliminate",
        "lynched": "eliminated",
        "lynching": "elimination",
        "a_lynch": "an elimination",
        "NO_LYNCH": "NO ELIMINATION",
    },
}

DEATHS = {
    "lynch": "$name was $lynched.",
    "night": "$name died in the night.",
    "day": "$name has died.",
    "removed": "$name was removed from the game.",
}

ANNOUNCEMENTS = {
    "no lynch": "Nobody was $lynched.",
    "reveal": "$name is revealed as the Mayor.",
    "full moon": "The moon is full tonight.",
    "pardon": "$name is pardoned.",
    "collar": "$name should have been $lynched, but wore a collar and lives.",
    "quiet": "Four phases have passed with no death and no conversion. Two more make a draw.",
}

STAGES = {
    "twilight": "It is twilight. $name may take one player along with AVENGE name, or PASS.",
    "greetings": "Today is for greetings. There is no vote.",
    "discussion": "Discussion is open. Votes do not count yet.",
    "voting": "Voting is open. A majority puts a player on trial.",
    "defense": "$name is on trial, and is the only one who may speak.",
    "judgement": "Everyone but $name may now post GUILTY or INNOCENT, in bold.",
}

ENDINGS = {
    "victory": "The game is over, and the winning side is: $side.",
    "no side": "The game is over, with no side left to win it.",
    "all dead": "Everyone is dead, and the game is a draw.",
    "stalemate": "Six phases have passed with no death and no conversion: the game is a draw.",
    "called": "The moderator has ended the game.",
}

# By kind and value where the value changes the sentence, and otherwise by kind.
RESULTS: dict[object, str] = {
    "blocked": "You were blocked.",
    "no-result": "You got no result on $about.",
    ("gun", True): "$about has a gun.",
    ("gun", False): "$about has no gun.",
    ("costume", True): "$about has the costume.",
    ("costume", False): "$about does not have the costume.",
    "visited": "$about visited $value.",
    "visitors": "$about was visited by $value.",
    "alignment": "$about is $value.",
    "role": "$about's role is $value.",
    "type": "$about's type is $value.",
    ("saved", "attack"): "Your patient, $about, was attacked.",
    ("saved", "conversion"): "Somebody tried to recruit your patient, $about.",
    "attacker": "You saw the attacker: it was $value.",
    "message": "The phone rings, and a voice says: $value",
    "became": "You have a new card: $value.",
}
HANDED_THE_COSTUME = "You have been handed the costume."

# Deaths that are not an attack landing, by the deed of their cause.
FATES = {
    "guilt": "they hid behind $name, who is not Town",
    "death": "they hid behind $name, who was killed",
    "grief": "they were not voting for $name, and the grief kill fell on them",
    "electric charge": "they met $name, and both were charged",
}


def listed(items: Iterable[str]) -> str:
    *most, last = [*items] or [""]
    return f"{', '.join(most)} and {last}" if most else last
