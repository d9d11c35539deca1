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


LOCAL_QUEUE = "ERROR: Failed to connect to local queue manager\n"
ANY_METHOD = "AUTHENTICATE:1003:Failed to authenticate with any method\n"
KERBEROS = "AUTHENTICATE:1004:Failed to authenticate using KERBEROS\n"
REMOTE_FS = "AUTHENTICATE:1004:Failed to authenticate using FS\nFS:1004:Unable to lstat(/tmp/FS_XXXa1)\n"
DENIED = 'SECMAN:2010:Received "DENIED" from server for user carol@example.org using method SSL.\n'
NO_GSI = "WARNING: GSI authentication is enabled by your security configuration! GSI is no longer supported.\n"
UNUSED = "WARNING: the line 'colour = red' was unused by condor_submit. Is it a typo?\n"


@pytest.mark.parametrize(
    ("text", "leader"),
    [
        (LOCAL_QUEUE + DENIED + KERBEROS + REMOTE_FS, "denied"),
        (NO_GSI + LOCAL_QUEUE + DENIED, "denied"),
        (NO_GSI + LOCAL_QUEUE, "cannot-connect"),
        (NO_GSI + LOCAL_QUEUE + ANY_METHOD, "gsi-removed"),
        (NO_GSI + "ERROR: No such directory: /a/b", "initialdir-missing"),
        (LOCAL_QUEUE + ANY_METHOD + KERBEROS, "auth-kerberos"),
        (
            f"{LOCAL_QUEUE}{ANY_METHOD}GSI:5003:Failed: your user proxy has expired.\n{KERBEROS}{REMOTE_FS}",
            "gsi-proxy-expired",
        ),
        (UNUSED + "ERROR: No such directory: /a/b", "initialdir-missing"),
        (UNUSED, "unused-line"),
        ("Error: unrecognized argument -colour\nUsage: condor_q [options]", "option-unknown"),
        ("05/03/24 10:00:01 Condor GSI authentication failure\nThe available CRL has expired", "gsi-untrusted"),
    ],
)
def test_the_line_with_the_reason_leads(explain, text, leader):
    assert explain(text).failed[0]["kind"] == f"message/condor-{leader}"


BUSY = "05/03/24 10:00:01 SharedPortServer: server was busy, failed to connect to collector as requested by TOOL: "
HELD = "Hold reason: The job attribute OnExitHold expression '{}' evaluated to TRUE"
SITE_HELD = "Hold reason: The system macro SYSTEM_PERIODIC_HOLD expression '{}' evaluated to TRUE"


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        (BUSY + "primary (<cookie>/collector): Connection refused (111)", "too busy"),
        (HELD.format("RemoteWallClockTime < 60"), "too long"),
        (HELD.format("RemoteWallClockTime > 600 && RemoteUserCpu == 0"), "too long"),
        (HELD.format("NumJobStarts == 0"), "too often"),
        (SITE_HELD.format("RemoteWallClockTime < 60"), "too long"),
        (SITE_HELD.format("NumJobStarts == 0"), "too often"),
        (SITE_HELD.format("DiskUsage =?= undefined"), "too much disk"),
        ("htcondor2 AttributeError: 'Schedd' object has no attribute 'queue_size'", "removed"),
        (NO_GSI + LOCAL_QUEUE + "attempt to connect to <192.0.2.7:9618> failed: Connection refused", "GSI"),
        ("Submitting job(s)\nERROR: on Line 7 of submit file:\nERROR: Failed to parse command file (line 7).", "gave"),
    ],
)
def test_a_narrower_reading_is_not_forced_on_a_line(explain, text, wrong):
    assert wrong not in explain(text).failed[0]["title"]
