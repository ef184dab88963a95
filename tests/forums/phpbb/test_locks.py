import pytest

from modbot.forums.protocol import Unreachable
from tests.forums.phpbb.stage import page, post, staged


class TopicModeration:
    """MafiaScum's lock form for a topic's starter, on a board in German."""

    def __init__(self, obeys=True):
        self.locked = False
        self._obeys = obeys

    def __call__(self, request):
        action = "unlock" if self.locked else "lock"
        if request.method == "GET":
            return page(f"""{post(1)}<form action="app.php/lock?t=1">
                <select name="action" id="quick-mod-select">
                <option value="delete_topic"></option><option value="{action}"></option>
                </select></form>""")
        if request.content == f"action={action}".encode():
            return page('<form id="confirm"><input type="submit" name="confirm" value="Ja"></form>')
        self.locked ^= self._obeys and request.content == b"confirm=Ja"
        return page('<div id="message"><p>Erledigt</p></div>')


def test_a_topics_own_moderator_locks_through_the_form():
    server = TopicModeration()
    with staged(server) as forum:
        for wanted in (True, True, False, False):
            forum.set_locked("1", wanted)
            assert server.locked is wanted


def test_a_lock_that_did_not_take_is_an_error():
    with (
        staged(TopicModeration(obeys=False)) as forum,
        pytest.raises(Unreachable, match="not lock"),
    ):
        forum.set_locked("1", True)
