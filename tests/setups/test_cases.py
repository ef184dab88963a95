"""Scenario tests: a cast, some orders, and who dies and is told what.

examples/ holds each setup's worked examples, and rulings/ a case for each further rule. A case
seats its `players`, then `extras` plain ones. Only what it states is compared, except that in
rulings/ an order that is not listed as refused must be accepted.
"""

import re
import tomllib
from pathlib import Path

import pytest

from modbot.scenario import Playthrough, read_scenario
from modbot.setups import load_setup
from modbot.setups.normal import investigative_roles, modifiers, roles

EXTRAS = ["Vic", "Wes", "Xan", "Yul", "Zed"]


def cases():
    for path in sorted(Path(__file__).parent.glob("*/*.toml")):
        book = tomllib.loads(path.read_text(encoding="utf-8"))
        for case in book["case"]:
            strict = path.parent.name == "rulings"
            yield pytest.param(book, case, strict, id=f"{path.stem}: {case['name']}")


def play(book, case):
    players = case["players"] | dict.fromkeys(EXTRAS[: case.get("extras", 5)], book["plain"])
    tables = {"players": players, "options": case.get("options", {}), "orders": case["orders"]}
    return Playthrough(read_scenario({"setup": book["setup"], **tables}))


def spelled(result):
    value = result["value"]
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif isinstance(value, list):
        value = ", ".join(sorted(value))
    return result["kind"] if value is None else f"{result['kind']}: {value}".strip()


@pytest.mark.parametrize(("book", "case", "strict"), list(cases()))
def test_case(book, case, strict):
    played = play(book, case)
    result, account = played.summary(), played.account()
    expected = case.get("expect", {})
    assert {*expected, *case["orders"]} <= {*result["phases"]}, account
    for name, phase in result["phases"].items():
        want = expected.get(name, {})
        if "deaths" in want:
            deaths = {player: flip or "cleaned" for player, flip in phase["deaths"].items()}
            assert deaths == want["deaths"], account
        if strict or "refused" in want:
            assert [r["order"] for r in phase["refused"]] == want.get("refused", []), account
        for player, told in want.get("told", {}).items():
            got = [r for r in phase["told"].get(player, []) if strict or r["kind"] != "compelled"]
            assert sorted(map(spelled, got)) == sorted(told), account
    assert case.get("alive", {}).items() <= result["alive"].items(), account
    if "winners" in case:
        winners = "undecided" if result["winners"] is None else sorted(result["winners"])
        assert winners == case["winners"], account


def test_the_role_and_the_modifier_in_the_manual_work_as_written(monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "adding-a-role.md").read_text("utf-8")
    role, modifier = re.findall(r" \.\.\.,\n +(.*?),\n\)\n```", page, re.DOTALL)
    monkeypatch.setattr(roles, "ROLES", (*roles.ROLES, eval(role, vars(investigative_roles))))
    added = eval(modifier, vars(modifiers))
    monkeypatch.setattr(modifiers, "MODIFIERS", (*modifiers.MODIFIERS, added))
    role_case, modifier_case = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    for case in tomllib.loads(role_case + modifier_case)["case"]:
        test_case({"setup": "normal", "plain": "Vanilla Townie"}, case, strict=True)
    setup = load_setup("normal")
    assert added.text in setup.role(setup.card_named(f"{added.name} Cop")).abilities[0].text
