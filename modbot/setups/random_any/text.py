"""Holds what is said about a game of Random Any."""

from modbot.engine import SetupText


def setup_text(mayor_votes: int) -> SetupText:
    return SetupText(
        summary="Any seat can hold any of 25 roles. Three crime families, a cult and four kinds "
        "of killer may all be at the table, and the Town may hardly be there at all.",
        deal=(
            "Every seat draws one of the 25 roles, all equally likely. "
            "A family role then draws its family: Mafia, Triad or Terrorist.",
            "If the game would be over before it began, the whole deal is drawn again.",
            "Each Executioner is given a target by lot: from the Town, or from the whole table "
            "if no Town was dealt.",
        ),
        rules=(
            "The three families are rivals. Only Members and Godfathers can make a family's kill, "
            "and nobody takes over when they are gone.",
            "A blocked player is told so, even if they sent no order.",
            "Nothing works on an alert Veteran, not even a block or a Witch, and every visitor is "
            "attacked. A spree at that house still attacks the other visitors.",
            "A Witch acts before blocks, and visits only the player whom she controls, who is "
            "not told. An order without a target still happens, beside the visit that she "
            "forces. She cannot control a Witch.",
            "A Doctor stops every attack and recruit, and is told which came. The patient is "
            "not. A heal that fails reports nothing, and nor does a recruit that could not have "
            "taken the patient's card.",
            "An auto vest stops one attack, untold. It is used up even if a Doctor also heals, "
            "but not under the Survivor's manual vest.",
            "Douses, charges and suits last through their maker's death and their wearer's "
            "recruitment. A douse or charge is gone once it fires, even if nobody dies of it.",
            "A burn takes tonight's douses too, whichever Arsonist made them. "
            "Tonight's charges also count tonight.",
            "A flip can be false. A clean hides it and the will; failing that a suit decides it; "
            "failing that the Actress's act does. She copies her subject's true card, even on "
            "the night that she dies, but not that of an alert Veteran, nor on a plain visit "
            "that a Witch forces.",
            "A frame beats the Godfather's disguise and a fresh recruit's new card.",
            "The Cult recruits before the Masons, and only someone who lives to dawn can join. "
            "Their own order still works that night, and investigations see the new card. They "
            "lose the old abilities and goal, but keep a win that they have already earned.",
            f"A revealed Mayor holds {mayor_votes} votes, which raises the threshold and counts "
            "against a family's majority. The reveal can itself be the hammer. Heals and "
            "recruits then fail on the Mayor.",
            "When $a_lynch wins for a Jester or an Executioner, one random player who was not "
            "voting for it dies of grief: never a Godfather, nor one of those winners. Nothing "
            "stops that death. Such a win does not itself end the game.",
            "An Executioner whose target dies in any other way cannot win.",
            "A family or the Cult wins with 51% of the living players' votes.",
            "If the last two are of different families, and both or neither can kill the other, "
            "Mafia beats Terrorist, Terrorist beats Triad and Triad beats Mafia. Here only "
            "Members and Godfathers count as able to kill, and Godfathers and Consorts as out of "
            "their reach.",
            "The Town wins by outliving the families, the Cult, the killers and the Witches.",
            "Serial Killers, Arsonists, Mass Murderers and Electromaniacs are four sides. One "
            "wins when the others, the families, the Cult and the Town are dead, and only its "
            "living members share that win.",
            "The game stops without a winning side if everyone left is a Witch, Survivor, Jester "
            "or Executioner. However it stops, Survivors who are still alive win. So do Witches, "
            "unless the Town won or six quiet phases drew it.",
        ),
        flavour={
            "opening": ("Everyone in this city is somebody, and no two stories add up.",),
            "dawn": (
                "The morning paper has run out of room on its front page.",
                "The sirens stop at about six.",
                "The coroner asks for a bigger van.",
            ),
            "quiet dawn": (
                "The morning paper leads with the weather.",
                "Plenty of doors opened last night, and everyone came home.",
            ),
            "dusk": (
                "The shutters come down, and the city's second shift begins.",
                "It gets dark. A surprising number of people have somewhere to be.",
            ),
            "ending": ("The smoke clears, and the city finds out who owns it.",),
        },
    )
