import logging

import pytest

from tests.daemon.admin import Admin
from tests.host.conftest import day, faults, harness, night

__all__ = ["admin", "day", "faults", "harness", "night"]


@pytest.fixture
def admin(tmp_path):
    with Admin(tmp_path) as admin:
        yield admin
    logging.getLogger("modbot").setLevel(logging.NOTSET)
