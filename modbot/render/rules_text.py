"""Writes what players must be told about orders, from the roles' own definitions."""

from modbot.engine import Ability, Majority, Role, Setup
from modbot.render.phrases import listed

_PLACEHOLDERS = {"player": "name", "players": "name, name", "card": "card", "text": "your words"}
_TIMES = {1: "Once", 2: "Twice", 3: "Three times"}


def syntax(ability: Ability) -> str:
    """Return what a player sends for an ability, as in "KILL name NINJA"."""
    words = (ability.verb, ability.pattern.format_map(_PLACEHOLDERS), ability.keyword)
    return " ".join(word for word in words if word)


def limits(ability: Ability) -> str:
    """Return when and how often an ability works, as in "Once, at night, for the team"."""
    when = {"night": "at night", "day": "by day", "pregame": "before day 1", "": "at any time"}
    parts = {
        _TIMES.get(ability.uses or 0, f"{ability.uses} times"): ability.uses
        and not ability.modifiers,
        when.get(ability.when, f"in the {ability.when}"): True,
        f"from night {ability.first_night}": ability.first_night > 1,
        "for the team": ability.team,
        "in bold in the thread": ability.public,
        "not on last night's target": ability.no_repeat_target,
        "not two nights running": ability.non_consecutive,
    }
    text = ", ".join(part for part, applies in parts.items() if applies)
    return text[0].upper() + text[1:]


def instructions(role: Role, variant: str | None) -> list[str]:
    """Return a role message's lines. With no variant, they cover all that the role can get."""
    lines = []
    for ability in role.abilities:
        if ability.text and not (variant and ability.variant not in ("", variant)):
            dealt = ", if you were dealt it" if ability.variant and not variant else ""
            lines.append(f"{syntax(ability)} ({limits(ability)}{dealt}): {ability.text}")
    if verb := next((ability.verb for ability in role.abilities if ability.delegable), None):
        lines.append(f"{verb} name BY teammate: Send a teammate in your place.")
    if any(ability.when in ("night", "twilight") for ability in role.abilities):
        lines.append("PASS: Do nothing, and withdraw whatever you have sent.")
    if role.team:
        lines.append("You know your teammates' cards, and share a chat with them.")
    lines += role.passives
    if role.own_roles:
        lines.append(f"To act as {listed(role.own_roles)}, write to me at night in your own words.")
    return lines or ["You have no orders to send. Your vote is your weapon."]


def voting_rules(setup: Setup) -> list[str]:
    """Return the voting rules for a setup's page. A rules post has its own wording of them."""
    share = "more than half" if setup.majority is Majority.OVER_HALF else "51%"
    return [
        f"A wagon needs {share} of the votes that the living hold. Your latest vote stands, "
        "you may vote for yourself, and no vote counts after the hammer.",
        "$NO_LYNCH is a candidate like any other."
        if setup.allows_no_lynch
        else "$NO_LYNCH is not a vote in this game.",
    ]


def common_rules(setup: Setup) -> list[str]:
    """Return the rules that setups share."""
    day = [
        "A player who dies during the day takes their own vote and their wagon with them. The "
        "smaller table may put another wagon over the line, and that is a hammer.",
    ]
    if setup.text.night_rules is not None:
        return [*day, *setup.text.night_rules, *_END]
    if not setup.steps:
        return day
    has_team_action = any(a.team for role in setup.roles.values() for a in role.abilities)
    return [*day, _OWN_ORDER, *([_TEAM_ACTION] if has_team_action else []), *_NIGHT, *_END]


_OWN_ORDER = (
    "Your role acts once a night, on the last order of yours that was accepted. If one is "
    "refused, the one before it still holds. PASS takes back everything that you sent."
)
_TEAM_ACTION = (
    "A team gets each team action once a night, on the last order accepted from any member. That "
    "member carries it out, and can still use their own role. If they take it back, the team is "
    "left with none. KILL name BY teammate has that teammate perform it."
)
_NIGHT = (
    "A target must be alive and, unless your role says otherwise, not yourself. Teammates are "
    "legal targets, and a redirect can turn your action on you.",
    "A limited ability loses a use whenever the night ends with it ordered, whether or not it "
    "works.",
    "A block or redirect affects only later steps. A blocker who is blocked does nothing, "
    "except that when blockers form a ring all of their blocks land.",
    "An action that is not blocked visits its final target, even if it then fails.",
    "An investigator who is blocked or fails is told that there is no result. A redirect is not "
    "disclosed: the result names the player whom you chose, and describes the one whom you "
    "reached.",
    "Seat order settles a clash within a step, in favour of the earlier seat.",
    "Being killed at night does not stop your action, since all deaths wait for dawn. It does "
    "cost you that night's results.",
    "Dawn lists the dead in seat order, and never says how they died.",
)
_END = (
    "The dead win with their side, unless their role says that they must live.",
    "The game is a draw if everyone is dead, or after six days and nights in a row with no death "
    "and no conversion. Notice is given after four. A personal win still counts in a draw.",
)
