import textwrap
import time
from pathlib import Path

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core.signatures import for_logs, subject_in
from ansible_collections.hpcops.triage.plugins.plugin_utils._rules.messages import BY_SCHEDULER, SIGNATURES

ROWS = (Path(__file__).parents[4] / "fixtures/explain/signatures.tsv").read_text().splitlines()
CASES = dict(row.encode().decode("unicode_escape").split("\t", 1) for row in ROWS)
# Other rules weigh these, and alone they are no finding.
ONLY_EVIDENCE = {"torque-timeout", "torque-timeout-set", "torque-node-full"}


def test_every_signature_has_a_case():
    assert set(CASES) == set(SIGNATURES)


@pytest.mark.parametrize("name", CASES)
def test_a_case_as_printed_and_as_mailed(explain, name):
    lines = (piece for line in CASES[name].split("\n") for piece in textwrap.wrap(line, 70, break_on_hyphens=False))
    for text in (CASES[name], "".join(f"> {line}\r\n" for line in lines)):
        explained = explain(text)
        assert name in explained.signatures
        assert explained.verdict == (set() if name in ONLY_EVIDENCE else {SIGNATURES[name].rule})


def test_a_message_lists_at_most_three_causes_each_with_a_check():
    for signature in SIGNATURES.values():
        assert len(signature.causes) in (0, 2, 3), signature.id
        assert all(cause.check for cause in signature.causes), signature.id


@pytest.mark.parametrize("scheduler", BY_SCHEDULER)
def test_an_audit_greps_for_few_needles(scheduler):
    assert sum(len(signature.needles) for signature in for_logs(BY_SCHEDULER[scheduler])) <= 45


def test_no_pattern_is_slow_on_a_long_line():
    for signature in (one for one in SIGNATURES.values() if one.pattern or one.subject):
        started = time.process_time()
        for piece in (*signature.needles[:3], "a", "1", " "):
            subject_in(signature, piece * (20_000 // len(piece)))
        assert time.process_time() - started < 0.25, signature.id


def offers(*values):
    return "".join(
        f'(-l x=1) cannot run at host "n{at}" because it offers only {value}\n' for at, value in enumerate(values)
    )


def dropped(*reasons):
    return "".join(f'queue instance "all.q@n{at}" dropped because it is {why}\n' for at, why in enumerate(reasons))


NO_MEMORY = "The Requirements expression for job 7.000 is\n[1]    0  TARGET.Memory >= RequestMemory\n"


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("scheduling info: " + offers("hc:slots=0.000000", "hl:mem_free=1.000G"), "job-waiting"),
        ("scheduling info: " + offers("hl:num_proc=4.000000", "hc:slots=0.000000"), "job-waiting"),
        ("scheduling info: " + offers("hl:num_proc=4.000000", "qf:h_rt=01:00:00"), "job-request-unsatisfiable"),
        (dropped("full", "full", "disabled", "temporarily not available"), "job-waiting"),
        (dropped("temporarily not available") + "All queues dropped because of overload or full", "node-down"),
        (
            NO_MEMORY + "  0 match but are serving other users\n  0 are able to run your job",
            "job-request-unsatisfiable",
        ),
        (NO_MEMORY + " 10 match but are serving other users\n  0 are able to run your job", "job-waiting"),
        (
            "job cannot run in partition DEFAULT (idle procs do not meet requirements : 0 of 8 procs found)",
            "job-waiting",
        ),
    ],
)
def test_a_busy_cluster_is_told_from_an_impossible_request(explain, text, rule):
    assert explain(text).verdict == {rule}


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (
            "pbs_iff: cannot connect to host\npbs_iff: all reserved ports in use\nqsub: Invalid credential",
            "server-overloaded",
        ),
        ("Connection refused\nauth: error returned: -1\nqstat: cannot connect to server head", "daemon-down"),
        ("qsub: Job does not exist on node", "job-state-stale"),
    ],
)
def test_the_cause_stands_above_its_echoes(explain, text, rule):
    assert explain(text).verdict == {rule}


@pytest.mark.parametrize(
    "text",
    [
        "ssh: connect to host n1 port 22: Connection refused",
        "qmgr obj=fast svr=default: Unknown queue",
        "Shutting down TORQUE Mom:                                  [FAILED]\nStarting TORQUE Mom: [  OK  ]",
        "curl: (7) No route to host",
        "* nginx.service - A web server\n   Active: failed (Result: exit-code)",
        "sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified",
        "qsub: waiting for job 7.head to start\nERROR: invalid license for the solver",
        "05/03/2024 10:00:01;0008;Server@head;Job;7.head;Job Queued, owner = carol@head, job name = Unknown queue",
        "05/03/24 10:00:01 The SCHEDD (pid 4711) exited with status 0",
        'scheduling info: cannot run in queue "long.q" because it is not contained in its hard queue list (-q)',
        "05/03/2024 10:00:01;0002;Server@head;Node;n1;node down: ping\n05/03/2024 "
        "10:00:09;0002;Server@head;Node;n1;node up",
    ],
)
def test_a_lookalike_is_no_finding(explain, text):
    assert explain(text).failed == []


@pytest.mark.parametrize(("times", "rules"), [(4, set()), (5, {"authorization-denied"})])
def test_everyday_lines_count_in_a_long_log_only_when_they_repeat(explain, times, rules):
    start = "05/03/2024 10:00:01;0080;Server@head;Req;req_reject;"
    log = f"{start}Not enough free nodes available\n" * 200 + f"{start}Unauthorized Request\n" * times
    assert explain(log).verdict == rules
