import os
import socket

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._openpbs import pbs_conf, routers
from ansible_collections.hpcops.triage.plugins.module_utils._system.processes import Process


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("PBS_SERVER=head:15001", [("head", 17001)]),
        ("PBS_SERVER=head\nPBS_PRIMARY=a\nPBS_SECONDARY=b", [("a", 17001), ("b", 17001)]),
        ("PBS_SERVER=head\nPBS_LEAF_ROUTERS=c1:18000, c2", [("c1", 18000), ("c2", 17001)]),
        ("PBS_LEAF_ROUTERS=$(reboot)", []),
    ],
)
def test_the_routers_that_a_mom_calls(text, named):
    assert routers.named_in(pbs_conf.parse(text)) == named


def test_only_a_mom_without_a_connection_knocks():
    mom = Process(os.getpid(), "")
    with socket.socket() as comm:
        comm.bind(("127.0.0.1", 0))
        port = comm.getsockname()[1]
        conf = pbs_conf.parse(f"PBS_LEAF_ROUTERS=127.0.0.1:{port}")
        assert routers.inspect(conf, mom) == [{"host": "127.0.0.1", "port": port, "answer": "refused"}]
        comm.listen()
        with socket.create_connection(("127.0.0.1", port)):
            assert routers.inspect(conf, mom) == []
