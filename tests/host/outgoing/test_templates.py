"""A moderator's own templates override the built-in wording."""

import pytest

from modbot.errors import InputError


class TestTemplates:
    def override(self, tmp_path, name, text, encoding="utf-8"):
        (tmp_path / "posts").mkdir()
        (tmp_path / "posts" / name).write_text(text, encoding)
        return str(tmp_path)

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
    def test_wording_can_be_overridden(self, harness, tmp_path, encoding):
        text = "Réveil! {{ threshold }} votes by {{ when(deadline) }}"
        day = harness(templates=self.override(tmp_path, "day.j2", text, encoding)).begin()
        assert day.last_post() == "Réveil! 5 votes by Wed 6 Jan, 12:01 UTC"

    def test_a_broken_override_never_holds_up_the_game(self, harness, tmp_path):
        day = harness(templates=self.override(tmp_path, "day.j2", "{{ nonsense }}")).begin()
        assert "it takes 5" in day.last_post()

    def test_a_misnamed_override_is_refused(self, harness, tmp_path):
        with pytest.raises(InputError, match=r"posts/night\.j2"):
            harness(templates=self.override(tmp_path, "nihgt.j2", "Sleep"))
