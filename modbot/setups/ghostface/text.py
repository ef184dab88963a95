"""Holds what is said about a game of Ghostface."""

from modbot.engine import SetupText

TEXT = SetupText(
    summary="A masked Killer is working through the cast of a slasher film. There is one costume, "
    "and whoever is found dead with it takes the blame.",
    deal=(
        "Every game has the Killer and the Final Girl.",
        "The other seats draw from the ten other named roles, none twice, and a Deputy is dealt "
        "only along with a Sheriff. Citizens take any seats that are left.",
        "The Killer has one accomplice among those seats from 8 players, and two from 12. An "
        "accomplice is Mafia, and keeps the role's ability.",
        "The Class Clown is dealt either the Sheriff's check or the Gossip's call.",
    ),
    rules=(
        "Everyone must vote. A player who has no vote at the deadline is warned.",
        "The Prime Suspect is $lynched by one vote fewer, though never by none. "
        "Vote counts do not show this.",
        "Whoever dies holding the costume flips as Mafia Killer, whatever they were.",
        "The kill, the planting and the retrieval are three team actions, and all can happen in "
        "one night. Retrieving and planting come first, so nothing blocks or moves them.",
        "Planting is a visit, even by someone who turns out not to have the costume, and "
        "retrieving is not. Only a Mafia player is told of being handed the costume.",
        "The team kill is seen as Ghostface if its performer holds the costume, and otherwise by "
        "name. It can be seen by its target if they live, by the Reporter, and by the Final Girl "
        "from her host's house.",
        "The Final Girl's stay moves only the team kill, and that visit moves with it.",
        "Everything aimed at the player whom the Jock protects reaches the Jock: kills, checks, "
        "calls, a watch, a stay and a block. Such a block stops a team kill that he is making, "
        "but not his protection. One aimed at the Jock himself stops both.",
        "A Virgin whom the Jock protects loses her immunity from that night on. "
        "The Final Girl's gun kills her in any case.",
        "The Horror Nerd visits nobody and cannot be redirected, but can be blocked.",
        "A result that names a role does not give away an accomplice's alignment.",
        "Nobody is told that they were blocked.",
        "The Class Clown has one action a day, by private message, which takes effect at once. "
        "A Mafia Clown can spend it on the team's kill, which only the Virgin survives.",
        "The Deputy becomes Sheriff as soon as the Sheriff's death is announced.",
        "The Town wins when the Mafia are dead and a Town player lives. "
        "The Mafia win when they outnumber the Town; equal numbers are not enough.",
    ),
    flavour={
        "opening": ("It is a school night, the parents are away, and the phone is ringing.",),
        "dawn": (
            "There is police tape across another porch.",
            "First period is cancelled again.",
            "The news van has moved to a different driveway.",
        ),
        "quiet dawn": (
            "The noise in the garage was only the cat.",
            "Everybody makes it to the bus. It feels like the middle of the film.",
        ),
        "dusk": (
            "Curfew. Somebody says that they will be right back.",
            "The porch lights come on, and one of them flickers.",
        ),
        "ending": ("The credits roll. There is already talk of a sequel.",),
    },
)
