"""Which line of Grid Engine's output leads, and what its listings count. The texts are invented."""

import pytest

_REASON = "error reason    1:      05/03/2024 10:00:01 [500:77]: error: can't chdir to /a/b: No such file or directory"


def test_qhost_counts_every_host_that_reports(explain):
    rows = [f"n{at} lx-amd64 4 1 4 4 0.10 8.0G 1.0G 0.0 0.0" for at in range(1, 5)]
    rows += [f"n{at} lx-amd64 4 1 4 4 - 8.0G - 0.0 -" for at in (5, 6)]
    failed = explain("\n".join(["$ qhost", "HOSTNAME ARCH NCPU", *rows])).failed
    assert any("has lost 2 of 6 nodes" in one["cause"] for one in failed)


def test_qstat_counts_a_host_once_for_all_its_queues(explain):
    rows = [f"{queue}@n{at} BIP 0/0/4 0.10 lx-amd64" for queue in ("a.q", "b.q") for at in (1, 2, 3)]
    failed = explain("\n".join(["$ qstat -f", *rows, "a.q@n4 BIP 0/0/4 -NA- lx-amd64 au"])).failed
    assert any("has lost 1 of 4 nodes" in one["cause"] for one in failed)


@pytest.mark.parametrize(
    ("lines", "leader"),
    [
        (
            [_REASON, 'scheduling info: queue instance "a.q@n2" dropped because it is temporarily not available'],
            "sge-path",
        ),
        (
            ["scheduling info: (Collecting of scheduler job information is turned off)", "Job is in error state"],
            "sge-error-state",
        ),
        (
            ["failed assumedly before job because:", 'can\'t get password entry for user "bob". NIS error!'],
            "sge-password-entry",
        ),
        (["failed changing into working directory because:", _REASON], "sge-path"),
        (
            ["Cannot contact qmaster. The command failed:", "", 'denied: host "n1" is no admin host'],
            "sge-not-admin-host",
        ),
        (
            ["error: global configuration not defined", "error: commlib error: got select error (Connection refused)"],
            "sge-global-configuration-missing",
        ),
        (
            ['error: unknown attribute name "slot"', 'qconf: Cluster queue file "q.conf" is not correct'],
            "sge-file-syntax",
        ),
        (
            ['error: executing task of job 7 failed: execution daemon on host "n2" didn\'t accept task'],
            "sge-task-refused",
        ),
        (["Job 7 (a.sh) Aborted", " Exit Status      = 137", " Max vmem         = 4.0G"], "sge-killed-status"),
    ],
)
def test_the_line_with_the_reason_leads(explain, lines, leader):
    assert explain("\n".join(lines)).failed[0]["kind"] == f"message/{leader}"
