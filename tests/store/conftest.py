from tests.operation.conftest import admin, club

__all__ = ["admin", "club"]
