"""Works out what a death brings about: Lovers and Traitors die, and Backups take over."""

from collections.abc import Collection

from msgspec.structs import replace

from modbot.engine import MODERATOR, Cause, Game, ResultGiven, Seat, Spent
from modbot.setups.normal.model import SERIAL_KILLER, NormalRole, awake_mark, roles_of
from modbot.setups.normal.spelling import make_card

FACTIONAL_VICTIM = "factional victim"
UNIVERSAL_BACKUP = "Universal Backup"


def followers(game: Game, dying: Collection[Seat] = ()) -> list[tuple[Seat, Cause]]:
    """Return the Lovers and Traitors who die because of the dead and the dying, and why."""
    roles = roles_of(game)
    waiting = [seat for seat in game.living if roles[seat].follows_deaths and seat not in dying]
    if not waiting:
        return []
    dead = [seat for seat in range(len(roles)) if seat not in game.living] + sorted(dying)
    found: list[tuple[Seat, Cause]] = []
    while fresh := [(s, why) for s in waiting if s not in dead and (why := _why(roles, s, dead))]:
        found += fresh
        dead += [seat for seat, _ in fresh]
    return found


def _why(roles: list[NormalRole], seat: Seat, dead: list[Seat]) -> Cause | None:
    role = roles[seat]
    for other in dead:
        if lover_groups(role) & lover_groups(roles[other]):
            return Cause(other, "Lover")
    team = [other for other, mate in enumerate(roles) if mate.team == role.side]
    if "Traitor" in role.by_role and team and all(mate in dead for mate in team):
        return Cause(max(team, key=dead.index), "Traitor")
    return None


def lover_groups(role: NormalRole) -> set[str]:
    return {part.detail for part in role.card.parts if part.role == "Lover"}


def wake_backups(game: Game) -> None:
    """Wake each Backup, and give each Universal Backup its roles, for this phase's deaths."""
    roles = roles_of(game)
    backups = [seat for seat in game.living if roles[seat].is_backup]
    if not backups:
        return
    lost = {
        power.part_role
        for seat in game.recent_deaths
        for power in roles[seat].powers
        if power.is_held(game, seat)
    }
    victims = game.marked(FACTIONAL_VICTIM)
    dead = sorted(game.recent_deaths, key=lambda seat: (seat not in victims, seat))
    for seat in backups:
        for power in roles[seat].powers:
            if power.part_role in lost and not power.is_held(game, seat):
                game.mark(seat, awake_mark(power.part_role), to=(seat,))
                game.emit_info(ResultGiven(seat, "awake", power.base.name))
        if UNIVERSAL_BACKUP in roles[seat].by_role:
            allies = (s for s in dead if roles[s].side == roles[seat].side != SERIAL_KILLER)
            if (ally := next((s for s in allies if roles[s].legacy), None)) is not None:
                _inherit(game, seat, ally)


def _inherit(game: Game, heir: Seat, dead: Seat) -> None:
    roles = roles_of(game)
    card, legacy = game.card(heir), [replace(part, inherited=True) for part in roles[dead].legacy]
    parts = [p for own in card.parts for p in (legacy if own.role == UNIVERSAL_BACKUP else [own])]
    game.promote(heir, make_card(card.alignment, parts))
    old = [power for power in roles[dead].powers if power.inheritable]
    new = [power for power in roles[heir].powers if power.inherited]
    for before, after in zip(old, new, strict=True):
        for _ in range(game.spent.get((dead, before.name), 0)):
            game.emit(Spent(heir, (heir,) if after.verb else MODERATOR, after.name))
