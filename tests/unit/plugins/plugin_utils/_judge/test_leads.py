"""Leads for a symptom that no rule explains, over an adapter whose influences each test gives."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.module_utils._system.outcome import Event, NodeFacts
from ansible_collections.hpcops.triage.plugins.plugin_utils._model.influences import Influence, Step
from ansible_collections.hpcops.triage.plugins.plugin_utils._schedulers.catalogue import SCHEDULERS

from tests.snapshots import NOW, gridengine, host, judge, ok, openpbs

NODES = ("node01", "node02")
LAST_RAN = NOW - 3600
BEFORE, AFTER = LAST_RAN - 60, LAST_RAN + 60


def setting(name, step=Step.RUN, **more):
    return Influence(shown=f"{name} = 1", does=f"It does {name}.", steps=[step], source="/etc/conf", **more)


def changed(path, time):
    return {"changed_files": [{"path": path, "changed": time}]}


@pytest.fixture
def audit(monkeypatch):
    def run(influences, sick=("node01",), node01=None, has_run=NODES, lines=()):
        monkeypatch.setattr(
            SCHEDULERS["openpbs"].adapter, "influences", lambda self, cluster: influences.get(self.host.name, [])
        )
        events = [Event(LAST_RAN, outcome.RAN, "1", node, "alice") for node in has_run]
        events += [Event(NOW - at, outcome.FAILED, str(at), node, f"user{at}") for node in sick for at in (5, 6, 7)]
        flow = {
            "capacity": ok(outcome.capacity(NodeFacts(node, "up", 4, 0) for node in NODES)),
            "workload": ok(outcome.Workload().result()),
            "history": ok(outcome.history(events)),
        }
        nodes = (
            host("node01", openpbs("node", new_lines=ok(list(lines))), **node01 or {}),
            host("node02", openpbs("node")),
        )
        return judge(host("head", openpbs(**flow)), *nodes)

    return run


def cause(judged):
    return judged.one("jobs-fail-on-arrival").cause


def test_a_setting_that_changed_since_jobs_ran_leads_alone(audit):
    both = [setting("old", changed=BEFORE), setting("new", changed=AFTER, line=7)]
    finding = audit({"node01": both, "node02": both}, sick=NODES).one("jobs-fail-on-arrival")
    assert "A likely cause is new = 1 on node[01-02] (/etc/conf). It does new. Its file was changed" in finding.cause
    assert "old" not in finding.cause
    assert finding.advice.startswith("First check new = 1.")
    assert finding.evidence[-1] == {"source": "/etc/conf", "text": "new = 1", "line": 7}


def test_what_only_the_sick_node_has_leads(audit):
    said = cause(audit({"node01": [setting("shared"), setting("own")], "node02": [setting("shared")]}))
    assert "own = 1 on node01 (/etc/conf). It does own. The nodes that work do not have it." in said
    assert "shared" not in said


def test_a_server_may_hold_a_setting_for_some_nodes(audit):
    said = cause(audit({"head": [setting("here", nodes=["node01"]), setting("there", nodes=["node02"])]}))
    assert "A likely cause is here = 1 on node01" in said
    assert "there = 1" not in said


def test_without_a_sign_a_setting_of_that_step_is_only_possible(audit):
    said = cause(audit({"head": [setting("wrapper"), setting("filter", Step.SUBMIT, changed=BEFORE - 86400)]}))
    assert "A possible cause is wrapper = 1 on head (/etc/conf), which acts when a job starts or runs." in said
    assert "filter" not in said


@pytest.mark.parametrize(
    ("time", "is_named", "is_news"), [(AFTER, True, True), (BEFORE, True, False), (BEFORE - 86400, False, False)]
)
def test_a_file_of_the_host_is_named_if_it_is_newer_than_a_day_or_the_last_good_job(audit, time, is_named, is_news):
    said = cause(audit({}, node01=changed("/etc/group", time)))
    assert ("/etc/group on node01 was changed" in said, "after the last job" in said) == (is_named, is_news)


def test_a_new_setting_of_another_step_is_named_too(audit):
    assert "It has filter = 1" in cause(audit({"head": [setting("filter", Step.SUBMIT, changed=AFTER, line=3)]}))


@pytest.mark.parametrize(("time", "is_named"), [(NOW - 6 * 86400, True), (NOW - 8 * 86400, False)])
def test_on_a_node_with_no_good_job_in_the_logs_any_change_in_their_time_counts(audit, time, is_named):
    assert ("/etc/group" in cause(audit({}, node01=changed("/etc/group", time), has_run=["node02"]))) == is_named


def test_a_changed_file_does_not_hide_a_setting_without_a_time(audit):
    said = cause(audit({"head": [setting("wrapper")]}, node01=changed("/etc/group", AFTER)))
    assert "/etc/group" in said
    assert "wrapper = 1" in said


def test_a_healthy_cluster_hears_nothing_of_changes(audit):
    judged = audit({"node01": [setting("new", changed=AFTER)]}, sick=(), node01=changed("/etc/group", AFTER))
    assert [one for one in judged.findings if one.status == "fail"] == []


def test_of_two_settings_the_one_that_fits_the_symptom_comes_first(audit):
    said = cause(audit({"head": [setting("other"), setting("fitting", shows_as="failed within seconds")]}))
    assert said.index("fitting = 1") < said.index("other = 1")


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"lost": ["sort"]}, "It lacks sort, which a package has installed there."),
        ({"uid": 0, "mode": "0700"}, "It now belongs to uid 0 with mode 0700."),
        ({"is_empty": True}, "It is empty."),
    ],
)
def test_any_changed_path_is_named_with_its_state(audit, facts, words):
    said = cause(audit({}, node01={"other_changes": [{"path": "/usr/bin", "changed": AFTER, **facts}]}))
    assert "/usr/bin on node01 was changed" in said
    assert said.endswith(words)


@pytest.mark.parametrize(("command", "is_named"), [("ip rule", True), ("iptables-save", False)])
def test_a_firewall_is_no_lead_unless_a_connection_fails(audit, command, is_named):
    assert ('the rule "drop it"' in cause(audit({}, node01={"filters": {command: ["drop it"]}}))) == is_named


def test_a_lost_node_gets_its_firewall_as_a_lead():
    capacity = ok(outcome.capacity([NodeFacts("node01", "lost", 4, 0)]))
    node = host("node01", gridengine("node"), filters={"iptables-save": ["-P INPUT DROP"]})
    assert "-P INPUT DROP" in judge(host("head", gridengine(capacity=capacity)), node).one("node-down").cause


def test_a_defect_in_the_leads_costs_no_finding(audit):
    finding = audit({"head": [setting("broken", shows_as="(")]}).one("jobs-fail-on-arrival")
    assert "The search for leads itself failed" in finding.evidence[-1]["text"]


def line(text, first=AFTER, read_from=BEFORE, **more):
    return {"source": "/var/log/mom", "read_from": read_from, "first": first, "count": 2, "text": text, **more}


DENIED = "cannot enter /srv/jobs/7: Permission denied"


def test_an_error_that_is_new_since_jobs_ran_is_quoted(audit):
    finding = audit({}, lines=[line(DENIED)]).one("jobs-fail-on-arrival")
    assert f'the log of node01 has a new error: "{DENIED}".' in finding.cause
    assert finding.evidence[-1] == {"source": "node01:/var/log/mom", "text": DENIED}


def test_an_error_that_good_jobs_had_too_is_not(audit):
    assert DENIED not in cause(audit({}, lines=[line(DENIED, first=BEFORE)]))


def test_nor_is_one_from_a_log_whose_end_begins_after_the_last_good_job(audit):
    assert DENIED not in cause(audit({}, lines=[line(DENIED, read_from=AFTER)]))


def test_a_new_error_points_to_the_setting_that_names_its_path(audit):
    both = [setting("first", line=9), setting("folder", shows_as="/srv/jobs", line=1)]
    finding = audit({"node01": both, "node02": both}, lines=[line(DENIED)]).one("jobs-fail-on-arrival")
    assert finding.advice.startswith("First check folder = 1")


def test_a_new_line_that_is_known_gives_its_meaning(audit):
    known = SCHEDULERS["openpbs"].messages["openpbs-cgroup-not-mounted"]
    said = cause(audit({}, lines=[line(known.example, id=known.id)]))
    assert f"A new line in the log of node01 may say why. {known.meaning[:30]}" in said


def test_a_users_own_mistake_in_the_log_is_no_lead(audit):
    known = next(one for one in SCHEDULERS["openpbs"].messages.values() if one.whose == "user")
    assert "may say why" not in cause(audit({}, lines=[line(known.example, id=known.id)]))
