import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from modbot.errors import InputError
from modbot.toml_file import read_toml

CLEAN = 'name = "Zoë\'s game"\nclosed = true\n[rules]\nday = "48h"\n'


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("toml") / "game.toml"

    def read(data):
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_toml(path, ["name", "closed"])

    return read


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('"48h"', "“48h”"),
        CLEAN.replace('"48h"', "‘48h’"),
        CLEAN.replace('"48h"', '"48h”'),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
        CLEAN.replace("true", "TRUE"),
        CLEAN.replace('"48h"', "“””\n48h”””"),
        f"```toml\n{CLEAN}```\n",
        "\nMini Normal 2345: the game file\n\n" + CLEAN,
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(read, saved):
    assert read(saved).tables == {"name": "Zoë's game", "closed": True, "rules": {"day": "48h"}}


def test_each_dropped_or_repaired_line_is_reported(read):
    assert read('Mini 12\na = "the “end”"\nb = [“it’s”, "x”]\nc = True\n```') == (
        {"a": "the “end”", "b": ["it’s", "x"], "c": True},
        [
            "line 1: taken for a title, and ignored",
            "line 3: curly quotes were read as straight ones",
            "line 4: true or false was put in lower case",
            "line 5: a ``` line was ignored",
        ],
    )


PIECES = ["```\n", "“", "”””", "‘", "’", "\u00a0", "= True", "#", "\n", "x", "'", '"', "\\"]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.booleans())
def test_the_text_in_a_sound_string_is_never_changed(read, text, titled):
    quoted = json.dumps(text, ensure_ascii=False)
    block = quoted.replace("\\n", "\n")
    tables, repairs = read("A title\n" * titled + f'a = {quoted}\nb = ""{block[0]}\n{block[1:]}""')
    assert tables == {"a": text, "b": text}
    assert len(repairs) == titled


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("A title\na = 1\nday = 48h", 'line 3.*key = "text"'),
        ("spoilers: false\na = 1", "line 1"),
        ("Closed true\na = 1", "line 1.*Put # before a title"),
        ("a = 1\na = 2\n", "line 2.*once"),
        ('a = "C:\\games"', "line 1.*with /"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a = " + "9" * 5000, "digits"),
    ],
    ids=range(7),
)
def test_a_broken_file_is_refused_with_its_line_and_a_fix(read, text, complaint):
    with pytest.raises(InputError, match=f"game.toml.*{complaint}"):
        read(text)
