from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.errors import ParseError
from parsers.text import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    text = "Ann\nBjörk’s\n"
    assert decode(text.replace("\n", ending).encode(encoding)) == text


def test_a_declared_encoding_is_believed_unless_the_bytes_are_utf_8():
    assert decode("Юлия".encode("cp1251"), "windows-1251") == "Юлия"
    assert decode("Юлия".encode(), "windows-1251") == "Юлия"
    page = '<meta charset="iso-8859-1">Šárka'.encode("cp1252")
    assert unescape(decode(page, None, html=True)).endswith(">Šárka")


def test_an_empty_file_is_empty_text():
    assert decode(b"") == decode(b"\xef\xbb\xbf") == ""


def test_a_binary_file_is_refused():
    with pytest.raises(ParseError, match="not a text file"):
        decode(b"PK\x03\x04\x00\x00")


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text
