import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.spelling import account_key, did_you_mean, loose_key


@pytest.mark.parametrize("spelling", ["o'neil  jr", " O’Neil Jr", "Ｏ'Neil\u00a0JR"])
def test_one_account_in_any_case_width_or_spacing(spelling):
    assert account_key(spelling) == account_key("O'Neil Jr")


def test_names_that_a_forum_can_give_to_different_people_stay_apart():
    names = ["Ann_B", "Ann-B", "AnnB", "Ann B", "Änn B", "Ann B."]
    assert len(set(map(account_key, names))) == len(names)
    assert set(map(loose_key, names)) == {"annb"}


def test_a_name_of_symbols_keeps_a_loose_key():
    assert loose_key("? !") == "?!" != loose_key("...")


@pytest.mark.parametrize(
    ("word", "meant"), [("PROD-AFTR", "prod_after"), ("nihgt", "night"), ("Mason", None)]
)
def test_only_a_close_word_is_suggested(word, meant):
    assert did_you_mean(word, ["prod_after", "night", "Mafia Goon"]) == meant


@given(st.text(st.characters(codec="latin-1")))
def test_a_key_is_its_own_key(text):
    assert account_key(account_key(text)) == account_key(text)
