import pytest

from tests.integration import sandbox


@pytest.fixture
def host():
    """A fresh sandbox named head, at 192.0.2.10."""
    with sandbox.host("head", "192.0.2.10/24") as made:
        yield made
