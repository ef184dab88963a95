import pytest

from modbot.errors import InputError
from modbot.files import MAX_FILE, choose, nearest, read_toml

CLEAN = 'name = "Zoë\'s game"\nclosed = true\n[rules]\nday = "48h"\n'


def read(tmp_path, data):
    path = tmp_path / "game.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_toml(path)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('"48h"', "“48h”"),
        CLEAN.replace('"48h"', "‘48h’"),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
        CLEAN.replace("true", "TRUE"),
        CLEAN.replace('"48h"', "“””\n48h”””"),
        f"```toml\n{CLEAN}```\n",
        "\nMini Normal 2345: the game file\n\n" + CLEAN,
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, saved):
    assert read(tmp_path, saved) == {"name": "Zoë's game", "closed": True, "rules": {"day": "48h"}}


def test_curly_quotes_inside_a_string_are_kept(tmp_path):
    assert read(tmp_path, 'a = "the “end”"\nb = “it’s”') == {"a": "the “end”", "b": "it’s"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("A title\na = 1\nday = 48h", "line 3: .*straight quotes"),
        ("spoilers: false\na = 1", 'line 1: .*write key = "value"'),
        ("a = 1\na = 2\n", "line 2: .*once"),
        ('a = "C:\\games"', "line 1: .*with /"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("#" * (MAX_FILE + 1), "larger than"),
    ],
    ids=range(6),
)
def test_a_broken_file_is_refused_with_its_line_and_mend(tmp_path, text, complaint):
    with pytest.raises(InputError, match=f"game.toml.*{complaint}"):
        read(tmp_path, text)


def test_a_missing_file_is_wrong_input(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_toml(tmp_path / "none.toml")


def test_a_choice_is_found_in_any_spelling():
    assert choose("Prod After", ["ladder", "prod_after"], "here") == "prod_after"
    assert nearest("zzz", ["ladder"]) is None


@pytest.mark.parametrize(
    ("word", "mend"), [("lader", 'did you mean "ladder"'), ("x", "choose from ladder, remind")]
)
def test_an_unknown_choice_names_its_place_and_mend(word, mend):
    with pytest.raises(InputError, match=f'here: "{word}" is unknown; {mend}'):
        choose(word, ["ladder", "remind"], "here")
