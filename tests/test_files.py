import pytest

from modbot.errors import InputError
from modbot.files import MAX_FILE_BYTES, choose, read_text


def test_a_missing_file_is_wrong_input(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_text(tmp_path / "none.toml")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big").write_text("#" * (MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match="big: the file is larger than 1,000,000 bytes"):
        read_text(tmp_path / "big")


def test_a_choice_is_found_in_any_spelling():
    assert choose("Prod After", ["ladder", "prod_after"], "here") == "prod_after"


@pytest.mark.parametrize(
    ("word", "fix"), [("lader", 'did you mean "ladder"'), ("x", "choose from ladder, remind")]
)
def test_an_unknown_choice_names_its_place_and_fix(word, fix):
    with pytest.raises(InputError, match=f'here: "{word}" is unknown; {fix}'):
        choose(word, ["ladder", "remind"], "here")
