import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "modbot",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("modbot")


@pytest.fixture(autouse=True)
def page_cache(monkeypatch, tmp_path_factory):
    """Keeps the pages that a test fetches out of the user's own cache folder."""
    made = []

    def folder(*args, **kwargs):
        made.extend([] if made else [tmp_path_factory.mktemp("cache")])
        return made[0]

    monkeypatch.setattr("platformdirs.user_cache_path", folder)
