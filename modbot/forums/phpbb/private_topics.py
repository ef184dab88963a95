"""Makes and keeps MafiaScum's private topics, whose readers are set on the opening post's form.

The board makes a topic public if that form comes back without its privacy field. So no form is
submitted unless it has the field, and the form is read again after each save.
"""

from collections.abc import Sequence

from modbot.forums.phpbb.browser import Page, after_writing, before_writing
from modbot.forums.phpbb.editor import Editor
from modbot.forums.phpbb.forms import Fields
from modbot.forums.phpbb.session import Session
from modbot.forums.phpbb.topics import Topics
from modbot.forums.protocol import Member, NeedsHumanError, Posted
from parsers.pages.mafiascum import Privacy, read_privacy

FIX = "set `private_section` to a forum of private topics, or leave it out"


class PrivateTopics:
    """Starts private topics, and changes who may read them."""

    def __init__(self, session: Session, topics: Topics, editor: Editor) -> None:
        self._session = session
        self._topics = topics
        self._editor = editor

    def start(self, section: str, title: str, text: str) -> Posted:
        """Start a topic that only the bot can read."""
        wanted = Privacy(private=True, readers=frozenset())

        def choose_privacy(form: Page) -> Fields:
            if read_privacy(form.soup) is None:
                raise NeedsHumanError(f"forum {section} offers no private topics: {FIX}")
            return _fields(wanted)

        posted = self._editor.start_thread(section, title, text, choose_privacy)
        self._check(posted.thread, posted.post, wanted)
        return posted

    def set_readers(self, topic: str, readers: Sequence[Member]) -> None:
        """Make a topic private, with exactly these readers besides the bot."""
        post, form, shown = self._open(topic)
        ids = frozenset(reader.id for reader in readers) - {self._session.member().id}
        self._save(topic, post, form, shown, Privacy(private=True, readers=ids))

    def release(self, topic: str) -> None:
        """Make a topic public."""
        post, form, shown = self._open(topic)
        self._save(topic, post, form, shown, Privacy(private=False, readers=shown.readers))

    def _open(self, topic: str) -> tuple[str, Page, Privacy]:
        """Return the opening post's id, its edit form, and the privacy on that form."""
        with before_writing():
            post = self._topics.view(topic).topic.posts[0].id
        form = self._editor.open_edit(post)
        shown = read_privacy(form.soup)
        if shown is None:
            raise NeedsHumanError(
                f"cannot set who reads topic {topic}: its form offers no privacy; if the topic "
                "was moved, have it moved back to a forum of private topics"
            )
        return post, form, shown

    def _save(self, topic: str, post: str, form: Page, shown: Privacy, wanted: Privacy) -> None:
        if shown != wanted:
            self._editor.save_edit(post, form, _fields(wanted))
            self._check(topic, post, wanted)

    def _check(self, topic: str, post: str, wanted: Privacy) -> None:
        with after_writing():
            saved = read_privacy(self._editor.open_edit(post).soup)
        if saved is None or saved.private != wanted.private:
            state = "private" if wanted.private else "public"
            raise NeedsHumanError(f"the board did not make topic {topic} {state}")
        if saved.readers != wanted.readers:
            raise NeedsHumanError(f"the board did not save the readers of topic {topic}")


def _fields(privacy: Privacy) -> Fields:
    return {"topic_privacy": [str(int(privacy.private))], "pt_users[]": sorted(privacy.readers)}
