import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import commands
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import TriageError
from ansible_collections.hpcops.triage.plugins.module_utils._system.processes import Process
from ansible_collections.hpcops.triage.plugins.module_utils._torque import server_process

# Above the kernel's highest pid.
SERVER = Process(2**22 + 1, "S")


@pytest.fixture
def start(monkeypatch):
    def how(command_line, cgroup="0::/\n", given=None):
        proc = {"cmdline": command_line.replace(" ", "\0"), "cgroup": cgroup}
        monkeypatch.setattr(server_process, "read_proc", lambda path: proc[path.rpartition("/")[2]])
        monkeypatch.setattr(commands, "find_program", lambda name, folders=(): name)
        return server_process.how_to_start(SERVER, [], given)["argv"]

    return how


def test_it_is_started_as_it_ran_but_never_with_create(start):
    assert start("/sbin/pbs_server -t create -d /srv/torque -f -n") == ["pbs_server", "-d", "/srv/torque", "-n"]


def test_a_unit_is_started_through_systemd(start):
    assert start("pbs_server", "0::/system.slice/pbs_server.service\n") == [
        "systemctl",
        "restart",
        "pbs_server.service",
    ]


@pytest.mark.parametrize("given", [None, ["service", "pbs_server", "start"]])
def test_a_server_with_a_standby_is_refused(start, given):
    with pytest.raises(TriageError, match="--ha"):
        start("pbs_server --ha", given=given)
