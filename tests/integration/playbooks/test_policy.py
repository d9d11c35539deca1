"""A site's policy, through the playbooks."""

import json

import pytest

from tests import reports

POLICY = """
scheduler_audit_fail_on: warning
scheduler_audit_waivers:
  - {rule: torque-tcp-timeout, reason: agreed with the vendor, until: 2999-01-01}
scheduler_audit_rules:
  - id: site-mail-from
    message: Mail comes from adm
    expression: schedulers.torque.server.value.mail_from == 'adm'
"""


def test_waivers_site_rules_and_fail_on(host):
    host.install("torque", "--role", "server")
    host.write("/tmp/policy.yml", POLICY)
    run = host.playbook("remediate", "-e", "@/tmp/policy.yml")
    assert (run.rc, "changed=0" in run.output) == (2, True)
    assert reports.failing(run.report) == {("site-mail-from", "head")}
    assert reports.finding(run.report, "torque-tcp-timeout", "head")["status"] == "waived"


def test_a_baseline_shows_a_cure(host):
    host.install("torque", "--role", "server")
    host.write("/tmp/last-week.json", json.dumps(host.playbook("audit").report))
    host.run(["qmgr", "-c", "set server tcp_timeout = 320"])
    run = host.playbook("audit", "-e", "scheduler_audit_baseline=/tmp/last-week.json")
    assert "Cured: torque-tcp-timeout on head" in run.output


def test_a_mistake_stops_the_run_before_any_host_is_touched(host):
    run = host.playbook("remediate", "-e", "scheduler_remediate_skip=torque-tcp-timout")
    assert (run.rc, "The nearest is 'torque-tcp-timeout'" in run.output, "snapshot" in run.output) == (2, True, False)


def test_a_missing_dependency_is_named(host):
    host.write("/tmp/site/sitecustomize.py", "import sys; sys.modules['netaddr'] = None")
    run = host.playbook("audit", env={"PYTHONPATH": "/tmp/site"})
    assert (run.rc, "pip install netaddr" in run.output, "snapshot" in run.output) == (2, True, False)


@pytest.mark.parametrize(
    ("playbook", "variable"),
    [("remediate", "scheduler_remediate_skip=torque-tcp-timeout"), ("audit", "scheduler_audit_fail_on=critical")],
)
def test_one_hosts_own_policy_is_not_ignored(host, playbook, variable):
    host.install("torque", "--role", "server")
    run = host.playbook(playbook, inventory=f"first\nsecond {variable}")
    assert (run.rc, host.exists("/var/lib/hpcops-triage"), run.report is None) == (2, False, False)
    assert "must be the same for all hosts, and on second it is not what first has" in run.output


@pytest.mark.parametrize(("keyword", "advice"), [("serial: 1", "without serial"), ("strategy: free", "the linear")])
def test_a_play_that_splits_the_hosts_is_refused(host, keyword, advice):
    play = f"- {{hosts: all, gather_facts: false, {keyword}, roles: [hpcops.triage.scheduler_remediate]}}"
    host.write("/tmp/play.yml", play)
    run = host.playbook("/tmp/play.yml", inventory="first\nsecond")
    assert (run.rc, advice in run.output, run.report) == (2, True, None)
