from bs4 import BeautifulSoup

from modbot.web.export import export
from tests.web.site import wagons


def read(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def test_the_files_show_what_the_server_does_and_link_to_each_other(day, tmp_path):
    day.vote("Bob", "Cal")
    files = export(day.data, tmp_path, day.clock)
    pages = [path for path in files if path.suffix == ".html"]
    assert len(pages) == 4 + 9
    for path in pages:
        page = read(path)
        assert "default-src 'none'" in page.select_one("meta[http-equiv]")["content"]
        for tag in page.select("[href], [src], [action]"):
            address = (tag.get("href") or tag.get("src") or tag["action"]).split("#")[0]
            if address and not address.startswith("https://forum.example/"):
                assert (path.parent / address).resolve() in files
    assert wagons(read(tmp_path / "games/mini-1/index.html")) == {"Bob": ["Cal"]}


def test_a_day_taken_back_goes_and_the_moderators_own_files_stay(night, tmp_path):
    night.deadline()
    (tmp_path / "notes.html").write_text("mine")
    export(night.data, tmp_path, night.clock)
    assert (tmp_path / "games/mini-1/days/2.html").exists()
    night.mod("undo")
    export(night.data, tmp_path, night.clock)
    assert [path.name for path in tmp_path.glob("games/mini-1/days/*")] == ["1.html"]
    assert (tmp_path / "notes.html").read_text() == "mine"
