import pytest

from tests.cli.conftest import _english_in_an_empty_folder, cli  # noqa: F401
from tests.event.halls import hall


@pytest.fixture
def event():
    """Nine players, whose ids are their numbers, before the first of five rounds."""
    return hall(9)
