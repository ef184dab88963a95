"""What a person sees of the table, in a real browser."""

from playwright.sync_api import expect

from modbot.gamefile.settings import Rules
from modbot.web.keys import Key
from modbot.web.play.pages import Guest
from tests.host.harness import NAMES, game_settings
from tests.web.browser import PHONE, accessibility_faults, overflows


def dealt(setup, *cards, **changes):
    return game_settings(setup=setup, deal=dict(zip(NAMES, cards, strict=False)), **changes)


def test_on_a_phone_what_matters_is_in_view_from_the_role_to_the_end(browser_game):
    cards = ("Mafia Role Cop", "Goon", *["VT"] * 5)
    show = browser_game(dealt("normal", *cards, roles=", ".join(cards)))
    harness = show.harness
    show.do(harness.poll, 3)
    for name in NAMES[1:7]:
        show.do(harness.board.message, name, "ModBot", "CONFIRM")
    page = show.seat("Ann", **PHONE)
    now = page.locator("#now")
    heights = page.locator(".banner nav a").evaluate_all("all => all.map(a => a.offsetHeight)")
    assert min(heights) >= 44

    show.press(page, "Confirm")
    expect(now).to_contain_text("Talk, and vote")
    expect(now).to_be_in_viewport(ratio=1)
    expect(now).to_be_focused()
    expect(page.locator(".post").last).to_be_in_viewport()

    page.get_by_label("Post in the thread").fill("VOTE: Zed")
    page.keyboard.press("Enter")
    expect(page.get_by_text("names no living player")).to_be_in_viewport()

    show.then(page, harness.lynch, "Gus")
    expect(now).to_contain_text("Choose your night action")
    expect(now).to_contain_text("Gus was lynched")
    expect(page.get_by_text("names no living player")).to_have_count(0)
    page.locator("#players").scroll_into_view_if_needed()
    show.then(page, harness.send, "Ann", "KILL Gus")
    expect(page.locator("#refused")).to_be_in_viewport(ratio=1)
    show.press(page, "Pass")
    expect(page.locator("#refused")).to_have_count(0)
    show.then(page, harness.send, "Bob", "CHAT Hello")
    expect(page.locator(".chat .pm")).to_have_text("Bob: Hello")
    assert (accessibility_faults(page), overflows(page)) == ([], False)

    show.do(harness.send, "Bob", "KILL Fay")
    show.do(harness.deadline)
    show.then(page, harness.lynch, "Eve")
    expect(now).to_contain_text("You won: the game goes to Mafia")
    expect(page.locator("#cast li").last).to_be_in_viewport()
    expect(page.get_by_text("modbot verify")).to_be_hidden()
    assert (accessibility_faults(page), overflows(page)) == ([], False)


def test_the_controls_show_what_stands_after_a_reload_a_change_or_a_network_cut(browser_game):
    cards = ("Mafia Bus Driver", *["Vanilla Townie"] * 5)
    show = browser_game(dealt("jk9pp", *cards, rules=Rules(early_night=True)))
    harness = show.do(show.harness.begin)
    show.do(harness.mod, "end")
    page = show.seat("Ann")
    first, second = page.get_by_label("First player"), page.get_by_label("Second player")
    unsent = page.locator(".unsent")
    first.select_option("Cal")
    second.select_option("Eve")
    expect(unsent).to_be_visible()
    second.press("Tab")
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.keyboard.press("Enter")
    show.then(page, harness.poll)
    expect(unsent).to_be_hidden()
    page.goto(page.url)
    assert (first.input_value(), second.input_value()) == ("Cal", "Eve")
    expect(unsent).to_be_hidden()

    end = page.get_by_role("button", name="End the night")
    for pressed in ("true", "false"):
        show.press(page, "End the night")
        expect(end).to_have_attribute("aria-pressed", pressed)
        expect(end).to_be_focused()

    error = page.get_by_text("The server does not answer.")
    page.context.set_offline(True)
    end.press("Enter")
    expect(error.first).to_be_visible()
    page.context.set_offline(False)
    page.clock.fast_forward(3000)
    expect(error).to_have_count(0)


def test_the_next_games_link_opens_in_the_old_tab(browser_game):
    show = browser_game(game_settings())
    show.do(show.harness.begin)
    page, guests = show.seat("Ann"), show.site.play.guests
    guests[0] = Guest(guests[2].member, guests[0].path, Key("the-token-of-the-next-game"))
    page.goto(f"{page.url}#the-token-of-the-next-game")
    expect(page.locator("#role")).to_contain_text("Town Cop")
    assert "#" not in page.url
