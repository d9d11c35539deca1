"""What a site's filter said, as programs that call qsub report it. The texts are invented."""

import pytest

WORDS = "Every job must name a widget"


@pytest.mark.parametrize(
    "text",
    [
        f"ERROR: Command: 'qsub -q fast a.sh' failed with error '{WORDS}' from dir '/work'",
        f"Error running job via 'qsub':\n{WORDS}\n. Commandline was: true",
        f"Command executed:\n\n  qsub -N a a.sh\n\nCommand exit status:\n  1\n\nCommand output:\n  {WORDS}\n",
        f"Exit code: 1\nCommand:\nqsub /tmp/a.sh\nstdout:\n\nstderr:\n{WORDS}\n",
        f"Command 'qsub' produced exit code 1. Output: '{WORDS}'",
        f"Submit command 'qsub a.sh' failed; retcode=1, stdout=, stderr={WORDS}",
    ],
)
def test_the_filters_words_are_quoted(explain, text):
    (finding,) = explain(text).failed
    assert (finding["kind"], f'"{WORDS}"' in finding["cause"]) == ("message/pbs-wrapper-quoted", True)


@pytest.mark.parametrize(
    "text",
    [
        "Command 'qsub a.sh' returned non-zero exit status 1.",
        "Command: 'qsub a.sh' failed with error '' from dir '/work'",
        "Command: 'qsub a.sh' failed with error 'qsub: Unknown queue'",
        "Command: 'qsub -cwd a.sh' failed with error 'the widget is stuck'",
        "qsub -l nodes=1 a.sh\n7.head\nstderr: the solver is stuck",
        "Command 'qsub' produced exit code 0. Output: '1234567.head.example'",
        "Command executed:\n  qsub -N a a.sh\nCommand exit status:\n  0\nCommand output:\n  1234567.head.example\n",
    ],
)
def test_no_filter_is_blamed_without_its_words(explain, text):
    assert "pbs-wrapper-quoted" not in explain(text).signatures


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("qsub: queue long takes jobs no longer than 48 hours", "closed"),
        ("qsub: requested 100 hours, queue maximum exceeded", "allocation"),
        ("Command: 'qsub a.sh' failed with error 'no route to allocation database'", "allocation"),
        ("Command: 'qsub a.sh' failed with error 'ImportError: cannot import name widget'", "rule of the site"),
    ],
)
def test_similar_words_are_not_taken_for_a_narrower_reading(explain, text, wrong):
    (finding,) = explain(text).failed
    assert wrong not in finding["title"]


def test_a_hooks_error_leads_the_refusals_that_follow_it(explain):
    text = (
        "05/03/2024 10:00:01;0008;Server@head;Job;7.head;Unable to Run Job, MOM rejected\n"
        "05/03/2024 10:00:01;0100;pbs_python;Hook;a;execjob_begin hook 'a' encountered an exception, request rejected\n"
        "05/03/2024 10:00:01;0001;pbs_python;Svr;pbs_python;Error evaluating Python script, No module named 'yaml'\n"
    )
    assert "imports yaml" in explain(text).failed[0]["cause"]
