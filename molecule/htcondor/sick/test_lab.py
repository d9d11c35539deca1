"""The lab's HTCondor shows its fault."""

TIMED_OUT = 124


def test_tools_stall_on_the_submit_host(on):
    assert on("condor-submit01").run("timeout 5 condor_status --version").rc == TIMED_OUT


def test_the_central_manager_is_fine(on):
    assert "slot1@cm.example.org" in on("condor-cm").check_output("timeout 5 condor_status")
