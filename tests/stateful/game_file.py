"""Makes random game files, as dictionaries, and random changes to them."""

import copy
import json
from contextlib import suppress

from modbot.errors import InputError
from modbot.setups import SETUP_IDS, load_setup
from tests.setups.normal_lists import random_list

GAME, BOT, MOD, STAFF, SPECTATOR = "game", "ModBot", "Zelda", "Admin", "Lurker"
TEAM_THREAD = "1"
TWINS = ("Twin Peaks", "Twin Pines")
"""Two players whom a vote for "Twin" cannot tell apart."""
NAMES = (
    *("Dances with Wolves", "Fear for All", "Cool as Ice", "Re: Zero", "Smith, J.", "[TAG] Kim"),
    *("Ann", "Ann Lee", "Zoë", "x_X_x", "O'Neil", "Tom & Jerry", "Mr. T!", "42", "雪风"),
    *("Mod Squad", "The End", "Kill Bill", "Doctor Who", "a.b", "<Ghost>", "Salt and Pepper"),
)
OUTSIDERS = 5
SETUP_FILE = "own.toml"
SETUPS = (*SETUP_IDS, SETUP_FILE, "manual", "manual", "manual", "normal", "normal", "normal")

_OWN_SETUP = """
title = "Two Ways"
roles = "Goon, 3 Vanilla Townie"
[rows]
A = "Mafia Neighbor, Neighbor, Vengeful"
B = "Mafia Encryptor, 2 Mason"
"""
# Each setting that can change in mid-game, with its choices. The likelier ones are repeated.
_CHOICES = {
    "trust": ("autopilot", "autopilot", "approve"),
    "digest": (True, False),
    "thread_per_phase": (False, False, False, True),
    "rules.day": ("48h", "72h"),
    "rules.night": ("24h", "12h"),
    "rules.word": ("lynch", "eliminate"),
    "rules.flip_role_pm": (False, False, True),
    "rules.plurality": (False, False, True),
    "rules.early_night": (False, True),
    "rules.allow_edits": (False, False, True),
    "rules.allow_media": (False, True),
    "rules.allow_night_posts": (False, True),
    "rules.allow_dead_posts": (False, True),
    "rules.allow_outsider_posts": (False, True),
    "rules.missed_order": ("propose", "propose", "replace", "ignore"),
    "rules.team_chat": ("night", "night", "always", "never"),
    "counts.every_posts": (5, 10, 25),
    "activity.prod_after": ("20h", "36h", "200h", "200h"),
    "activity.answer_within": ("12h", "24h"),
    "activity.replies_per_hour": (30, 30, 30, 2),
}


def random_game(rng, setup):
    """Return a game file's settings, and the accounts that they do not seat."""
    settings = {"forum": "practice", "setup": setup, "moderators": [MOD], "staff": [STAFF]}
    settings |= {"poll": "12h", "sweep": "1 second", "counts.request_gap": "1 second"}
    settings |= {key: rng.choice(choices) for key, choices in _CHOICES.items()}
    size = _choose_size(rng, settings)
    names = rng.sample(NAMES, size + OUTSIDERS)
    if rng.random() < 0.6:
        names[:2] = TWINS
    players, outsiders = rng.sample(names[:size], size), names[size:]
    settings["replacements"] = outsiders[: rng.randrange(3)]
    if rng.random() < 0.15:
        settings["signups"] = size
        players, outsiders = players[:-2], outsiders + players[-2:]
    elif setup != "manual" and rng.random() < 0.1:
        settings["synths"], players = ["Robo"], players[:-1]
    settings["players"] = players
    _choose_staff(rng, settings)
    _choose_chats(rng, settings)
    return settings, [*outsiders, SPECTATOR]


def _choose_staff(rng, settings):
    settings["spoilers"] = rng.random() < 0.75
    if not settings["spoilers"] and rng.random() < 0.5:
        settings["moderators"] = [MOD, settings["players"][0]]
    elif rng.random() < 0.1:
        settings["moderators"] = []


def _choose_chats(rng, settings):
    """Have chats go by PM, in topics that the bot makes, or in a thread that is supplied."""
    if rng.random() < 0.45:
        settings |= {"private_section": "private", "spectators": [SPECTATOR]}
        settings["release_topics"] = rng.random() < 0.5
    if settings["setup"] in ("classic", "newd3", "manual") and rng.random() < 0.4:
        settings["team_threads.Mafia"] = TEAM_THREAD


def changed(rng, settings):
    """Return the settings with up to three of them changed."""
    keys = rng.sample(sorted(_CHOICES), 3)
    return copy.deepcopy(settings) | {key: rng.choice(_CHOICES[key]) for key in keys}


def hours(settings, key):
    return int(settings[key].removesuffix("h"))


def is_by_hand(settings):
    """Return whether the moderator resolves some roles, or all of them."""
    return settings["setup"] == "manual" or "own_roles.Baker" in settings


def as_toml(settings):
    return "\n".join(f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in settings.items())


def write_game_file(folder, settings):
    if settings["setup"] == SETUP_FILE:
        (folder / SETUP_FILE).write_text(_OWN_SETUP, "utf-8")
    (path := folder / f"{GAME}.toml").write_text(as_toml(settings), "utf-8")
    return path


def _choose_size(rng, settings):
    """Return a small number of players for the setup, and give it a role list if it needs one."""
    setup, size = settings["setup"], rng.randint(6, 8)
    if setup == "classic":
        settings["roles"] = f"{size - 4} Vanilla Townie, Cop, Doctor, 2 Goon"
    elif setup == "manual" and rng.random() < 0.5:
        settings["roles"] = f"{size - 2} Baker, 2 Butcher"
        settings |= {"own_roles.Baker": "You bake.", 'own_roles."Butcher (Mafia)"': "You kill."}
    elif setup == "normal" and rng.random() < 0.25:
        settings["roles"] = f"{size - 4} Vanilla Townie, Town Baker, Cop, 2 Goon"
        settings["own_roles.Baker"] = "You bake."
    while setup == "normal" and "roles" not in settings:
        roles = "\n".join(random_list(rng, size))
        with suppress(InputError):
            normal = load_setup("normal", roles=roles)
            normal.check_playable(normal.listed)
            settings["roles"] = roles
    if setup == "manual" or "roles" in settings:
        return size
    sizes = [7] if setup == SETUP_FILE else load_setup(setup).sizes
    return min(sizes, key=lambda other: abs(other - size))
