"""The lab's OpenPBS stand-ins work, and so does Ansible's way into the lab."""


def test_each_host_runs_its_own_daemons(on):
    listing = "pgrep -l pbs_ | cut -d' ' -f2 | sort"
    assert on("pbs-head").check_output(listing).split() == ["pbs_comm", "pbs_sched", "pbs_server.bin"]
    assert on("pbs-node01").check_output(listing) == "pbs_mom"


def test_the_node_is_free(on):
    assert " state = free" in on("pbs-head").check_output("/opt/pbs/bin/pbsnodes -a")


def test_admin_can_become_root(ansible_playbook):
    run = ansible_playbook("molecule/common/become.yml")
    assert run.rc == 0, run.stdout + run.stderr
    assert run.stdout.count("ok=1") == 2
