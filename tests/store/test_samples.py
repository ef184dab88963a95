"""Everything that is stored as JSON still reads and writes as it did.

The first release wrote the samples in format-1. Never change them: a class or field that is renamed
keeps its stored spelling with `tag=` or `msgspec.field(name=)`, and a new field needs a default.
Append samples of new types, with every field set, to format-1/later-samples.jsonl.
"""

import json
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from modbot.engine import EngineEvent
from modbot.forums.phpbb.cursor import Cursor as PhpbbCursor
from modbot.forums.reddit.reader import Cursor as RedditCursor
from modbot.gamefile.settings import Settings
from modbot.host.state.events import AnyHostEvent
from modbot.host.state.outbox import Item, Priority

FOLDER = Path(__file__).with_name("format-1")
Tagged = EngineEvent | AnyHostEvent | Item


def lines(*files):
    return [line for file in files for line in (FOLDER / file).read_bytes().splitlines() if line]


def rewritten(sample, stored_type):
    return msgspec.json.encode(msgspec.json.decode(sample, type=stored_type))


def only_keys_of(old, new):
    """Return `new` without the keys, at any depth, that `old` lacks."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {key: only_keys_of(old[key], new[key]) for key in old if key in new}


SAMPLES = lines("samples.jsonl", "later-samples.jsonl")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: json.loads(sample)["type"])
def test_an_event_or_outbox_item_is_written_back_byte_for_byte(sample):
    assert rewritten(sample, Tagged) == sample


def test_every_event_and_outbox_item_has_a_sample_of_every_field():
    sampled = {(sample["type"], key) for sample in map(json.loads, SAMPLES) for key in sample}
    missing = [
        f"{struct.__struct_config__.tag}.{key}"
        for struct in get_args(Tagged)
        for key in ("type", *struct.__struct_encode_fields__)
        if (struct.__struct_config__.tag, key) not in sampled
    ]
    assert not missing, (
        "If the type or field is new, append a line to tests/store/format-1/later-samples.jsonl:"
        " the output of msgspec.json.encode(), with no field left at its default."
        " If it was renamed, keep its stored spelling with tag= or msgspec.field(name=)."
    )


@pytest.mark.parametrize(("forum", "cursor"), [("phpbb", PhpbbCursor), ("reddit", RedditCursor)])
def test_a_cursor_is_written_back_byte_for_byte(forum, cursor):
    samples = lines(f"{forum}-cursor.jsonl")
    assert [rewritten(sample, cursor) for sample in samples] == samples


def test_every_stored_setting_keeps_its_value():
    for sample in lines("settings.jsonl"):
        old, new = json.loads(sample), json.loads(rewritten(sample, Settings))
        assert only_keys_of(old, new) == old


def test_outbox_ranks_keep_their_numbers():
    stored = json.loads((FOLDER / "ranks.json").read_bytes())
    assert {name: Priority[name] for name in stored} == stored
