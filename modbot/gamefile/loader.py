"""Loads a game file, and refuses settings that would fail later in the game."""

import os
import re
import unicodedata
from contextlib import suppress
from datetime import timedelta
from operator import attrgetter
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

from msgspec.structs import replace

from modbot.engine import Card, Setup, spell_range
from modbot.errors import InputError
from modbot.files import choose
from modbot.forums.registry import FORUM_KINDS, HOSTING_KINDS
from modbot.gamefile.people import check_names
from modbot.gamefile.settings import Settings
from modbot.gamefile.urls import parse_setting, resolve_urls
from modbot.gamefile.values import every_key, refuse_misplaced, respell_keys, to_settings
from modbot.setups import SETUP_IDS, is_setup_file, load_setup, read_deal, read_setup_file, setup_id
from modbot.setups.classic import misleading_names
from modbot.setups.normal import Normal
from modbot.setups.normal.spelling import spell_in_full
from modbot.toml_file import read_toml
from parsers.player_list import read_players
from parsers.spelling import did_you_mean, loose_key

MAX_ID = 40
MAX_TITLE = 80
MIN_POLL = timedelta(seconds=5)
"""On somebody else's server."""

_NONZERO_DURATIONS = (
    *("poll", "sweep", "rules.day", "rules.night", "rules.twilight", "counts.every"),
    *("activity.prod_after", "activity.answer_within", "activity.offer_lasts"),
)


def load_game(path: Path, stored: Settings | None = None) -> Settings:
    """Return a game file's settings. Raises `InputError`, naming the file, for any mistake.

    `stored` is what the file last loaded as. Its copy of a setup file stands in for a missing one.
    """
    return load_with_repairs(path, stored)[0]


def load_with_repairs(path: Path, stored: Settings | None = None) -> tuple[Settings, list[str]]:
    """Return a game file's settings, and each line that was repaired or may be misread."""
    table, repairs = read_toml(path, (key for _, key in every_key()))
    try:
        settings = _read(respell_keys(table, list(Settings.__struct_fields__)), path, stored)
        typed_deal = list(settings.deal.values())
        settings = _with_roles_from_deal(check_names(resolve_urls(settings)))
        _check_numbers(settings)
        _check_adoption(settings)
        _check_setup(settings)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    return settings, repairs + misleading_names(settings.setup, f"{settings.roles} {typed_deal}")


def holds_a_setup(path: Path) -> bool:
    """Return whether a TOML file is a setup file, which may lie among game files."""
    with suppress(InputError):
        keys = {*map(loose_key, read_toml(path, ()).tables)}
        return "title" in keys and keys.isdisjoint(("setup", "forum"))
    return False


def factions(settings: Settings) -> list[str]:
    """Return the alignments that the game's deal can hold."""
    setup = settings.load_setup()
    dealt = [draw.card for draw in read_deal(setup, settings.deal, "deal")]
    cards = dealt or setup.possible_cards()
    return list(dict.fromkeys(card.alignment for card in cards))


def _read(table: dict[str, Any], path: Path, stored: Settings | None) -> Settings:
    table["id"] = _game_id(table["id"]) if "id" in table else _slug(path.stem)
    if "setup" not in table:
        raise InputError(f"setup is missing; add it as one of {', '.join(SETUP_IDS)}, manual")
    if "forum" not in table:
        raise InputError(f"forum is missing; add it as one of {', '.join(HOSTING_KINDS)}")
    if isinstance(roles := table.get("roles"), list):
        table["roles"] = ", ".join(filter(None, (str(role).strip() for role in roles)))
    if slots := _pasted_players(table.get("players")):
        table["players"] = [holder for holder, *_ in slots]
    table |= _named_setup(table, path, stored)
    settings = to_settings({"name": "", "closed": table["setup"] == "normal"} | table)
    nicknames = dict(settings.nicknames)
    for holder, *others in (slot for slot in slots if slot[1:]):
        typed = next((name for name in nicknames if loose_key(name) == loose_key(holder)), holder)
        nicknames[typed] = (*others, *nicknames.get(typed, ()))
    return replace(
        settings,
        name=" ".join(settings.name.split()) or settings.id,
        forum=choose(settings.forum, HOSTING_KINDS, "forum"),
        nicknames=nicknames,
        timezone=_zone(settings.timezone),
        templates=_folder(settings.templates, path) if settings.templates else None,
    )


