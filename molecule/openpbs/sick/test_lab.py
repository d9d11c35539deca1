"""The lab's OpenPBS stand-ins show their fault."""

from datetime import datetime


def logged(host, folder, text):
    """The time and the job of the one line that holds `text`."""
    (line,) = host.check_output("grep -rh %s %s", text, f"/var/spool/pbs/{folder}").splitlines()
    fields = line.split(";")
    return datetime.strptime(fields[0], "%m/%d/%Y %H:%M:%S"), fields[4]


def test_both_hosts_logged_the_same_slow_deletion(on):
    requested, job = logged(on("pbs-head"), "server_logs", "Job to be deleted")
    ended, same_job = logged(on("pbs-node01"), "mom_logs", "Obit sent")
    assert job == same_job
    assert 10 <= (ended - requested).total_seconds() <= 30
