"""The lab's HTCondor works."""

import pytest


@pytest.mark.parametrize("name", ["condor-cm", "condor-submit01"])
def test_the_pool_is_listed(on, name):
    names = on(name, "alice").check_output("timeout 10 condor_status -any -af Name").splitlines()
    assert {"slot1@cm.example.org", "submit01.example.org"} <= set(names)


def test_a_job_runs(on):
    assert on("condor-submit01", "alice").check_output("cd && timeout 60 condor_run 'hostname; id -un'") == "cm\nalice"


def test_the_name_server_answers(on):
    not_found = 2
    assert on("condor-submit01").run("timeout 3 getent ahosts absent.example.org").rc == not_found


def test_the_other_scheduler_is_not_installed(on):
    assert on("condor-cm").run("command -v qconf || test -e /var/lib/gridengine").rc == 1
