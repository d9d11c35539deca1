"""Texts of Torque, OpenPBS and Maui whose meaning depends on who printed them, or on what stands beside them."""

import pytest

USER_LIMIT = "would exceed user bob's limit on resource ncpus in queue fast"
TORQUE = "05/03/2024 10:00:01.000;16;PBS_Server.9;Job;7.head;"
OPENPBS = "05/03/2024 10:00:01;0010;Server@head;Job;7.head;"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"qsub: {USER_LIMIT}", "pbs-submit-limit"),
        (f"comment = Not Running: {USER_LIMIT}", "openpbs-named-resource-run-limit"),
        (f"05/03/2024 10:00:01;0040;pbs_sched;Job;7.head;{USER_LIMIT}", "openpbs-named-resource-run-limit"),
        (f"05/03/2024 10:00:01  L    {USER_LIMIT}", "openpbs-named-resource-run-limit"),
        ("Not Running: Server job limit reached for user bob", "pbs-user-server-run-limit"),
        ("Not Running: Queue fast job limit reached for user bob", "openpbs-limit"),
        ("Not Running: Queue fast job limit reached for group chem", "pbs-group-run-limit"),
        ("Not Running: Server per-project limit reached on resource mem", "openpbs-resource-run-limit"),
        ("comment = Can Never Run: Insufficient amount of queue resource: mem", "openpbs-never-runs"),
        (f"{TORQUE}Exit_status=-11 resources_used.cput=9", "torque-exit-walltime"),
        (f"{OPENPBS}Exit_status=-11 resources_used.cpupercent=9", "openpbs-exit-rerun"),
        ("Exit_status=-11", "pbs-exit-minus-eleven"),
        (f"{OPENPBS}Exit_status=-29 resources_used.cpupercent=9", "openpbs-exit-walltime"),
    ],
)
def test_a_line_has_one_meaning(explain, text, message):
    assert explain(text).signatures == {message}


def test_a_run_limit_names_its_holder_and_its_setting(explain):
    (finding,) = explain(f"comment = Not Running: {USER_LIMIT}").failed
    assert "user bob would pass max_run_res.ncpus" in finding["cause"]


def test_a_script_that_cannot_be_spooled_points_at_the_node(explain):
    text = "qrun: PBS server internal error REJHOST=n4 MSG=cannot write job command file"
    (finding,) = explain(text).failed
    assert (finding["rule"], "The MoM on n4" in finding["cause"]) == ("spool-disk-full", True)


def test_the_commonest_rejection_is_the_reason(explain):
    reasons = ["Memory"] * 5 + ["State", "Features", "Features"]
    (finding,) = explain("".join(f"n{at}    rejected : {reason}\n" for at, reason in enumerate(reasons))).failed
    assert "more memory" in finding["title"]


@pytest.mark.parametrize(
    ("text", "unfounded"),
    [
        ("#PBS -J 10-100\nqsub: illegal -J value", "only one member"),
        ("#PBS -W depend=afterok:12.head\nqsub: illegal -W value", "incomplete job id"),
        ("#PBS -N short\nqsub: illegal -N value", "name short"),
        ("$ qsub -l nodes=1:ppn=$N a.sh\nqsub: Illegal attribute or resource value", "unfilled"),
        ("#PBS -l mem=4gb,walltime=01:00:00\nqsub: Illegal attribute or resource value", "asks for"),
        ("qsub: Unknown resource type  REJHOST=n1", "defines no resource"),
        ("#PBS -l nodes=1\nsolver: lost communication with the license server", "MoM"),
        ("pg_ctl: could not connect to server: No such file or directory", "pbs_server"),
    ],
)
def test_a_reading_is_not_given_without_its_ground(explain, text, unfounded):
    assert not any(unfounded in one["cause"] for one in explain(text).failed)
