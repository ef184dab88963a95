from datetime import datetime

from msgspec.structs import replace
from playwright.sync_api import expect

from modbot.web.export import export
from modbot.web.play.settings import quick_game
from tests.host.harness import NAMES, game_settings
from tests.web.browser import accessibility_faults, overflows
from tests.web.site import GAME, KEY, MOD_PAGE, OWN_PAGE, PAGES_URL, link_of

CAST = {
    "Ann": "Investigator",
    "Bob": "Assassin",
    "Cal": "Framer",
    **dict.fromkeys(("Dee", "Eve", "Fay"), "Marshal"),
}


def test_synthergy_is_played_by_keyboard_through_a_night_and_trials_to_its_end(browser_game):
    show = browser_game(replace(quick_game("synthergy", list(CAST), 6, 1), deal=CAST))
    harness = show.harness
    show.do(harness.poll, 3)
    ann = show.seat("Ann")
    heading, box = ann.get_by_role("status"), ann.get_by_label("Post in the thread")
    assert "#" not in ann.url
    expect(ann.locator("#role")).to_contain_text("Harmony Investigator")
    for name in list(CAST)[1:]:
        show.do(harness.send, name, "CONFIRM")
    ann.keyboard.press("Tab")
    ann.keyboard.press("Enter")
    ann.keyboard.press("Tab")
    expect(ann.get_by_role("button", name="Confirm")).to_be_focused()
    show.press(ann, "Confirm")
    expect(heading).to_have_text("Day 1 · Greetings")
    box.fill("Hello <b>all</b>")
    box.press("Enter")
    expect(ann.locator(".post").last).to_contain_text("Hello <b>all</b>")
    expect(box).to_have_value("")
    show.then(ann, harness.deadline)

    for suspect in ("Bob", "Cal"):
        expect(heading).to_contain_text("Night")
        expect(box).to_be_disabled()
        show.press(ann, suspect, "Space")
        expect(ann.locator("#standing")).to_contain_text(f"CHECK {suspect}")
        show.then(ann, harness.deadline)
        expect(ann.locator("#role")).to_contain_text(f"{suspect} is Discord.")
        show.then(ann, harness.deadline)
        show.press(ann, suspect)
        expect(ann.locator(".wagon")).to_contain_text(suspect)
        show.then(ann, harness.vote, suspect, *["Dee", "Eve", "Fay"][: len(harness.living) // 2])
        expect(heading).to_contain_text(f"Defense of {suspect}")
        expect(box).to_have_attribute("placeholder", "Only the accused may speak.")
        show.then(ann, harness.deadline)
        show.press(ann, "Guilty")
        expect(ann.locator("#verdicts")).to_contain_text("Guilty (1): Ann")
        show.then(ann, harness.deadline)

    expect(ann.locator("#now")).to_contain_text("You won")
    ann.get_by_role("link", name="See each night").press("Enter")
    expect(ann.locator(".cast")).to_contain_text("Discord Framer, later Discord Assassin")


def test_a_refresh_or_a_reload_loses_no_typing(browser_game):
    show = browser_game(game_settings())
    harness = show.do(show.harness.begin)
    page = show.seat("Ann")
    box = page.get_by_label("Post in the thread")
    box.press_sequentially("Half a")
    page.get_by_text("The rules, and every role").click()
    box.focus()
    show.then(page, harness.vote, "Bob", "Cal")
    expect(page.locator(".wagon")).to_contain_text("Bob")
    page.keyboard.type(" thought")
    expect(page.locator(".post details[open]")).to_have_count(1)
    page.reload()
    expect(box).to_have_value("Half a thought")

    page.context.set_offline(True)
    box.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("The server does not answer.")
    page.context.set_offline(False)
    box.press("Enter")
    expect(page.locator(".post").last).to_contain_text("Half a thought")
    expect(page.get_by_role("alert")).to_be_empty()


def test_the_deadline_is_in_the_readers_zone_and_counts_down_by_the_servers_clock(browser_game):
    show = browser_game(game_settings())
    harness = show.do(show.harness.begin)
    assert harness.state.stage.deadline == datetime.fromisoformat("2027-01-06T12:01Z")
    page = show.open(GAME, timezone_id="Asia/Tokyo", locale="en-GB")
    expect(page.locator(".clock time")).to_contain_text("6 Jan, 21:01")
    expect(page.get_by_role("timer")).to_have_text("2d 0h")


def test_an_export_finds_a_posts_count_and_a_players_history_with_no_server(browser_game, tmp_path):
    show = browser_game(game_settings())
    harness = show.do(show.harness.begin)
    show.do(harness.vote, "Bob", "Cal")
    talk = show.do(harness.say, "Eve", "Hello")
    show.do(harness.vote, "Dee", "Cal")
    export(harness.data, tmp_path / "site", harness.clock)
    page = show.open((tmp_path / "site/games/mini-1/index.html").as_uri())
    page.get_by_label("A post's link or id").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Voting had not begun")).to_be_visible()
    expect(page.locator("#no-post")).to_be_hidden()
    page.get_by_label("A post's link or id").fill(f"https://forum.example/viewtopic.php?p={talk}")
    page.keyboard.press("Enter")
    expect(page.locator("details[open]")).to_contain_text("Bob (1): Cal")
    page.locator(".step:has([open])").get_by_role("link", name="Cal").press("Enter")
    expect(page.locator(".by")).to_contain_text("Cal votes Dee, leaving Bob")


def test_a_date_of_another_year_has_its_year(browser_game):
    show = browser_game(game_settings())
    harness = show.do(show.harness.begin)
    page = show.open(f"{GAME}days/1", locale="en-GB")
    expect(page.locator(".step time")).not_to_contain_text("2027")
    harness.clock.sleep(365 * 86400)
    page.reload()
    expect(page.locator(".step time")).to_contain_text("4 Jan 2027")


def test_every_page_fits_a_phone_and_has_no_accessibility_fault(browser_game):
    long = "W" * 40
    names = (long, *NAMES[1:9])
    show = browser_game(
        game_settings(setup="classic", players=names, name=long, pages_url=PAGES_URL)
    )
    harness = show.do(show.harness.begin)
    show.do(harness.vote, long, "Bob", long)
    show.do(harness.say, long, "[b]VOTE: Bob or Dee[/b]\n@mod is this a vote?")
    show.do(harness.mod, f"warn {long}: {long}")
    page = show.open(GAME, viewport={"width": 320, "height": 640})
    own = show.do(link_of, harness, long).removeprefix(PAGES_URL)

    def check(*paths):
        for path in paths:
            page.goto(show.url + path)
            page.wait_for_selector("nav" if "#" in path else "main")
            assert (accessibility_faults(page), overflows(page)) == ([], False), path

    check(OWN_PAGE, own, "/", GAME, f"{GAME}count?post=6", "/games/none/")
    check(f"{MOD_PAGE}?show=roles#{KEY.token}")
    show.do(harness.mod, "winners Bob")
    show.do(harness.daemon.host, game_settings(id="mini-2"))
    check("/mod/", GAME, f"{GAME}days/1#vote-0-2", f"{GAME}players/1")
    for scheme, paper in (("dark", "rgb(18, 19, 27)"), ("light", "rgb(243, 240, 234)")):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_css("background-color", paper)

    page.locator("#seat p").evaluate("line => line.style.color = '#808080'")
    assert [fault.split(": ")[1] for fault in accessibility_faults(page)] == [
        "serious color-contrast"
    ] * 2
