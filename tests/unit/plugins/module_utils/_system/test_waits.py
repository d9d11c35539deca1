"""What a daemon that gives no answer is seen to wait for."""

import os
import subprocess

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import mounts, waits
from ansible_collections.hpcops.triage.plugins.module_utils._system.processes import Process

ROOT = mounts.Mount("/", "ext4", "/dev/sda", "8:0")


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(waits, "_PAUSE_SECONDS", 0.001)
    monkeypatch.setattr(waits, "_OLD_CHILD_SECONDS", 0)


@pytest.fixture
def seen(monkeypatch):
    """This process as the daemon, with what the kernel would show of each of its threads."""

    def watch(table, **shown):
        monkeypatch.setattr(mounts, "table", lambda: [ROOT, *table])
        monkeypatch.setattr(waits, "read_proc", lambda path: shown.get(os.path.basename(path), ""))
        return waits.watch({"schedd": Process(os.getpid(), "")})

    return watch


def share(point):
    return mounts.Mount(str(point), "nfs4", "filer:/a", "0:40")


def test_a_call_on_an_open_file_names_it_and_its_mount(seen, tmp_path):
    with (tmp_path / "log").open("w") as log:
        call = f"1 {log.fileno():#x} 0x7f00 0x10"
        found = seen([share(tmp_path), share("/other")], wchan="rpc_wait_bit_killable", syscall=call)
    place = {"point": str(tmp_path), "type": "nfs4", "source": "filer:/a"}
    assert found == {"schedd": {"looks": waits.LOOKS, "path": str(tmp_path / "log"), "mounts": [place]}}


@pytest.mark.parametrize(("count", "named"), [(2, 2), (9, 0)])
@pytest.mark.parametrize("call", ["257 0xffffff9c 0x7f00", "running", ""])
def test_without_a_file_the_shares_are_named_if_they_are_few(seen, call, count, named):
    found = seen([share(f"/share{at}") for at in range(count)], wchan="request_wait_answer", syscall=call)
    assert (found["schedd"]["path"], len(found["schedd"]["mounts"])) == ("", named)


def test_a_daemon_that_waits_for_calls_is_left_out(seen):
    assert seen([share("/share")], wchan="do_select") == {}


def test_a_daemon_that_waits_for_its_child_names_that():
    script = "sh -c 'echo; read line'; true"
    with subprocess.Popen(["sh", "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as daemon:
        daemon.stdout.readline()
        found = waits.watch({"server": Process(daemon.pid, "")})
    assert found["server"]["child"] == "sh"
