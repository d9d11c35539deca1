"""pbs_qmgr, moab_config and torque_node_usage, through Ansible."""

from pathlib import Path

import pytest

FOLDERS = "/var/spool/torque /var/lib/standins/torque /opt/moab/log"


@pytest.fixture
def leaking(on):
    """A leak leaves jobs and log lines behind, so the stand-in's files are put back afterwards."""
    head = on("torque-head")
    head.check_output(f"tar -cf /tmp/before.tar {FOLDERS} && standin torque leak node01")
    yield head
    head.check_output(
        f"standin torque stop && rm -rf {FOLDERS} /tmp/journal && tar -C / -xf /tmp/before.tar && rm /tmp/before.tar "
        "&& setsid standin torque start < /dev/null > /dev/null 2>&1"
    )


def test_each_module_previews_applies_and_unsets(leaking, ansible_playbook):
    state = "qmgr -c 'print server' | grep -v next_job_number; pbsnodes -l; cat /opt/moab/etc/moab.cfg"
    before = leaking.check_output(state)
    run = ansible_playbook(Path(__file__).with_name("modules.yml"))
    assert run.rc == 0, run.stdout + run.stderr
    assert leaking.check_output(state) == before