def _named_setup(table: dict[str, Any], path: Path, stored: Settings | None) -> dict[str, Any]:
    """Return the keys that the setup fills in: its id, its file's contents and its own pace."""
    if "setup_definition" in table:
        raise InputError("setup_definition is filled in on loading; remove it")
    name, definition = setup_id(str(table["setup"]).strip(), "setup"), {}
    if is_setup_file(name):
        file, name = path.parent / name, Path(name).name
        if stored and (stored.id, stored.setup) == (table["id"], name) and not file.exists():
            definition = stored.setup_definition
        else:
            definition = read_setup_file(file)
    filled: dict[str, Any] = {"setup": name, "setup_definition": definition}
    for key, length in load_setup(name, definition=definition).pace.items():
        section = "activity" if key == "prod_after" else "rules"
        given = table.get(section, {})
        # A moderator who sets the length of a day means day 1 too.
        overriding = {loose_key(key), key.removeprefix("first_")}
        if isinstance(given, dict) and overriding.isdisjoint(map(loose_key, given)):
            filled[section] = filled.get(section, given) | {key: length}
    return filled


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    if slug := "-".join(re.findall("[a-z0-9]+", plain.lower()))[:MAX_ID].rstrip("-"):
        return slug
    raise InputError('the file\'s name makes no id; add one, as in id = "mini-12"')


def _game_id(value: Any) -> str:
    text = str(value).replace("\u00a0", " ").strip()
    if not re.fullmatch(rf"[A-Za-z0-9][A-Za-z0-9 _-]{{0,{MAX_ID - 1}}}", text):
        raise InputError(f'id is up to {MAX_ID} letters, digits and dashes, as in "mini-12"')
    return _slug(text)


def _pasted_players(players: Any) -> list[tuple[str, ...]]:
    """Read a player list pasted from an opening post, giving each seat's names, newest first."""
    if not isinstance(players, str) or not re.search("\n|^playerList ?=", players.strip()):
        return []
    return parse_setting(read_players, players, "players").slots


def _zone(name: str) -> str:
    if name.upper() == "UTC":
        return "UTC"
    zones = {zone.casefold(): zone for zone in sorted(available_timezones())}
    typed = name.casefold().replace(" ", "_")
    if typed in zones:
        return zones[typed]
    cities = (zone for folded, zone in zones.items() if folded.endswith(f"/{typed}"))
    example = next(cities, None) or did_you_mean(name, zones.values()) or "America/New_York"
    raise InputError(f'timezone: "{name}" is unknown; write a name such as "{example}"')


def _folder(name: str, path: Path) -> str:
    folder = path.parent / os.path.expanduser(name)  # noqa: PTH111 (Path's raises on ~nobody)
    if not os.path.isdir(folder):  # noqa: PTH112 (Path's raises on a name that is too long)
        raise InputError(f"templates: there is no folder {folder}; create it, or remove the key")
    return str(folder.resolve())


def _with_roles_from_deal(settings: Settings) -> Settings:
    """Fill in a game's role list from its [deal], if the file gives no list."""
    needs_list = settings.setup == "normal" or (settings.manual and settings.deals_roles)
    if settings.roles or not (needs_list or settings.setup == "classic"):
        return settings
    if not settings.deal:
        if needs_list:
            raise InputError('roles is missing; add the list, as in roles = "6 VT, Cop, 2 Goon"')
        return settings
    deal = read_deal(replace(settings, options={}).load_setup(), settings.deal, "deal")
    spell = spell_in_full if settings.setup == "normal" else str
    return replace(settings, roles=", ".join(spell(draw.card) for draw in deal))


