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


def test_words_after_a_value_spoil_a_host_name_but_not_a_flag_or_a_path():
    conf = pbs_conf.parse("PBS_SERVER=head  // ours\nPBS_START_MOM=1  // yes\nPBS_HOME=/srv/pbs home\n")
    assert ([found["line"] for found in conf.ignored], conf.starts("MOM")) == ([1], True)
