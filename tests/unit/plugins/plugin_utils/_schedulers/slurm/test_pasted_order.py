"""A line that gives the reason leads, and a general line beside it does not. The texts are composed from the source."""

import pytest

PYXIS = "slurmstepd: error: pyxis: "


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("srun: error: slurm_init_msg_engine_port error Address already in use", "srun-port-not-opened", "srun"),
        ("slurmdbd: fatal: slurm_init_msg_engine_port error Address already in use", "port-taken", "daemon"),
        (
            f"{PYXIS}child 7 terminated with signal 9\n{PYXIS}failed to import docker image",
            "container-import-killed",
            "memory",
        ),
        (
            f"{PYXIS}nvidia-container-cli: mount error: no room\n{PYXIS}[ERROR] /etc/a.sh exited with return code 1",
            "container-words",
            "mount error: no room",
        ),
        (
            "slurmd: error: run_command: prolog can not be executed (/etc/p.sh) Permission denied\n"
            "slurmd: error: prolog failed: rc:127 output:Run command failed",
            "site-program-not-run",
            "/etc/p.sh",
        ),
        ("slurmd: error: prolog failed: rc:1 output:no scratch", "prolog-failed", "no scratch"),
        ("slurmctld: error: MailProg returned error, it's output was ''", "mail-program-missing", "cannot be run"),
        (
            "slurmstepd: error: mpi/pmix_v3: ring error\nslurmstepd: error: Detected 1 oom_kill event in StepId=7.0.",
            "out-of-memory",
            "memory limit",
        ),
    ],
)
def test_the_reason_leads_alone(explain, text, kind, words):
    first, *others = explain(text).failed
    assert first["kind"] == f"message/slurm-{kind}"
    assert words in first["cause"]
    assert [one["kind"] for one in others if one["severity"] != "info"] == []
