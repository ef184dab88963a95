"""Cassettes of the bot's traffic, without secrets, scripts, styles or the page's ornaments.

The players' traffic is not recorded. What they did, and the ids they got, is noted beside it.
"""

import re
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import vcr
import yaml
from bs4 import BeautifulSoup, Comment

from tests.forums.phpbb.crowd import AGENT

CASSETTES = Path(__file__).parents[3] / "cassettes" / "phpbb"
BOARD = "https://board.example/"
SECRET = "SECRET"

_SECRET_FIELDS = "password|sid|sess|form_token|confirm_key|confirm_id|hash|token"
_IN_QUERY = re.compile(rf"((?:\b|%26|%3F|%3B)(?:{_SECRET_FIELDS})(?:=|%3D))[\w%.+~*-]+")
_DIGEST = re.compile(r"[0-9a-f]{32,}")
# The previews that test a limit repeat a few characters thousands of times.
_REPEATS = re.compile(r"(x[+ ]|%5Burl.{9,60}?url%5D|\[url.{9,40}?url]|<a [^>]*>x</a>)\1{9,}")
_IDLE_ATTRIBUTE = re.compile("on|title|style|tabindex|data-(?!icon)|aria-|role|accesskey")
_HEADERS = {"content-type", "date", "location", "retry-after", "x-phpbb-is-bot"}
_ORNAMENTS = """
    script, style, noscript, link:not([rel=canonical], [href*=quickmod]), meta, #page-footer,
    .headerbar,
    #nav-main > :not(#username_logged_in), #nav-breadcrumbs, #smiley-box, #format-buttons,
    #colour_palette, #topicreview, #attach-panel-multi, #file-list-container, #tabs, #cp-menu,
    .jumpbox, .bar-bottom, .topic-tools:not(a),
    .search-box, .stat-block, .back2top, .post-buttons,
    .postprofile dd, .sr-only, i.icon:not(.fa-lock), .page-jump, .forabg, #tz_select_date_suggest,
    #timezone option:not([selected]), #tz_date, #dateoptions, .pointer, .actions-jump,
    #quickmod li:not(:first-child), .anchor, .top-anchor
"""


def scrub(text, url):
    text = _REPEATS.sub(r"\1...", text).replace(url.rstrip("/") + "/", BOARD)
    return _DIGEST.sub(SECRET, _IN_QUERY.sub(rf"\1{SECRET}", text))


def trim(html):
    page = BeautifulSoup(html, "html.parser")
    for ornament in page.select(_ORNAMENTS):
        # A form keeps all its fields, or it would be sent differently in replay.
        kept = ornament.select("#quickmod, #postform select[name], #postform [type=text][name]")
        if kept:
            ornament.insert_before(*kept)
        ornament.extract()
    for comment in page.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()
    for tag in page.find_all():
        tag.attrs = {name: tag[name] for name in tag.attrs if not _IDLE_ATTRIBUTE.match(name)}
    return re.sub(r"\s*\n\s*", "\n", str(page).replace("\t", "")).strip()


def _recorder(url, serializer):
    def clean_request(request):
        if request.headers.get("User-Agent") == AGENT:
            return None
        request.uri = scrub(request.uri, url)
        request.body = scrub((request.body or b"").decode(), url)
        request.headers = {}
        return request

    recorder = vcr.VCR(
        match_on=["method", "uri", "body"], before_record_request=clean_request, serializer="notes"
    )
    recorder.register_serializer("notes", serializer)
    return recorder


def _clean_response(response, url):
    headers = [(name, value) for name, values in response["headers"].items() for value in values]
    text = httpx.Response(200, headers=headers, content=response["body"]["string"]).text
    response["body"]["string"] = scrub(trim(text), url).encode()
    response["headers"] = {
        name: [scrub(value, url)] for name, value in headers if name.lower() in _HEADERS
    }
    return response


class _Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_str)


@contextmanager
def recording(name, url, notes):
    def serialize(tape):
        return yaml.dump(
            {"notes": notes} | tape, None, _Dumper, allow_unicode=True, sort_keys=False
        )

    path = CASSETTES / f"{name}.yaml"
    path.unlink(missing_ok=True)
    with _recorder(url, SimpleNamespace(serialize=serialize)).use_cassette(
        path, record_mode="all", before_record_response=lambda raw: _clean_response(raw, url)
    ):
        yield


@contextmanager
def replaying(name):
    path = CASSETTES / f"{name}.yaml"
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    tape = yaml.load(path.read_text(encoding="utf-8"), loader)
    recorder = _recorder(BOARD, SimpleNamespace(deserialize=lambda _: tape))
    with recorder.use_cassette(path, record_mode="none") as cassette:
        yield tape["notes"]
    assert cassette.all_played, "the bot made fewer requests than were recorded"


class Witness:
    """Passes each call on to the crowd, and notes it with its answer."""

    def __init__(self, crowd):
        self._crowd = crowd
        self.deeds = []

    def __getattr__(self, deed):
        def do(*arguments, **options):
            answer = getattr(self._crowd, deed)(*arguments, **options)
            self.deeds.append({"did": _described(deed, arguments, options), "answer": answer})
            return answer

        return do


class Understudy:
    """Gives the noted answers, provided that the test still asks for the same deeds."""

    def __init__(self, deeds):
        self._deeds = iter(deeds)

    def __getattr__(self, deed):
        def do(*arguments, **options):
            noted = next(self._deeds)
            assert noted["did"] == _described(deed, arguments, options), "record this test again"
            return noted["answer"]

        return do


def _described(deed, arguments, options):
    return " | ".join([deed, *map(str, arguments), *options])
