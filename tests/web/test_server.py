import httpx
import pytest

from modbot.errors import InputError, ModbotError
from modbot.web.app import MAX_REQUEST
from modbot.web.server import listening, serving
from tests.web.site import KEY, Site


def test_on_loopback_only_its_own_names_are_answered(day):
    with (
        listening("127.0.0.1", 0, "https://Mafia.example/") as listener,
        serving(Site(day, listener.hosts).app, listener),
    ):
        port = listener.socket.getsockname()[1]
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
            names = (f"localhost:{port}", f"[::1]:{port}", "mafia.example", "other.example")
            statuses = [client.get("/", headers={"Host": name}).status_code for name in names]
            assert statuses == [200, 200, 200, 400]
            assert "Secure" in client.post("/mod/", data={"token": KEY.token}).headers["Set-Cookie"]
            assert client.post("/mod/", content=b"x" * (MAX_REQUEST + 1)).status_code == 413


def test_a_proxy_may_keep_the_path_prefix_or_strip_it(day):
    with (
        listening("127.0.0.1", 0, "https://example.org/mafia/") as listener,
        serving(Site(day, listener.hosts).app, listener),
    ):
        here = f"http://127.0.0.1:{listener.socket.getsockname()[1]}"
        kept, stripped = (httpx.get(here + path, trust_env=False) for path in ("/mafia/", "/"))
    assert kept.text == stripped.text
    assert 'href="/mafia/games/mini-1/"' in kept.text


def test_a_port_in_use_is_named():
    with listening("127.0.0.1", 0) as first:
        port = first.socket.getsockname()[1]
        with (
            pytest.raises(ModbotError, match=f"Port {port} is in use"),
            listening("127.0.0.1", port),
        ):
            pass


@pytest.mark.parametrize("url", ["mafia.example", "https://a.example/a%20b", "ftp://a", "https://"])
def test_a_proxys_address_is_checked(url):
    with pytest.raises(InputError, match="--url"), listening("127.0.0.1", 0, url):
        pass
