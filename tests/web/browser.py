"""Real Chromium on a real server, with the game's clock and the page's timers in our hands."""

from concurrent.futures import ThreadPoolExecutor

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from modbot.web.server import listening, serving
from tests.host.harness import Harness
from tests.web.site import LinkedForum, Site

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# The second run is of the one rule that colours can change.
_RUN_AXE = """async (rules) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...rules });
  return violations.flatMap((v) => v.nodes.map((n) => `${v.impact} ${v.id}: ${n.html}`));
}"""
expect.set_options(timeout=20_000)


def accessibility_faults(page):
    """Return all that axe-core finds wrong with a page, in light and in dark."""
    page.evaluate(AXE_SCRIPT)
    faults = []
    for scheme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        faults += [f"{scheme}: {fault}" for fault in page.evaluate(_RUN_AXE, rules)]
    return faults


def overflows(page):
    """Return whether the page is wider than its window."""
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


class BrowserGame:
    """Playwright keeps this thread's event loop, so the daemon has another thread."""

    def __init__(self, stack, browser, data, settings):
        self._stack, self._browser, self.errors = stack, browser, []
        self._daemon = stack.enter_context(ThreadPoolExecutor(1))
        self.harness = self.do(lambda: Harness(settings, data=data, forum=LinkedForum))
        stack.callback(self.do, self.harness.close)
        self.do(self.harness.store.db.execute, "PRAGMA synchronous = OFF")
        listener = stack.enter_context(listening("127.0.0.1", 0))
        self.url, self.site = listener.url, Site(self.harness, listener.hosts)
        stack.enter_context(serving(self.site.app, listener))

    def do(self, action, *arguments):
        return self._daemon.submit(action, *arguments).result()

    def open(self, address, **options):
        context = self._stack.enter_context(self._browser.new_context(**options))
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", lambda m: "Security Policy" in m.text and self.errors.append(m.text))
        page.clock.install()
        page.goto(address if "://" in address else self.url + address)
        page.wait_for_selector("nav")
        return page

    def seat(self, name, **options):
        guest = self.site.guests[name]
        return self.open(f"{guest.path}#{guest.key.token}", **options)

    def then(self, page, action, *arguments):
        """Let the game go on, and the page's next refresh come."""
        result = self.do(action, *arguments)
        page.clock.fast_forward(3000)
        return result

    def agree(self, page):
        """Answer the page's question with yes, by keyboard."""
        expect(page.get_by_role("button", name="Cancel")).to_be_focused()
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.keyboard.press("Tab")
            page.keyboard.press("Enter")

    def press(self, page, label, key="Enter"):
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.get_by_role("button", name=label, exact=True).press(key)
        self.then(page, self.harness.poll)
