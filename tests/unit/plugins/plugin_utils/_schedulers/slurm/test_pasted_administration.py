"""What admins paste about Slurm's daemons, database and cloud nodes. The texts are composed from the sources."""

import pytest

NO_SOCKET = "Can't connect to local MySQL server through socket '/run/mysqld/mysqld.sock' (2)"
NO_STATE = "slurmctld: error: Could not open node state file /var/spool/node_state: No such file or directory\n"


@pytest.mark.parametrize(
    "text",
    [
        "ERROR 1045 (28000): Access denied for user 'shop'@'localhost' (using password: YES)",
        f"ERROR 2002 (HY000): {NO_SOCKET}",
        "ERROR 2006 (HY000): MySQL server has gone away",
        "ERROR 1205 (HY000): Lock wait timeout exceeded; try restarting transaction",
        "E: Unable to locate package nginx",
        "System has not been booted with systemd as init system (PID 1). Can't operate.",
        "useradd: UID 990 is not unique",
        "httpd[812]: double free or corruption (out)",
        "configure: error: unable to locate libpng",
        "ERROR: insufficient balance",
    ],
)
def test_another_programs_error_is_not_blamed_on_slurm(explain, text):
    assert [one["title"] for one in explain(text).failed if "slurm" in one["kind"]] == []


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (f"error: mysql_real_connect failed: 2002 {NO_SOCKET}", "mysql-unreachable"),
        (f"Setting up slurmdbd\nERROR 2002 (HY000): {NO_SOCKET}", "mysql-client-unanswered"),
        ("srun: error: unable to initialize step context socket: Address already in use", "srun-port-not-opened"),
        (f"{NO_STATE}slurmctld: error: Incomplete node data checkpoint file", "no-state-yet"),
        ("Reason=(Code:VcpuLimitExceeded)Failure when resuming nodes [root@2025-03-04T10:00:01]", "cloud-quota"),
        (
            "slurmctld: update_node: node c1 reason set to: GCP Error: Quota CPUS exceeded\n"
            "slurmctld: node c1 not resumed by ResumeTimeout(300)",
            "gcp-launch-refused",
        ),
    ],
)
def test_the_narrowest_message_stands_alone(explain, text, kind):
    assert [one["kind"] for one in explain(text).failed if not one["caused_by"]] == [f"message/slurm-{kind}"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("*** Error in `/var/spool/slurmd/job00007/slurm_script': free(): invalid pointer", "daemon-heap-corrupt"),
        ("pam_slurm_adopt[9]: From 192.0.2.1 port 22 as bob: unable to determine source job", "pam-job-ambiguous"),
        ("slurmstepd: error: Timeout waiting for /sys/fs/cgroup/cgroup.events to become empty.", "cgroup-not-emptied"),
        ("slurmctld: error: MaxDBDMsgs value (5) needs to be greater than 10000", "tuning-ignored"),
    ],
)
def test_a_line_with_like_words_and_another_cause_is_not_matched(explain, text, kind):
    assert f"slurm-{kind}" not in explain(text).signatures
