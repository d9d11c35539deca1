"""Finding schedulers with no login shell and no variable, and knowing what the host is to each."""

import json

import pytest

from tests.integration.sick_hosts import faults
from tests.integration.sick_hosts.auditing import Audit

ELSEWHERE = "/srv/batch"


def queries(host, product):
    return [call for call in host.standin(product, "calls").splitlines() if not call.endswith("--version")]


def test_a_host_with_no_scheduler(host):
    audit = Audit(host)
    assert (audit.schedulers, audit.findings) == ({}, [])


@pytest.mark.parametrize("through", ["profile", "overrides"])
def test_torque_in_an_unusual_place(host, through):
    home, programs = f"{ELSEWHERE}/var/spool/torque", f"{ELSEWHERE}/usr/local/bin"
    host.install("torque", "--root", ELSEWHERE, start=False)
    host.run([f"{programs}/standin", "torque", "start"])
    paths = {"torque_home": home, "bin": [programs]}
    if through == "profile":
        paths = None
        host.write("/etc/profile.d/site.sh", f"# Torque\nTOP=${{TOP:-{ELSEWHERE}}}\n. $TOP/env.sh\ntouch /tmp/ran\n")
        host.write(
            f"{ELSEWHERE}/env.sh", 'export TORQUE_HOME=$TOP/var/spool/torque PATH\nPATH="$TOP/usr/local/bin:$PATH"'
        )
    audit = Audit(host, paths=paths)
    assert audit.schedulers["torque"]["home"] == home
    assert audit.failed("torque-tcp-timeout")
    assert not host.exists("/tmp/ran")


def test_an_override_that_is_wrong_is_reported(host):
    assert Audit(host, paths={"sge_root": "/srv/typo"}).unknown("paths.sge_root: /srv/typo")


def test_torque_beside_openpbs_beside_slurms_wrappers(host):
    host.install("torque", "--version", "6.0.2")
    host.install("openpbs")
    for name in ("qstat", "pbsnodes"):
        faults.script(host, f"/opt/slurm/bin/{name}", "echo Unknown option: version >&2; exit 2")
    audit = Audit(host, paths={"bin": ["/opt/slurm/bin", "/opt/pbs/bin", "/usr/local/bin"]})
    answered = {name: own["server"]["value"]["pbs_version"] for name, own in audit.schedulers.items()}
    assert answered == {"torque": "6.0.2", "openpbs": "23.06.06"}


def test_a_configuration_with_no_daemon(host):
    for product in ("torque", "moab"):
        host.install(product, start=False)
    host.run("sed -i s/TIMEOUT=300/TIMEOUT=30/ /opt/moab/etc/moab.cfg")
    audit = Audit(host)
    assert audit.failed("daemon-down") and audit.failed("moab-rm-timeout")
    assert audit.schedulers["torque"]["stored"]["value"]["tcp_timeout"] == "300"


def test_a_node_never_queries_the_server_and_stays_small(node):
    for product in ("torque", "openpbs", "moab"):
        node.install(product, "--role", "node", "--server", "head", start=product != "moab")
    faults.gridengine(node, "touch /tmp/asked")
    # A file that names a resource manager would make this host Moab's server.
    node.run("sed -i /RMCFG/d /opt/moab/etc/moab.cfg")
    audit = Audit(node)
    roles = {name: own["roles"] for name, own in audit.schedulers.items()}
    assert (roles["torque"], roles["openpbs"], roles["gridengine"]) == (["node"], ["node"], ["client"])
    assert roles["moab"] == ["client"]
    assert [queries(node, product) for product in ("torque", "openpbs", "moab")] == [[], [], []]
    assert not node.exists("/tmp/asked")
    assert len(json.dumps(audit.snapshot)) < 10000


def test_nor_does_a_node_with_a_copy_of_the_servers_pbs_conf(node):
    node.install("openpbs", "--role", "node", "--server", "head")
    node.run("sed -i s/PBS_START_SERVER=0/PBS_START_SERVER=1/ /etc/pbs.conf")
    assert Audit(node).schedulers["openpbs"]["roles"] == ["node"]
    assert queries(node, "openpbs") == []
