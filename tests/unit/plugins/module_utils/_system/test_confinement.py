import subprocess

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import confinement, filters
from ansible_collections.hpcops.triage.plugins.module_utils._system.processes import Process


def facts_after(preamble):
    with subprocess.Popen(
        ["bash", "-c", f"{preamble}; echo; read"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as one:
        one.stdout.readline()
        return confinement.inspect({"daemon": [Process(one.pid, "S")], "dead": []}).get("daemon", {})


@pytest.mark.parametrize(
    ("preamble", "key", "value"),
    [("umask 077", "umask", "0077"), ("renice 19 $$ >/dev/null", "nice", 19), ("umask 022", "umask", None)],
)
def test_what_a_shell_has_put_on_a_process(preamble, key, value):
    assert facts_after(preamble).get(key) == value


def test_a_tight_limit_on_open_files():
    assert facts_after("ulimit -n 20")["open_files"][1] == 20


def test_a_working_folder_that_is_gone(tmp_path):
    assert facts_after(f"cd {tmp_path}; rmdir {tmp_path}")["deleted"] == ["cwd"]


def test_a_process_that_has_gone_has_no_facts():
    assert confinement.inspect({"daemon": [Process(1 << 23, "S")]}) == {}


def test_the_first_process_is_the_measure_for_cpus():
    assert "cpus" not in confinement.inspect({"init": [Process(1, "S")]}).get("init", {})


# From iptables-save 1.8.9.
SAVED = """*filter
:INPUT DROP [0:0]
:FORWARD ACCEPT [0:0]
:OUTPUT ACCEPT [0:0]
[1:60] -A INPUT -p tcp -m tcp --dport 15003 -j REJECT --reject-with icmp-port-unreachable
[1:88] -A INPUT -i lo -j ACCEPT
[1:60] -A OUTPUT -d 127.0.0.9/32 -m comment --comment "x y" -j DROP
[0:0] -A OUTPUT -d 127.0.0.8/32 -j DROP
COMMIT
"""


def test_only_the_rules_that_have_dropped_a_packet_are_listed():
    assert filters.dropping(SAVED) == [
        "-A INPUT -p tcp -m tcp --dport 15003 -j REJECT",
        '-A OUTPUT -d 127.0.0.9/32 -m comment --comment "x y" -j DROP',
    ]
