import pytest

from modbot.errors import InputError
from modbot.render.renderer import check_overrides


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("cuont.j2", b"", r"cuont\.j2: no template has this name\. Try count\.j2\.$"),
        ("zzzzzzzz.j2", b"", r"zzzzzzzz\.j2: no template has this name\. Name it as one in \S"),
        ("count.j2.txt", b"Votes", r"count\.j2\.txt: no template has this name\. Try count\.j2"),
        ("count.j2", b"\r\n", r"count\.j2: it is empty"),
        ("count.j2", b"Votes\n{% if %}", r"count\.j2, line 2: "),
        ("count.j2", b"PK\x03\x04\x00\x00", r"count\.j2: this is not a text file"),
    ],
)
def test_a_bad_override_is_refused_with_its_file_and_mend(tmp_path, name, content, complaint):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=complaint):
        check_overrides(str(tmp_path))
