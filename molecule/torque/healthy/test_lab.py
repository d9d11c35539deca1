"""The lab's Torque and Moab stand-ins work."""


def test_the_daemons_run(on):
    on("torque-head").check_output("pgrep -x pbs_server && pgrep -x moab")


def test_the_server_is_the_release_with_the_defect(on):
    assert "pbs_version = 6.0.2" in on("torque-head").check_output("qmgr -c 'list server'")


def test_the_nodes_are_free(on):
    assert on("torque-head").check_output("pbsnodes -a").count(" state = free") == 2
