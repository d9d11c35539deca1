"""Lines that resemble a known message of HTCondor and have another cause. The texts are invented."""

import pytest


@pytest.mark.parametrize(
    ("text", "unfounded"),
    [
        ("Hold reason: Job exceeded the memory limit after a runtime of 60 s", "condor-hold-run-time"),
        ('LastHoldReason = "Job runtime exceeded the limit"', "condor-hold-run-time"),
        ("Hold reason: writing to file /a/out: (errno 122) Disk quota exceeded", "condor-hold-disk"),
        ("/home/carol/condor/run.sh: line 4: conda: command not found", "condor-script-command-missing"),
        ("HTCondorException: Failed to create a cluster ad, errmsg=No such directory: /a", "condor-bindings-job-ad"),
        ("condor_status: SELinux is disabled", "condor-user-disabled"),
    ],
)
def test_a_similar_line_is_not_taken_for_the_message(explain, text, unfounded):
    assert unfounded not in explain(text).signatures


def test_a_number_in_a_url_is_no_http_status(explain):
    text = "FILETRANSFER:1:non-zero exit (1) from /a/curl_plugin. Error: Empty reply (https://example.org/404/403.dat)"
    assert explain(text).failed[0]["title"].endswith("a URL of the job could not be transferred")
