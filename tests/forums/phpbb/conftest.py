import pytest

from tests.forums.phpbb.board import open_board


@pytest.fixture
def board(request):
    """The cassette is named after the test. An indirect parameter is the board's state."""
    name = request.node.originalname.removeprefix("test_")
    with open_board(name, getattr(request, "param", "ordinary")) as board:
        yield board
