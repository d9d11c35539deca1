"""Messages as wrappers pass them on, and the reasons that they carry. The texts are invented."""

import json

import pytest

REFUSAL = 'Unable to run job: job rejected: the requested project "lab" does not exist.\nExiting.\n'
COPY = "PBS Job Id: 7.head\nUnable to copy file /var/spool/7.OU to login:/home/out\n*** error from copy\n{}\n"
WALL_LIMIT = "QOSMaxWallDurationPerJobLimit"


def only(explained):
    (finding,) = explained.failed
    return finding["kind"].removeprefix("message/"), finding["cause"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"stdout": "", "stderr": f"Submitting\n{REFUSAL}"}),
        json.dumps(json.dumps(REFUSAL)),
        f"SubmitError({REFUSAL.encode()!r})",
        "The tool ran " + "step after step, " * 60 + REFUSAL,
        REFUSAL.replace("requested ", "requested\n"),
        REFUSAL.replace("requested", "reque\nsted"),
    ],
)
def test_a_wrapped_message_keeps_its_meaning(explain, text):
    assert only(explain(text))[0] == "sge-project-unknown"


def test_an_escaped_message_keeps_its_values(explain):
    assert "no project lab" in only(explain(json.dumps(REFUSAL)))[1]


def test_a_windows_path_holds_no_line_break(explain):
    assert r"C:\new\temp" in only(explain(r"Error from slot1@n1: cannot use C:\new\temp"))[1]


@pytest.mark.parametrize(
    "text",
    [
        r'DB_PASSWORD = "one\nqsub: Unknown queue hunter2"',
        "Variable_List = " + "A=b," * 200 + "qsub: Unknown queue,C=hunter2",
    ],
)
def test_unwrapping_uncovers_no_secret(explain, text):
    assert "hunter2" not in str(explain(text).collected)


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("qsub: submit error (Invalid request MSG=the widget is stuck)", "pbs-invalid-request", "the widget is stuck"),
        (COPY.format("cp: the widget is stuck\n*** end error output"), "pbs-output-not-copied", "the widget is stuck"),
        (COPY.format("Host key verification failed."), "pbs-output-not-copied", "cannot log in"),
        ("012 (7.000.000) 05/03 10:00:01 Job was held.\n\tToo many widgets\n...", "condor-held", "Too many widgets"),
        ("qsub: Name a widget, please", "pbs-qsub-quoted", "Name a widget, please"),
        ("pbs_mom: cannot map /opt/w: Stale file handle", "unknown-line-bad-file", "mount that holds /opt/w is stale"),
        ("ERROR: store_cred failed!", "condor-credd", "condor_credd"),
        ('qconf: denied: "fast" is still referenced in queue "long.q"', "sge-still-referenced", '"long.q"'),
    ],
)
def test_the_cause_has_the_reason(explain, text, kind, words):
    found, cause = only(explain(text))
    assert (found, words in cause) == (kind, True)


def test_a_sentence_without_its_value_is_left_out(explain):
    assert only(explain("012 (7.000.000) 05/03 10:00:01 Job was held.\n...\n"))[1] == "HTCondor holds the job."


def test_a_callers_traceback_is_not_blamed(explain):
    text = 'Traceback (most recent call last):\n  File "run.py", line 3\nOSError: it failed\nqsub: Unknown queue\n'
    assert "script" not in only(explain(text))[1]


@pytest.mark.parametrize(
    "text",
    [
        "cat: cannot open /opt/w: No such file or directory",
        "pbs_mom: LOG_ERROR::No such file or directory (2) in frobnicate, the widget is stuck",
        "$ tracejob 7\n/var/spool/pbs/mom_logs/20240503: No such file or directory",
        "qsub: waiting for job 7.head to start\nqsub: job 7.head ready\nqsub: job 7.head completed",
        "condor_submit\nSubmitting job(s).\n1 job(s) submitted to cluster 7.",
        "005 (7.000.000) 05/03 10:00:01 Job terminated.\n\t(1) Normal termination (return value 0)",
        "Job 7 exited with exit code 0.",
        "05/03/24 10:00:01 Failed to open /opt/w: No such file or directory\n" * 60,
    ],
)
def test_nothing_is_inferred_without_ground(explain, text):
    assert explain(text).failed == []


def test_a_known_cause_keeps_unknown_lines_out(explain):
    text = "pbs_mom: cannot map /opt/w: Permission denied\nqsub: Unknown queue\n"
    assert only(explain(text))[0] == "pbs-no-such-queue"


UNKNOWN_KEY = "sinfo: error: _parse_next_key: Parsing error at unrecognized key: Widgets"


@pytest.mark.parametrize(
    "text",
    [
        f"# {UNKNOWN_KEY}",
        f"`{UNKNOWN_KEY}`",
        f"login_1  | {UNKNOWN_KEY}",
        f"2024-05-01T10:11:12.1234567Z {UNKNOWN_KEY}",
        "fatal: [login]: FAILED! => " + json.dumps({"changed": True, "rc": 1, "stderr": UNKNOWN_KEY, "stdout": ""}),
        f"RuntimeError: {(UNKNOWN_KEY + chr(10)).encode()!r}",
    ],
)
def test_what_a_runner_puts_around_a_message_changes_nothing(explain, text):
    assert only(explain(text)) == only(explain(UNKNOWN_KEY))
    assert explain(text).verdict == explain(UNKNOWN_KEY).verdict


def test_a_line_in_small_letters_is_read_beside_a_known_one(explain):
    text = "sbatch: error: qosmaxwalldurationperjoblimit\nsbatch: error: Batch job submission failed: Unspecified error"
    assert explain(text).signatures == explain(text.replace("qosmaxwalldurationperjoblimit", WALL_LIMIT)).signatures


def test_a_negative_errno_is_no_errno(explain):
    assert "kernel" not in only(explain("qstat: cannot connect to server head (errno=-1)"))[1]


def test_a_cgroup_without_room_is_no_full_disk(explain):
    explained = explain("pbs_mom: cannot write /sys/fs/cgroup/cpuset/jobs/7/tasks: No space left on device")
    assert explained.verdict == {"job-launch-failure"}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("[2024-05-01T10:11:12.001] error: Widgets are only compatible with gadgets in slurm.conf", "conflict"),
        ("slurmstepd-n1: error: widget: plugin not compiled with gadget support", "not-built-in"),
        ("05/01/2024 10:11:12|  main|n1|E|the widget must be configured", "setting-missing"),
    ],
)
def test_an_unknown_error_that_states_its_kind_is_named(explain, text, kind):
    assert only(explain(text))[0] == f"unknown-line-{kind}"


def test_another_programs_words_are_not_read_as_the_schedulers(explain):
    assert explain("$ sbatch job.sh\nValueError: widgets and gadgets are mutually exclusive").failed == []


@pytest.mark.parametrize("command", ["srun", "salloc"])
@pytest.mark.parametrize("words", ["Error binding slurm stream socket:", "slurm_init_msg_engine_port error"])
@pytest.mark.parametrize("error", ["Permission denied", "Too many open files", "Address already in use"])
def test_a_command_that_cannot_listen_is_no_daemon(explain, command, words, error):
    assert explain(f"{command}: error: {words} {error}").verdict == {"job-launch-failure"}
