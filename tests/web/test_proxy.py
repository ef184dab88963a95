"""The pages on another loopback address, behind a proxy that gives them a path prefix."""

import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.http_proxy import ProxyMiddleware

from modbot.web.server import listening, serving
from tests.host.harness import game_settings
from tests.web.site import GAME, KEY, MOD_PAGE, Site, link_of

OTHER_LOOPBACK = "127.0.0.2"


@pytest.fixture
def stack():
    try:
        socket.create_server((OTHER_LOOPBACK, 0)).close()
    except OSError:
        pytest.skip(f"this machine has no {OTHER_LOOPBACK}")
    with ExitStack() as stack:
        yield stack


def test_every_link_and_cookie_works_and_no_token_reaches_the_proxys_log_or_the_forum(
    browser_game, stack
):
    front = stack.enter_context(listening("127.0.0.1", 0))
    url, log = f"{front.url}/mafia", []
    show = browser_game(game_settings(pages_url=url))
    harness = show.do(show.harness.begin)
    show.do(harness.vote, "Bob", "Cal")
    back = stack.enter_context(listening(OTHER_LOOPBACK, 0, url))
    stack.enter_context(serving(Site(harness, back.hosts).app, back))
    target = f"http://{OTHER_LOOPBACK}:{back.socket.getsockname()[1]}/"
    proxy = ProxyMiddleware(NotFound(), {"/mafia/": {"target": target, "remove_prefix": True}})

    def logging_proxy(environ, start_response):
        log.append({key: value for key, value in environ.items() if isinstance(value, str)})

        def respond(status, headers):
            return start_response(status, [h for h in headers if h[0].lower() != "connection"])

        return proxy(environ, respond)

    stack.enter_context(serving(logging_proxy, front))
    link = show.do(link_of, harness, "Cal")
    page = show.open(link)
    expect(page.locator("#own-role")).to_contain_text("Town Cop")
    assert page.url == f"{url}{GAME}me/"
    expect(page.locator("#standing")).to_have_css("border-top-width", "4px")

    # Another player's link, in the same tab, replaces the first.
    page.goto(show.do(link_of, harness, "Ann"))
    expect(page.locator("#own-role")).to_contain_text("Town Doctor")
    to_the_forum = []
    page.route(
        "https://forum.example/**",
        lambda route: (to_the_forum.append(route.request.all_headers()), route.fulfill(body="Hi")),
    )
    page.get_by_role("link", name="Thread").click()
    expect(page.locator("body")).to_have_text("Hi")
    assert "referer" not in to_the_forum[0]

    page.goto(f"{url}{MOD_PAGE}#{KEY.token}")
    show.press(page, "Pause")
    expect(page.locator(".clock")).to_contain_text("Paused")
    page.locator("#count").get_by_role("link", name="Cal").click()
    expect(page.locator(".by")).to_contain_text("Cal votes Bob")

    assert all(request["PATH_INFO"].startswith("/mafia/") for request in log)
    assert {cookie["path"][:7] for cookie in page.context.cookies()} == {"/mafia/"}
    assert not any("HTTP_REFERER" in request for request in log)
    assert not any(token in str(log) for token in (link.partition("#")[2], KEY.token))
