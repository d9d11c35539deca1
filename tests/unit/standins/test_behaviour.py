"""What a transcript cannot show: processes, files, logs and injected faults."""

import re
import signal
import subprocess
from datetime import datetime
from pathlib import Path
from xml.etree import ElementTree

import pytest

TORQUE = "var/spool/torque/"
PBS = "var/spool/pbs/"


def seconds_between(log, first, last):
    lines = [[line for line in log.splitlines() if text in line][-1] for text in (first, last)]
    start, end = (datetime.strptime(line[:19], "%m/%d/%Y %H:%M:%S") for line in lines)
    return (end - start).total_seconds()


@pytest.fixture(scope="module")
def torque(install):
    return install("torque", "--version", "6.0.2", "--nodes", "node01,node02")


@pytest.fixture(scope="module")
def openpbs(install):
    return install("openpbs")


def test_daemons_have_their_real_names_and_no_socket(torque, openpbs):
    for site, lock_file, name in [
        (torque, TORQUE + "server_priv/server.lock", "pbs_server"),
        (torque, TORQUE + "mom_priv/mom.lock", "pbs_mom"),
        (openpbs, PBS + "server_priv/server.lock", "pbs_server.bin"),
    ]:
        process = Path("/proc", str(site.pid(lock_file)))
        assert (process / "comm").read_text() == name + "\n"
        assert not any(descriptor.is_socket() for descriptor in (process / "fd").iterdir())


def test_a_client_hangs_until_a_frozen_server_resumes(openpbs):
    openpbs.signal(PBS + "server_priv/server.lock", signal.SIGSTOP)
    client = openpbs.spawn("qmgr -c 'list server'")
    with pytest.raises(subprocess.TimeoutExpired):
        client.wait(0.3)
    openpbs.signal(PBS + "server_priv/server.lock", signal.SIGCONT)
    assert client.communicate(timeout=10)[0].startswith(b"Server head\n")


def test_a_change_reaches_serverdb_the_log_and_the_calls(torque):
    torque.control("end-of-file")
    assert "Time out (15085) in send_job_work" in torque.log(TORQUE + "server_logs")
    serverdb = str(torque.root / TORQUE / "server_priv/serverdb")
    assert ElementTree.parse(serverdb).findtext("attributes/tcp_timeout") == "6"
    torque.run("qmgr -c 'set server tcp_timeout = 320'")
    assert ElementTree.parse(serverdb).findtext("attributes/tcp_timeout") == "320"
    assert torque.log(TORQUE + "server_logs").endswith(";Svr;PBS_Server;attributes set: tcp_timeout = 320\n")
    assert torque.control("calls").endswith("qmgr -c 'set server tcp_timeout = 320'\n")


def test_a_leak_grows_with_a_restart_and_goes_with_its_file(torque):
    blocked = torque.control("leak node02").strip()
    assert "dedicated_threads = 1\n" in torque.run("pbsnodes node02")
    assert torque.call(["qrun", blocked])[0] == 2
    assert "Could not locate requested resources 'node02:ppn=24'" in torque.log(TORQUE + "server_logs")

    torque.control("stop")
    torque.control("fail-next-start")
    assert torque.call("pbs_server")[0] == 1
    torque.run("pbs_server", STANDIN_MOM_DELAY="60")
    assert re.search(r"(?s)state = down\n.*dedicated_threads = 2\n", torque.run("pbsnodes node02"))

    torque.control("stop")
    (torque.root / TORQUE / "server_priv/node_usage/node02").unlink()
    torque.control("start")
    torque.run(["qrun", blocked])


def test_deletion_follows_the_polling_that_the_mom_last_loaded(openpbs):
    def delete():
        openpbs.run(["qdel", openpbs.run("qsub").strip()])
        return seconds_between(openpbs.log(PBS + "server_logs"), "Job to be deleted", "Obit received")

    config, lock_file = openpbs.root / PBS / "mom_priv/config", PBS + "mom_priv/mom.lock"
    config.write_text("$min_check_poll 1\n$max_check_poll 20\n")
    assert delete() == 18
    openpbs.signal(lock_file, signal.SIGHUP)
    openpbs.wait_until(lambda: "max_check_poll = 20, min_check_poll = 1" in openpbs.log(PBS + "mom_logs"))
    assert delete() == 4

    config.write_text("$min_check_poll abc\n")
    openpbs.signal(lock_file, signal.SIGHUP, ends=True)
    assert 'config[1] command "$min_check_poll abc" failed, aborting' in openpbs.log(PBS + "mom_logs")


def test_a_node_logs_only_its_half_of_a_slow_deletion(install):
    node = install("openpbs", "--role", "node")
    assert node.control("slow-delete --start 1700000042") == "42.head\n"
    assert seconds_between(node.log(PBS + "mom_logs"), "42.head;task 00000001 terminated", "force exited") == 17
    assert not (node.root / PBS / "server_logs").exists()


def test_moab_keeps_its_timeout_until_it_is_recycled(install):
    moab = install("moab")
    config = moab.root / "opt/moab/etc/moab.cfg"
    healthy = config.read_text()
    moab.control("end-of-file")
    assert "TIMEOUT" not in config.read_text()
    assert moab.log("opt/moab/log").count("rc: 15033, msg: 'End of File')") == 4

    config.write_text(healthy)
    assert moab.call("mdiag -C")[0] == 0
    assert "300000.00 ms" not in moab.run("mdiag -R -v")
    moab.run("mschedctl -R")
    assert "300000.00 ms" in moab.run("mdiag -R -v")
    config.write_text(healthy.replace("TIMEOUT=300", "TIMEOUT=soon"))
    assert moab.call("mdiag -C")[0] == 1


@pytest.mark.parametrize("product", ["torque", "openpbs"])
def test_populate(install, product):
    site = install(product)
    site.control("populate --nodes 3 --jobs 100")
    assert site.run("pbsnodes -a").count("state = job-") == 3
    assert site.run("qstat -t").count(" alice ") == 100
