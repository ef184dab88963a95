"""Holds the narrator's stock sentences, as `string.Template`s."""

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
    "innocent child": "$name is an Innocent Child, and is Town.",
    "quiet": "Four phases have passed with no death and no conversion. Two more make a draw.",
}

STAGES = {
    "twilight": "$name may take one player along with $verb name, or PASS, in bold or by message.",
    "greetings": "Today is for greetings. There is no vote.",
    "discussion": "Discussion is open. Votes do not count yet.",
    "voting": "Voting is open. A majority puts a player on trial.",
    "defense": "$name is on trial, and is the only one who may speak.",
    "judgement": "Everyone but $name may now post GUILTY or INNOCENT, in bold.",
}

ENDINGS = {
    "victory": "The winning side is $side.",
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
    "moderator": "From the moderator: $value",
    "became": "You have a new card: $value.",
}
HANDED_THE_COSTUME = "You have been handed the costume."

# The rest is for explanations, by action name. An action that is not listed gets plain words.

# Actions with a second player who is not visited.
TWO_PLAYER_ACTIONS = {
    "control": "$name's control of $first, towards $second,",
    "prediction": "$name's prediction that $first would die",
}

# Deaths that are not simply an attack landing.
FATES = {
    "guilt": "they hid behind $name, who is not Town",
    "death": "they hid behind $name, who was killed",
    "grief": "they were not voting for $name, and the grief kill fell on them",
    "electric charge": "they met $name, and both were charged",
    "alert": "they visited $name, who was on alert",
    "spree": "they walked into $name's spree",
    "fire": "they were doused, and $name lit the fire",
    "counterattack": "$name, the Bodyguard who stopped them, struck back",
    "moderator": "the moderator ruled it",
    "parting blow": "they took the attack from $name that they had stopped",
}

# Why an action failed, where no other action stopped it.
FAILURES = {
    "moderator": "the moderator ruled it",
    "immunity": "$name is immune to it",
    "role": "that team cannot recruit $name's card",
    "reveal": "$name is a revealed Mayor",
    "death": "$name did not live to see dawn",
    "lack of the costume": "$name did not hold the costume",
}

# Why an investigation that nothing stopped gave no result.
BLANKS = {
    "check": "$name died tonight",
    "watch": "$name did not have exactly one other visitor",
    "prediction": "$name did not die",
}

MOD_NOTES = {
    "clean": "$name was cleaned. The true card is $card.",
    "suit": "$name flipped as a Tailor's suit. The true card is $card.",
    "act": "$name flipped as the last player whom she studied. The true card is $card.",
    "costume": "$name died holding the costume. The true card is $card.",
    "frame": "Tonight's checks see $name ($card) as $shown, because of a frame.",
    "looks": "Checks see $name ($card) as $shown.",
    "macho": "$name is Macho, and so cannot be protected.",
    "personal": "$name's action is Personal, and so does nothing about a factional kill.",
    "handicap": "$name ($card) is $lynched by one vote fewer.",
}

AMENDMENTS = {
    "block": "The moderator blocked $name.",
    "kill": "The moderator added $name's death.",
    "save": "The moderator saved $name from every kill.",
    "result": "The moderator added a result for $name.",
    "clear": "The moderator took back what they had added for $name.",
}

MARKS = {
    "won": "$name wins by that $lynching, however the game ends.",
    "exposed": "$name has attempted the kill, and so checks as Scum.",
    "lost immunity": "$name is under the Jock's protection, and so loses her immunity for good.",
}


def listed(items: Iterable[str], before_last: str = " and ") -> str:
    """Join items as in "Ann, Bob and Cy"."""
    *most, last = [*items] or [""]
    return f"{', '.join(most)}{before_last}{last}" if most else last
