"""Further faults on the real Grid Engine. Each test leaves its faults in place, so their order matters."""

import re

from tests.reports import failing, finding

BAD_JOBS = r"""
. /opt/lab/gridengine/lib.sh
set_scheduler params none max_reservation 0
qdel -u alice >/dev/null
add_queue off.q 1; qmod -d off.q
add_queue broken.q 1; qconf -mattr queue prolog /bin/false broken.q
as_alice qsub -b y -q all.q -o /no/such/folder/out /bin/true
submit -q broken.q /bin/true
submit -w n -l arch=no-such-arch /bin/true
settled() { qconf -tsm; qstat -u alice | grep -q Eqw && qstat -f -qs E | grep -q broken.q; }
wait_for settled
qconf -tsm; sleep 1
"""


def bash(host, script):
    return host.check_output("bash -c %s", script)


def test_jobs_and_queues_in_error(on, ansible_playbook):
    bash(on("sge-head"), BAD_JOBS)
    report = ansible_playbook("playbooks/audit.yml").report
    rules = ("queue-error-state", "queue-disabled", "job-io-path-error", "job-request-unsatisfiable")
    assert {(rule, "sge-head") for rule in rules} <= failing(report, "info")
    assert "marked QERROR" in finding(report, "queue-error-state", "sge-head")["evidence"][0]["text"]


def test_cycles_bound_by_cpu_and_a_dead_execd(on, ansible_playbook):
    bash(on("sge-head"), "qdel -u alice; /opt/lab/gridengine/busy-scheduler.sh")
    bash(on("sge-node01"), "kill -KILL $(pgrep -x sge_execd)")
    report = ansible_playbook("playbooks/audit.yml").report
    slow = finding(report, "sge-slow-scheduler", "sge-head")
    # A machine that is short of CPUs makes the same cycle wait, and the finding then says so.
    wall, cpu = map(float, re.findall(r"([\d.]+) s", slow["cause"])[:2])
    assert "longest stage is job dispatching" in slow["cause"] if cpu >= wall / 2 else "short of CPUs" in slow["advice"]
    assert ("daemon-down", "sge-node01") in failing(report)


def test_a_frozen_qmaster(on, ansible_playbook):
    head = on("sge-head")
    bash(head, "kill -STOP $(pgrep -x sge_qmaster)")
    report = ansible_playbook("playbooks/audit.yml", "-e", "scheduler_audit_timeout=6").report
    assert "frozen" in finding(report, "server-not-responding", "sge-head")["title"]
    assert finding(report, "sge-profiling", "sge-head")["status"] == "unknown"
    assert head.run("pgrep -f 'qcon[f]|qsta[t]|Ansibal[l]Z'").stdout == ""
