from tests.daemon.conftest import admin, club

__all__ = ["admin", "club"]
