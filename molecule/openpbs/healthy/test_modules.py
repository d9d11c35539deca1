"""pbs_qmgr and pbs_mom_config, through Ansible."""

from pathlib import Path


def test_each_module_previews_applies_and_unsets(on, ansible_playbook):
    def state():
        return (
            on("pbs-head").check_output("/opt/pbs/bin/qmgr -c 'print server'"),
            on("pbs-node01").check_output(
                "cat /var/spool/pbs/mom_priv/config; standin openpbs polling; pgrep -x pbs_mom"
            ),
        )

    before = state()
    run = ansible_playbook(Path(__file__).with_name("modules.yml"))
    assert run.rc == 0, run.stdout + run.stderr
    assert state() == before
