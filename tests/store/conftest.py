from tests.daemon.conftest import admin, harness

__all__ = ["admin", "harness"]
