"""The lab's Torque and Moab stand-ins show their faults."""


def test_job_starts_end_in_end_of_file(on):
    head = on("torque-head")
    assert "tcp_timeout = 6\n" in head.check_output("qmgr -c 'list server'")
    assert head.file("/opt/moab/log/moab.log").contains("rc: 15033, msg: 'End of File'")


def test_an_idle_node_refuses_a_job(on):
    head = on("torque-head")
    assert "dedicated_threads = 0" not in head.check_output("pbsnodes node01")
    head.check_output("grep -r 'Could not locate requested resources' /var/spool/torque/server_logs")
