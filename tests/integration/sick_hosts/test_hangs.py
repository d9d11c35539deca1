"""Whatever hangs, the audit ends, says so, and leaves no process behind."""

import pytest

from tests.integration.sick_hosts import faults
from tests.integration.sick_hosts.auditing import SHORT, Audit

# A tool gets two fifths of the deadline, and is slow from 3 s.
LONG_ENOUGH_TO_CALL_SLOW = 8


def audit_leaving_nothing(host, timeout=SHORT):
    before = faults.processes(host)
    audit = Audit(host, timeout)
    assert faults.processes(host) == before
    return audit


@pytest.mark.parametrize("product", ["torque", "openpbs"])
def test_a_frozen_server(host, product):
    host.install(product, "--role", "server")
    host.run(f"kill -STOP $(cut -d' ' -f1 /var/lib/standins/{product}/pbs_server.pid)")
    audit = audit_leaving_nothing(host)
    assert audit.failed("server-not-responding")
    assert audit.schedulers[product]["server"]["status"] == "timeout"
    assert [call for call in host.standin(product, "calls").splitlines() if "--version" not in call] == [
        "qmgr -c 'list server'"
    ]


def test_a_frozen_qmaster_whose_client_ignores_signals_and_leaves_its_group(host):
    faults.gridengine(host, "trap '' TERM HUP INT; timeout 600 sleep 600")
    host.run(f"kill -STOP {faults.daemon(host, 'sge_qmaster')}")
    audit = audit_leaving_nothing(host)
    assert audit.failed("server-not-responding")
    assert audit.unknown("qconf -ssconf")


def test_a_hung_mount_under_a_scheduler_costs_only_that_one(torque):
    faults.hang_mount(torque, "/opt/sge")
    # As many sites install it. Every scheduler's discovery reads this folder.
    torque.run("ln -s /opt/sge/default/common/settings.sh /etc/profile.d/cluster.sh")
    audit = audit_leaving_nothing(torque, timeout=6)
    assert audit.failed("host-hung-mount")
    assert list(audit.snapshot["undiscovered"]) == ["gridengine"]
    assert audit.failed("torque-tcp-timeout")


def test_logs_on_a_hung_mount_cost_only_the_logs(torque):
    faults.hang_mount(torque, faults.SERVER_LOGS)
    audit = audit_leaving_nothing(torque, timeout=6)
    assert audit.failed("host-hung-mount")
    assert audit.schedulers["torque"]["log"]["status"] == "timeout"
    assert audit.schedulers["torque"]["server"]["status"] == "ok"


def test_htcondor_configuration_on_a_hung_mount(host):
    faults.htcondor(host, "include : /shared/condor/site.config", tool="cat /shared/condor/site.config")
    faults.hang_mount(host, "/shared")
    audit = audit_leaving_nothing(host)
    assert audit.failed("host-hung-mount")
    assert audit.schedulers["htcondor"]["config"]["source"].startswith("/shared")
    assert "condor-slow-tools" not in audit.passed


def test_a_slow_include_command(host):
    faults.htcondor(host, "include command : /bin/sleep\t600", tool="sleep 600")
    audit = audit_leaving_nothing(host, timeout=LONG_ENOUGH_TO_CALL_SLOW)
    (finding,) = audit.failed("condor-slow-tools")
    assert "runs /bin/sleep" in [item["text"] for item in finding["evidence"]]


def test_a_mute_collector_and_schedd(host):
    faults.htcondor(host)
    for tool, name in (("condor_status", "condor_collector"), ("condor_q", "condor_schedd")):
        faults.script(host, f"/usr/bin/{tool}", "sleep 600")
        faults.daemon(host, name)
    audit = audit_leaving_nothing(host)
    assert audit.unknown("condor_status") and audit.unknown("condor_q")


def test_dead_name_servers(host):
    faults.htcondor(host, tool='[ "$CONDOR_CONFIG" = /dev/stdin ] || getent ahosts head')
    faults.name_servers(host, ["127.0.0.2", "127.0.0.3", "127.0.0.4"], silent=["127.0.0.2", "127.0.0.4"])
    audit = audit_leaving_nothing(host, timeout=LONG_ENOUGH_TO_CALL_SLOW)
    answers = [outcome["value"] for outcome in audit.snapshot["system"]["nameservers"].values()]
    assert answers == ["silent", "closed", "silent"]
    assert audit.failed("resolver-dead-nameserver")
    assert audit.failed("host-name-resolution")[0]["caused_by"][0]["rule"] == "resolver-dead-nameserver"
    assert audit.failed("condor-slow-tools")[0]["caused_by"][0]["rule"] == "host-name-resolution"


@pytest.mark.parametrize(("code", "answer"), [(2, "servfail"), (5, "refused")])
def test_a_name_server_that_fails_at_once_which_htcondor_retries_for_minutes(host, code, answer):
    faults.failing_name_server(host, code)
    audit = Audit(host)
    assert audit.snapshot["system"]["nameservers"]["127.0.0.2"]["value"] == answer
    assert audit.failed("host-name-resolution")[0]["caused_by"][0]["rule"] == "resolver-dead-nameserver"


def test_the_first_of_two_name_servers_dead_and_the_server_unlisted(node):
    node.write("/etc/pbs.conf", "PBS_SERVER=head\nPBS_HOME=/var/spool/pbs\nPBS_EXEC=/opt/pbs\n")
    faults.name_servers(node, ["127.0.0.2", "127.0.0.3"], ["127.0.0.2"], ["127.0.0.3"], "192.0.2.21 node01\n")
    audit = Audit(node, SHORT)
    assert "127.0.0.2" in audit.failed("resolver-dead-nameserver")[0]["cause"]
    assert audit.snapshot["system"]["nameservers"]["127.0.0.3"]["value"] == "answered"
    assert audit.snapshot["system"]["lookups"]["head"]["status"] == "timeout"


def test_a_fifo_as_the_hosts_file_which_hangs_every_lookup(host):
    host.run("rm /etc/hosts; mkfifo /etc/hosts")
    audit = audit_leaving_nothing(host)
    assert audit.snapshot["system"]["hosts_lines"]["status"] == "unparseable"
    assert "host-name-resolution" not in audit.passed


def test_nothing_is_left_when_the_module_itself_is_killed(host):
    faults.gridengine(host, "touch /tmp/asked; timeout 600 sleep 600")
    before = faults.processes(host)
    killer = '"$@" <&3 & until [ -e /tmp/asked ]; do sleep 0.1; done; kill -KILL $!; echo {}'
    host.module("scheduler_info", {"timeout": 3}, prefix=["sh", "-c", f"exec 3<&0; {killer}", "sh"])
    assert any(faults.processes(host) == before for _ in range(50))
