"""The files here are invented."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._openpbs import pbs_conf


@pytest.mark.parametrize(
    ("text", "servers"),
    [
        ("\r\n\tPBS_SERVER=head\r\n#PBS_SERVER=old\r\n", ["head"]),
        ("PBS_SERVER=head\nPBS_PRIMARY=a\n", ["head"]),
        ("PBS_SERVER=head\nPBS_PRIMARY=a\nPBS_SECONDARY=b\n", ["a", "b"]),
        ("PBS_SERVER=head\nPBS_SERVER_HOST_NAME=head-ib", ["head-ib"]),
    ],
)
def test_the_names_that_clients_contact(text, servers):
    conf = pbs_conf.parse(text)
    assert (conf.servers(), conf.ignored, conf.missing()) == (servers, [], ["PBS_HOME", "PBS_EXEC"])


@pytest.mark.parametrize(
    "line", ["export PBS_SERVER=a", "PBS_SERVER =a", "PBS_SERVER= a", 'PBS_SERVER="a"', "PBS_SERVER=a #b", "pbs_home=/"]
)
def test_a_line_that_does_not_mean_what_it_seems_to(line):
    assert [found["line"] for found in pbs_conf.parse(f"\n{line}\n").ignored] == [2]