def _check_numbers(settings: Settings) -> None:
    for key in _NONZERO_DURATIONS:
        if not attrgetter(key)(settings):
            raise InputError(f"{key} must be more than zero")
    if settings.rules.first_day == timedelta():
        raise InputError("rules.first_day must be more than zero")
    if not FORUM_KINDS[settings.forum].local and min(settings.poll, settings.sweep) < MIN_POLL:
        raise InputError(f"poll and sweep are at least {MIN_POLL.seconds} seconds on a real forum")
    if len(settings.name) > MAX_TITLE:
        raise InputError(f"name is at most {MAX_TITLE} characters, to fit a thread's title")
    if "replacement" in settings.activity.ladder[:-1]:
        raise InputError('activity.ladder: "replacement" can only be the last step')
    if settings.signups is not None and settings.signups <= len(settings.synths):
        raise InputError("signups is the number of seats, and leaves none for people; raise it")
    if (seated := len(settings.players + settings.synths)) > settings.size:
        raise InputError(f"signups is {settings.size}, but {seated} are seated already; raise it")
    if not settings.size:
        raise InputError("add players, with their names, or signups, with the number of seats")


def _check_adoption(settings: Settings) -> None:
    if (settings.from_post or settings.from_day > 1) and not settings.manual:
        raise InputError('from_post and from_day adopt a running game; that needs setup = "manual"')
    if settings.from_post and (not settings.thread or settings.signups):
        raise InputError("from_post needs thread and players, and no signups")
    if settings.from_day > 1 and not settings.from_post:
        raise InputError("from_day needs from_post, the first post of that day")
    if settings.from_deadline and not (settings.from_post and settings.from_deadline.tzinfo):
        raise InputError("from_deadline needs from_post, and a zone: 2027-03-10T18:00:00-05:00")
    if settings.from_post and settings.own_roles:
        raise InputError("a running game's roles are already dealt; remove [own_roles]")
    if settings.deal and not settings.deals_roles:
        raise InputError("a manual game takes a [deal] only with [own_roles]; add them")
    if settings.manual and (settings.synths or settings.activity.synth_stand_ins):
        raise InputError("a manual game has your own roles, so it takes no synths")


def _check_own_roles(setup: Setup, cards: list[Card]) -> None:
    listed = {name for card in cards for name in (card.role, *setup.role(card).own_roles)}
    for name, message in setup.own_roles.items():
        if not message:
            raise InputError(f'own_roles: write the role message of "{name}" between its quotes')
        if name not in listed:
            raise InputError(f'own_roles: no card has "{name}"; add it to roles, or remove it')


def _check_setup(settings: Settings) -> None:
    try:
        setup = settings.load_setup()
    except InputError:
        for key, value in settings.options.items():
            refuse_misplaced(key, value, "options")
        raise
    if settings.size not in setup.sizes:
        takes = spell_range(setup.sizes)
        what = "the list under roles" if settings.roles else settings.setup
        key = "signups" if settings.signups else "players"
        fix = (
            "give roles a card for each seat"
            if setup.takes_role_list or settings.roles
            else f"change {key}"
        )
        problem = f"{what} is for {takes} players, and this game has {settings.size}"
        raise InputError(f"{key}: {problem}; {fix}")
    dealt = [draw.card for draw in read_deal(setup, settings.deal, "deal")]
    setup.check_cards(setup.possible_cards() + dealt)
    if isinstance(setup, Normal):
        setup.check_playable(dealt or setup.listed)
    _check_own_roles(setup, dealt or setup.possible_cards())
    if settings.deals_roles:
        roles = map(setup.role, dealt)
        teams = sorted({*setup.chat_ids(), *(id for r in roles for id in (r.team, *r.chats) if id)})
        for team in settings.team_threads:
            choose(team, teams, "[team_threads]")
    threads = [settings.thread, *settings.team_threads.values()]
    if len(set(threads)) < len(threads):
        raise InputError("[team_threads]: each team needs a private thread of its own")
