"""Checks the names in a game file, each of which must mean one person."""

from typing import Any

from msgspec.structs import replace

from modbot.errors import InputError
from modbot.files import choose
from modbot.forums.registry import FORUM_KINDS
from modbot.gamefile.settings import Settings
from modbot.gamefile.urls import parse_setting
from modbot.gamefile.values import refuse_misplaced
from parsers.errors import ParseError
from parsers.likeness import Name
from parsers.names import MAX_NAME
from parsers.spelling import account_key

_LISTS = ("moderators", "staff", "spectators", "players", "replacements")


def check_names(settings: Settings) -> Settings:
    """Check the names, and respell those under [deal] and [nicknames] as they are seated."""
    if not settings.players and not settings.signups:
        dealt = tuple(name for name in settings.deal if name not in settings.synths)
        settings = replace(settings, players=dealt)
    settings = _as_account_names(settings)
    _check_distinct(settings)
    _check_moderators(settings)
    seated = settings.players + settings.synths
    known = seated + settings.replacements
    nicknames = _by_player(settings.nicknames, known, "nicknames", open_list=bool(settings.signups))
    deal = _dealt(settings, seated) if settings.deal else {}
    settings = replace(settings, nicknames=nicknames, deal=deal)
    _check_nicknames(settings, known)
    return settings


def _as_account_names(settings: Settings) -> Settings:
    """Return the settings with each name as the forum spells it, such as without Reddit's u/."""
    normalise = FORUM_KINDS[settings.forum].account_name

    def table_key(name: str) -> str:
        try:
            return normalise(name)
        except ParseError:
            return name  # It may be a synth's, which has no account.

    lists = {
        key: tuple(parse_setting(normalise, name, key) for name in getattr(settings, key))
        for key in _LISTS
    }
    return replace(
        settings,
        account=parse_setting(normalise, settings.account, "account"),
        nicknames={table_key(name): value for name, value in settings.nicknames.items()},
        deal={table_key(name): value for name, value in settings.deal.items()},
        **lists,
    )


def _check_distinct(settings: Settings) -> None:
    seen: dict[str, tuple[str, str]] = {}
    lists = ("players", "synths", "replacements")
    listed = [(key, name) for key in lists for name in getattr(settings, key)]
    for key, name in [("account", settings.account), *listed]:
        if not 0 < len(name) <= MAX_NAME or "\n" in name:
            raise InputError(f"{key}: a name is one line of 1 to {MAX_NAME} characters")
        if earlier := seen.get(Name(name).key):
            other_key, other = earlier
            if account_key(other) == account_key(name):
                where = "listed twice" if other_key == key else f"under {other_key} too"
                raise InputError(f'{key}: "{name}" is {where}; remove one')
            why = "a vote could not tell them apart; correct or remove one"
            raise InputError(f'{key}: "{name}" looks like "{other}" under {other_key}, and {why}')
        seen[Name(name).key] = key, name


def _check_moderators(settings: Settings) -> None:
    playing = {account_key(name) for name in settings.players + settings.replacements}
    for name in settings.spectators:
        if account_key(name) in playing:
            fix = "remove them from one list"
            raise InputError(f'spectators: "{name}" may play, and would learn roles; {fix}')
    for name in settings.moderators:
        if account_key(name) == account_key(settings.account):
            raise InputError(f'moderators: "{name}" is the bot\'s account; it needs one of its own')
        if account_key(name) in map(account_key, settings.synths):
            raise InputError(f'moderators: "{name}" is under synths too; rename the synth')
        if settings.spoilers and account_key(name) in playing:
            fix = "set spoilers = false, or remove them from one list"
            raise InputError(f'moderators: "{name}" plays too, and would be sent every role; {fix}')


def _by_player(
    table: dict[str, Any], names: tuple[str, ...], key: str, *, open_list: bool = False
) -> dict[str, Any]:
    """Respell a table's keys as in `names`. With `open_list`, others may yet sign up."""
    spellings = {Name(name).key: name for name in names}
    result: dict[str, Any] = {}
    for typed, value in table.items():
        name = spellings.get(Name(typed).key)
        if name is None:
            refuse_misplaced(typed, value, key)
            name = typed if open_list else choose(typed, names, f"[{key}]")
        if name in result:
            raise InputError(f'[{key}]: "{name}" is given twice; keep one')
        result[name] = value
    return result


def _dealt(settings: Settings, seated: tuple[str, ...]) -> dict[str, Any]:
    if settings.signups:
        raise InputError("[deal] needs every player's name, so it cannot go with signups")
    deal = _by_player(settings.deal, seated, "deal")
    if missing := [name for name in seated if name not in deal]:
        raise InputError(f"[deal] has no card for {', '.join(missing)}; give every seat one")
    return {name: deal[name] for name in seated}


def _check_nicknames(settings: Settings, names: tuple[str, ...]) -> None:
    owners = {Name(name).key: name for name in names}
    for name, nicknames in settings.nicknames.items():
        for nickname in nicknames:
            if (owner := owners.setdefault(Name(nickname).key, name)) != name:
                raise InputError(f'nicknames.{name}: "{nickname}" already means {owner}; remove it')
