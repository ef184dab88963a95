from datetime import timedelta

import pytest

from modbot.clock import FastClock
from modbot.forums.protocol import Member, NeedsHumanError, Throttled
from tests.forums.phpbb.stage import NOON, page, staged

ANN = Member("3", "Ann")
FORM = """<form id="postform">{}<input type="hidden" name="form_token">
<input type="hidden" name="address_list[u][3]" value="to"></form>"""


class Flooded:
    def __init__(self, interval):
        self.clock = FastClock(NOON)
        self.interval = timedelta(seconds=interval)
        self.accepted = []
        self.refusals = 0

    def __call__(self, request):
        if b"post=" not in request.content:
            return page(FORM.format(""))
        if self.accepted and self.clock.now() - self.accepted[-1] < self.interval:
            self.refusals += 1
            return page(FORM.format('<p class="error">Zu schnell</p>'))
        self.accepted.append(self.clock.now())
        return page('<div id="message"><p><a href="?mode=view&amp;p=1"></a></p></div>')

    def send(self, forum, messages):
        for _ in range(messages):
            while True:
                try:
                    forum.send(ANN, "Role", "Cop")
                    break
                except Throttled as pause:
                    self.clock.sleep(pause.seconds)


@pytest.mark.parametrize(
    ("interval", "learned"), [(0, 2), (15, 15), (25, 30), (60, 60), (600, 600)]
)
def test_the_interval_is_learned_and_then_kept(interval, learned):
    board = Flooded(interval)
    with staged(board, board.clock) as forum:
        board.send(forum, 2)
        board.refusals = 0
        board.send(forum, 5)
    assert board.refusals == 0
    assert board.accepted[-1] - board.accepted[-2] < timedelta(seconds=learned + 1)


def test_a_write_by_someone_else_teaches_no_long_interval():
    board = Flooded(15)
    with staged(board, board.clock) as forum:
        board.send(forum, 2)
        board.clock.sleep(500)
        board.accepted.append(board.clock.now())
        board.send(forum, 3)
    assert board.accepted[-1] - board.accepted[-2] < timedelta(seconds=16)


def test_a_refusal_that_outlasts_any_interval_needs_a_person():
    board = Flooded(10**6)
    with staged(board, board.clock) as forum, pytest.raises(NeedsHumanError, match="Zu schnell"):
        board.send(forum, 2)
