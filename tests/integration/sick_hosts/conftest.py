import pytest

from tests.integration import sandbox


@pytest.fixture
def torque(host):
    """A healthy Torque server."""
    host.install("torque", "--role", "server")
    return host


@pytest.fixture
def node():
    with sandbox.host("node01", "192.0.2.21/24") as made:
        made.run("echo 192.0.2.10 head >> /etc/hosts")
        yield made
