"""Lists the ways to word each clue. {other} is the other player in it, and {flip} their card."""

REASONS: dict[str, tuple[str, ...]] = {
    # Against
    "helped lynch town": (
        "{name} helped {lynch} {other} on {day}, and we lost a {flip}.",
        "Look who was on the {other} wagon on {day}.",
        "I haven't forgotten that vote against {other}.",
        "Scum were on {other} somewhere, and that's my pick.",
        "{name} was awfully comfortable seeing {other} {lynched}.",
    ),
    "hammered town": (
        "{name} dropped the hammer on {other}, a {flip}.",
        "That hammer on {other} on {day} still bothers me.",
        "{name} was in a hurry to finish {other} off.",
        "Who ended {day}? Exactly.",
    ),
    "spared scum": (
        "{name} voted to spare {other}, who flipped {flip}.",
        "Remember who wanted {other} pardoned on {day}.",
    ),
    "stayed off scum": (
        "{name} kept well away from the {other} wagon on {day}.",
        "We {lynched} a {flip} on {day} with no help from {name}.",
        "When {other} went down, {name} was looking the other way.",
    ),
    "vouched for by scum": ("{other} vouched for {name}, and then flipped {flip}.",),
    "suspected by victim": (
        "{other} went after {name} and didn't live to see the morning.",
        "Ask yourself who gains from {other}'s death, given that push on {name}.",
    ),
    "false result": (
        "{name} gave us a guilty on {other}, who flipped {flip}.",
        "We trusted that result on {other}, and look at the flip.",
    ),
    "mistaken result": ("{name}'s result pointed at {other}, who flipped {flip}.",),
    "impossible claim": ("{name} claimed a role that has already flipped.",),
    "unlisted claim": ("{name} claimed a role that this game cannot have.",),
    "counterclaimed": ("The setup has no room for both {name}'s role and {other}'s.",),
    "exposed": ("The moderator as good as named {name} on {day}.",),
    "changed claim": ("{name} has claimed two different roles.",),
    "confessed": ("{name} as good as confessed on {day}.",),
    "silent": ("{name} sat out the whole of {day}.", "Not one post from {name} on {day}."),
    "reported": (
        "{other} has a result on {name}, and I see no reason to doubt it.",
        "I'm going with {other}'s result.",
        "We can't just ignore what {other} found.",
        "One of {other} and {name} has to go, and I know which.",
        "{other} stuck a neck out for this, so let's test it.",
        "{other}'s result is enough for me.",
    ),
    # Against, for want of anything better
    "voting me": ("That vote on me came out of nowhere.", "The push on me feels opportunistic."),
    "bad vote": (
        "The vote on {other} looks like an excuse to look busy.",
        "I can't follow that vote on {other}.",
        "That jump on {other} was too easy.",
        "Going for {other} is just the safe play.",
    ),
    "absent": (
        "Not a word from there all day.",
        "Lurking through the day is a choice.",
        "Maybe some pressure will get us a post.",
    ),
    "first guess": (
        "We have to start somewhere.",
        "It's only gut so far.",
        "Let's see what a little pressure shakes loose.",
        "It's early, so this can change.",
        "A guess is better than an empty day.",
        "Call it a feeling.",
        "I want to see a reaction.",
    ),
    "hunch": (
        "It's mostly process of elimination.",
        "I keep coming back to it.",
        "Call it a hunch.",
        "I can't prove it yet.",
        "No hard evidence, I admit.",
        "Convince me otherwise.",
    ),
    # For
    "spared town": ("{name} tried to save {other}, who flipped {flip}.",),
    "helped lynch scum": (
        "{name} helped us {lynch} {other} on {day}.",
        "A partner wouldn't have buried {other} like that.",
    ),
    "voted scum": ("{name} voted for {other} before we saw the flip.",),
    "pushed by scum": ("{other} tried to get {name} {lynched}, and flipped {flip}.",),
    "true result": ("{name} handed us {other}.", "That result on {other} was right."),
    "revealed": ("The moderator confirmed that role on {day}.",),
    "cleared": ("{other} cleared {name} on {day}.", "We have {other}'s result on that slot."),
    # For itself
    "my spared town": ("I tried to save {other}, remember.",),
    "my helped lynch scum": (
        "I helped {lynch} {other} on {day}.",
        "Why would I have buried {other}?",
    ),
    "my voted scum": ("I voted for {other} before anyone saw that flip.",),
    "my pushed by scum": ("{other} wanted me {lynched}, and flipped {flip}.",),
    "my true result": ("I gave you {other}.",),
    "my cleared": ("{other} cleared me on {day}.",),
}
