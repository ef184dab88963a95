"""Fuzzes the parsers, guided by coverage. It needs atheris: pip install -e ".[fuzz]"

    python benchmarks/fuzz.py votes|names|orders|pages|files [-max_total_time=600] [CORPUS]

A parser may refuse its input with ParseError. Any other exception, a broken promise (the asserts),
or ten seconds on one input is a finding, which libFuzzer saves as a file.
"""

import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

with atheris.instrument_imports(include=["parsers"]):
    from parsers import absences, body, jsonl, orders, player_list, requests, text, times, votes
    from parsers.errors import ParseError
    from parsers.names import Roster, Slot
    from parsers.pages import detect, phpbb_account, reddit

from bs4 import BeautifulSoup, ParserRejectedMarkup

NAMES = ["Alice", "Alan", "Ivan the Bold", "Zoë_99", "-L-", "Lynch Mob", "007"]
ROSTER = Roster((Slot(at, (name,), alive=at != 1) for at, name in enumerate(NAMES)), ["Marge"])
FORMS = (
    orders.Form("KILL", delegable=True, slang=("nk",), implied=True),
    orders.Form("KILL", keyword="NINJA", plain_verb="KILL", delegable=True),
    orders.Form("PROTECT", aliases=("HEAL",), held=False),
    orders.Form("SWAP", "{player} AND {player}"),
    orders.Form("FRAME", "{player} AS {card}"),
    orders.Form("WHISPER", "{player}: {text}"),
    orders.Form("CHAT", "{text}"),
)
CONTEXT = orders.Context(
    FORMS, ROSTER, ("Town Cop", "Mafia Goon"), 0, (2,), standing=(orders.ParsedOrder("KILL", (3,)),)
)
NOW = datetime(2027, 3, 27, 12, tzinfo=UTC)


def fuzz_votes(data: bytes) -> None:
    html = data.decode(errors="replace")
    for reader in (body.bold_runs, body.own_text, body.full_text, body.has_media, body.fingerprint):
        reader(html)
    requests.read_requests(html)
    for ballot in (
        votes.read_vote(html, ROSTER, "relaxed"),
        votes.read_vote(html, ROSTER, "strict"),
    ):
        assert ballot is None or len(ballot.text) < 200
        assert not isinstance(ballot, votes.Vote) or ROSTER.slots[ballot.seat].alive
    if "</blockquote" not in html.lower():
        assert votes.read_vote(f"<blockquote>{html}</blockquote>", ROSTER, "relaxed") is None


def fuzz_names(data: bytes) -> None:
    typed, _, listed = data.decode(errors="replace").partition("\n")
    slots = player_list.read_players(listed or "Ann", NAMES).slots
    assert all(slot and all(slot) for slot in slots)
    for players in (ROSTER, Roster(Slot(seat, names) for seat, names in enumerate(slots))):
        for match in (players.match(typed), players.find(typed)):
            assert set(match.seats) <= set(players.slots)
            assert not match.sure or len(match.seats) + match.bystander == 1


def fuzz_orders(data: bytes) -> None:
    typed = data.decode(errors="replace")
    for order in orders.read_message(typed, CONTEXT):
        assert not isinstance(order, orders.ParsedOrder) or set(order.players) <= set(ROSTER.slots)
    with suppress(ParseError):
        times.spell_duration(times.read_duration(typed))
    notice = absences.read_absence(f"V/LA {typed}", NOW, ZoneInfo("Europe/Berlin"), private=True)
    assert not isinstance(notice, absences.Notice) or notice.start >= NOW


def fuzz_pages(data: bytes) -> None:
    with suppress(ParseError):
        assert all(post.id for post in detect.read_page(data, "https://forum.example/").posts)
    try:
        soup = BeautifulSoup(b"<p>" + data, "html.parser", from_encoding="utf-8")
    except (ParserRejectedMarkup, ValueError):
        return
    for reader in (
        phpbb_account.read_folder,
        phpbb_account.read_profile,
        phpbb_account.read_topic_list,
    ):
        with suppress(ParseError):
            reader(soup)
    phpbb_account.read_pm(soup, "1")


