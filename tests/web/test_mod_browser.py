"""What a moderator sees and does in a real browser."""

from playwright.sync_api import expect

from tests.host.harness import CAST, game_settings
from tests.web.browser import PHONE, accessibility_faults, overflows
from tests.web.site import KEY, MOD_PAGE


def fill_in(page, form, *values):
    """Type into a form's fields, with Tab between them, and press its button."""
    page.locator(f"{form} :is(select, textarea, input:not([type]))").first.focus()
    for value in values:
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(value)
        page.keyboard.press("Tab")
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.keyboard.press("Enter")


def ask(page, label):
    page.get_by_role("button", name=label, exact=True).press("Enter")
    return page.get_by_role("dialog")


def test_a_doubt_is_settled_and_a_dawn_approved(browser_game):
    show = browser_game(game_settings(trust="approve"))
    harness = show.do(show.harness.begin)
    page = show.open(f"/mod/#{KEY.token}")
    show.do(harness.vote, "Ivy", "Ann", "Bob", "Cal", "Dee")
    show.then(page, harness.say, "Eve", "[b]VOTE: Ivy or Hal[/b]")
    expect(page.locator("#locked")).to_be_visible()
    show.press(page, "Count for Ivy")
    expect(page.locator("#settled")).to_contain_text("Done")
    expect(page.locator("#waiting")).to_be_focused()
    expect(ask(page, "Approve and post")).to_contain_text("Ivy was lynched.")
    show.agree(page)
    show.then(page, harness.poll)
    expect(page.get_by_role("status")).to_have_text("Night 1")

    expect(ask(page, "End this stage")).to_be_visible()
    page.keyboard.press("Escape")
    show.do(harness.send, "Bob", "KILL Gus")
    assert harness.state.stage.halt is None
    show.then(page, harness.deadline)
    expect(ask(page, "Approve and post")).to_contain_text("Gus died in the night.")
    # The draft changes while the question is open.
    show.do(harness.mod, "order Bob: KILL Hal")
    show.agree(page)
    expect(page.locator("#draft").get_by_role("alert")).to_contain_text("The game moved on")
    expect(page.locator("#draft")).to_contain_text("Hal died in the night.")
    show.do(harness.poll)
    assert harness.phase == "night 1"


def test_on_a_phone_each_outcome_is_in_view_beside_its_button(browser_game):
    show = browser_game(game_settings())
    harness = show.do(show.harness.begin)
    page = show.open(f"{MOD_PAGE}#{KEY.token}", **PHONE)
    fill_in(page, "#order-replace", "Ann", "Nedd")
    show.agree(page)
    outcome = page.locator("#order-replace .outcome")
    expect(outcome).to_contain_text("Pending")
    show.then(page, harness.poll)
    expect(outcome).to_contain_text('The forum has no account called "Nedd"')
    expect(outcome).to_be_in_viewport(ratio=1)

    fill_in(page, "#order-extend", "24h")
    expect(page.get_by_label("More time")).to_have_value("")
    fill_in(page, "#order-extend", "24h")
    refusal = page.locator("#order-extend").get_by_role("alert")
    expect(refusal).to_contain_text("already pending")
    show.then(page, harness.poll)
    expect(page.locator("#order-extend .outcome")).to_contain_text("Done")
    expect(refusal).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("More time")).to_have_value("24h")


def test_a_manual_day_and_night_are_run_on_a_phone_by_keyboard_alone(browser_game):
    show = browser_game(game_settings(setup="manual", players=tuple(CAST)))
    harness = show.do(show.harness.begin)
    page = show.open(f"{MOD_PAGE}#{KEY.token}", **PHONE)
    expect(page.locator("#order-modkill")).to_have_count(0)

    fill_in(page, "#order-kill", "Hal", "Town Doctor", "")
    expect(page.get_by_role("dialog")).to_contain_text("Their flip is posted at once")
    assert (accessibility_faults(page), overflows(page)) == ([], False)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    show.then(page, harness.lynch, "Ivy")
    assert "Hal" in harness.living
    expect(page.locator("#flip").get_by_role("button", name="Spare")).to_be_visible()
    fill_in(page, "#flip", "Vanilla Townie")
    show.then(page, harness.poll)
    expect(ask(page, "Approve and post")).to_contain_text("Ivy was lynched.")
    show.agree(page)
    show.do(harness.poll)

    for name, text in [("Ann", "I guard Eve"), ("Bob", "We shoot Fay"), ("Cal", "PASS")]:
        show.do(harness.send, name, text)
    show.do(harness.send, "Ann", "PASS")
    show.then(page, harness.deadline)
    expect(page.locator(".sent blockquote")).to_contain_text(["guard Eve", "PASS", "shoot Fay"])
    expect(page.locator("#passed")).to_have_text("Passed: Cal")
    expect(page.locator("#silent")).to_have_text("Sent nothing: Dee, Eve, Fay, Gus, Hal")
    fill_in(page, "#order-kill", "Eve", "Town Cop", "")
    show.then(page, harness.poll)
    show.press(page, "Take back")
    fill_in(page, "#order-kill", "Fay", "Town Cop", "shot")
    fill_in(page, "#order-result", "Dee", "Nobody visited you.")
    show.then(page, harness.poll)
    expect(page.locator("#entered li")).to_contain_text(["Fay dies as Town Cop", "Dee is told"])
    assert (accessibility_faults(page), overflows(page)) == ([], False)
    expect(ask(page, "Approve and post")).to_contain_text("Fay died: shot.")
    show.agree(page)
    show.then(page, harness.poll)
    expect(page.get_by_role("status")).to_have_text("Day 2")
    assert ("Eve" in harness.living, "Fay" in harness.living) == (True, False)
    assert "Nobody visited you." in show.do(harness.told, "Dee")

    page.locator("#ending-orders summary").press("Enter")
    for name in ("Bob", "Dee"):
        page.get_by_role("checkbox", name=name).press("Space")
    expect(ask(page, "End the game")).to_contain_text("winners Bob, Dee")
    show.agree(page)
    show.then(page, harness.poll)
    expect(page.get_by_role("status")).to_have_text("Game over")


def test_without_scripts_the_page_still_asks_first_and_shows_the_outcome(browser_game):
    show = browser_game(game_settings())
    harness = show.do(show.harness.begin)
    page = show.open("/games/mini-1/", java_script_enabled=False)
    page.goto(show.url + MOD_PAGE)
    page.get_by_label("Token").fill(KEY.token)
    page.keyboard.press("Enter")
    expect(ask(page, "End this stage")).to_be_in_viewport(ratio=1)
    assert not show.do(harness.store.mod_commands.waiting, "mini-1")
    page.get_by_role("button", name="Yes").press("Enter")
    expect(page.locator("#order-end .outcome")).to_contain_text("Pending")
