"""Inputs without end, or past a limit, on a host with little memory to give."""

import gzip

import pytest

from tests.integration.sick_hosts import faults
from tests.integration.sick_hosts.auditing import SHORT, Audit

LOG = f"{faults.SERVER_LOGS}/20260105"


def capped(host, timeout=30):
    # Each of glibc's arenas reserves 64 MiB of addresses that it does not use, and the cap is on addresses.
    limits = ["prlimit", f"--as={512 << 20}", f"--stack={1 << 20}"]
    return Audit(host, timeout, prefix=limits, env={"MALLOC_ARENA_MAX": "1"})


@pytest.fixture
def logged(host):
    """A Torque server of which only a log is left."""
    host.write(f"{faults.TORQUE}/server_name", "head\n")
    host.write(LOG, faults.disk_full_line())
    return host


@pytest.mark.parametrize("flood", ["yes", "cat /dev/zero >&2"])
def test_a_command_that_prints_without_end(host, flood):
    faults.gridengine(host, flood)
    before = faults.processes(host)
    assert capped(host).unknown("printed more than the limit of 64 MiB")
    assert faults.processes(host) == before


def test_configuration_files_of_a_gigabyte(host):
    paths = ["/etc/pbs.conf", "/opt/moab/moab.cfg", faults.CONDOR_CONFIG, f"{faults.TORQUE}/server_name"]
    for path in paths:
        host.write(path, "")
    host.run(["truncate", "--size=1G", *paths])
    audit = capped(host)
    assert [path for path in paths if not audit.unknown(f"{path} is larger than the limit of 16 MiB")] == []


def test_too_many_includes_and_too_deep_a_layout(torque):
    torque.write("/opt/moab/moab.cfg", "".join(f"#INCLUDE {number}.cfg\n" for number in range(70)))
    faults.htcondor(torque, "include : /etc/condor/0")
    torque.run(
        "for n in $(seq 0 70); do : > /opt/moab/$n.cfg; echo include : /etc/condor/$((n+1)) > /etc/condor/$n; done"
    )
    torque.write(f"{faults.TORQUE}/server_priv/node_usage/node01", '{"node":' * 100000)
    audit = capped(torque)
    assert audit.unknown("limit of 64 files") and audit.unknown("limit of 20 deep")
    assert audit.unknown("not a node_usage file")
    assert audit.failed("torque-tcp-timeout")


def test_macros_and_variables_that_double_at_each_step(host):
    faults.htcondor(host, "A = x\n" + "A = $(A)$(A)\n" * 60 + "LOCAL_CONFIG_FILE = $(B)\nB = $(C)$(C)\nC = $(B)$(B)")
    host.write("/etc/profile.d/condor.sh", "A=x\n" + "A=$A$A\n" * 60)
    assert capped(host).schedulers["htcondor"]["config"]["status"] in ("ok", "unparseable")


def test_a_log_that_is_one_line_of_a_gigabyte(logged):
    logged.run(["truncate", "--size=1G", LOG])
    logged.run(["tee", "-a", LOG], stdin="\n" + faults.disk_full_line())
    audit = capped(logged, SHORT)
    assert audit.failed("spool-disk-full")
    assert audit.log("torque")["bytes"] > 1 << 30 or audit.unknown("The deadline came")


def test_a_log_in_which_every_line_matches(logged):
    logged.run(["sh", "-c", 'yes "$1" | head -c 200M > "$2"', "sh", faults.disk_full_line().strip(), LOG])
    audit = capped(logged, SHORT)
    assert audit.failed("spool-disk-full")
    assert audit.log("torque")["bytes"] == 200 << 20 or audit.unknown("The deadline came")


def test_a_hugely_compressed_log(logged):
    logged.write(f"{LOG}.1.gz", gzip.compress(bytes(16 << 20)) * 1000)
    logged.run(["touch", LOG])
    audit = capped(logged, SHORT)
    assert audit.unknown("The deadline came")
    assert audit.failed("spool-disk-full")


def test_a_truncated_gz_and_binary_junk(logged):
    packed = gzip.compress("".join(faults.disk_full_line(age) for age in range(5000)).encode())
    logged.write(f"{LOG}.1.gz", packed[: len(packed) // 2])
    logged.write(LOG, bytes(range(256)) * 4000 + b"\n" + faults.disk_full_line().encode())
    audit = capped(logged)
    assert audit.unknown("damaged")
    assert 1000 < audit.log("torque")["hits"]["disk-full"]["count"] < 5000


def test_a_log_that_rotates_while_it_is_read(logged):
    logged.write(LOG, faults.disk_full_line() * 50000)
    # The scan gives each block to a grep. They overlap, and only the first to start rotates the log.
    rotate = f"mkdir /run/rotated 2> /dev/null && {{ mv {LOG} {LOG}.1; head -n 1 {LOG}.1 > {LOG}; }}"
    faults.script(logged, "/usr/local/bin/grep", f'{rotate}\nexec /bin/grep "$@"')
    audit = capped(logged)
    assert audit.log("torque")["hits"]["disk-full"]["count"] == 50001