def fuzz_files(data: bytes) -> None:
    decoded = text.decode(data)
    assert "\r" not in decoded
    for reader in (reddit.is_reddit_url, reddit.submission_id, reddit.subreddit_name):
        with suppress(ParseError):
            reader(decoded)
    reddit.account_name(decoded)
    assert all(post.id and post.author for post in jsonl.read_posts(decoded))


# Regular expressions show the fuzzer no path to follow, so each target starts from real shapes.
POSTS = [
    '<b>Unvote, vote: alice or al</b><br>[vote]me[/vote] <span class="bbvote">VOTE: NL</span>',
    '<div style="font-weight:bold;font-size:90%;color:rgb(1,2,3);background:#fff">LYNCH L',
    '<blockquote><cite>x</cite></blockquote><img class="postimage" src="a?sid=1">&#86;&amp;',
    '<font size="1" color="white"><b>VOTECOUNT</b></font><b>V/LA until Monday</b><!-- -->',
]
LISTS = [
    "itb's slot (L-1) or zoe\nPlayers:\n1. Alice | Ace\n- Dan (replaces Bob)\nDead:\n[s]Cy[/s]",
    "u/Alcie\nAlive: @Ann, ~~Bob~~ Cy, 007 (replaced by -L- on day 2)",
]
MESSAGES = [
    "Hi! kill Alice ninja by myself. Don't heal al?\nswap L and 007; frame zoe as town cop",
    "WHISPER Ivan: replace out",
    *("2 days 3h", "1.5 weeks", "2027-03-28 02:30", "until 3 Jan 6pm", "Monday", "tomorrow"),
]
PAGES = [
    '<meta charset="latin-1"><body id="phpbb"><h2><a href="viewtopic.php?t=1&start=2"></a></h2>'
    '<div id="p1" class="post"><p class="author"><a class="username" href="?u=1">A</a>'
    '<time datetime="2027-01-01T00:00:00+00:00"></time></p><div class="content">x</div>'
    '<div class="notice"><a>B</a></div></div><p class="pagination"><a rel="next" href="n">',
    '<html id="XF"><link rel="canonical" href="/threads/a.1/page-2"><article class="message"'
    ' data-author="A" data-content="post-1"><time class="u-dt" datetime="2027-01-01T00:00+0100">'
    '</time><div class="message-body"><div class="bbWrapper">x</div></div>',
    '<base href="http://a.example/"><li class="postcontainer" id="post_1"><a class="username"'
    ' href="member.php?u=1">A</a><blockquote class="postcontent">x</blockquote>',
    '<form id="viewfolder"><ul class="pmlist"><li><dl class="pm_unread"><a class="topictitle"'
    ' href="?p=1">s</a><input name="marked_msg_id[]" value="1"></dl></li></ul></form>'
    '<div id="post-1" class="post"><p class="author"><a class="username" href="?u=1">A</a> '
    '2027-01-01T00:00:00+00:00</p><div class="content">x</div></div>',
]
FILES = [
    '{"id": 1.0, "author": "A", "html": "\\u00e9", "time": "0001-01-01T00:00", "media": true}',
    "https://www.reddit.com/r/mafia/comments/abc/x/",
]
TARGETS: dict[str, tuple[Callable[[bytes], None], list[str]]] = {
    "votes": (fuzz_votes, POSTS),
    "names": (fuzz_names, LISTS),
    "orders": (fuzz_orders, MESSAGES),
    "pages": (fuzz_pages, PAGES),
    "files": (fuzz_files, FILES),
}
OPTIONS = ["-timeout=10", "-max_len=1000", "-len_control=0"]


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(__doc__)
    target, seeds = TARGETS[sys.argv[1]]

    def attempt(data: bytes) -> None:
        with suppress(ParseError):
            target(data)

    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_text(seed, "utf-8")
        atheris.Setup([sys.argv[0], *OPTIONS, *sys.argv[2:], corpus], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
