def test_the_timeouts_are_as_before(on, sick_fingerprint):
    head = on("torque-head")
    assert "tcp_timeout = 6\n" in head.check_output("qmgr -c 'list server'")
    assert head.check_output("cd /; cksum opt/moab/etc/moab.cfg") in sick_fingerprint["torque-head"]


def test_the_stale_file_is_not_put_back(on):
    assert '"0.head"' not in on("torque-head").file("/var/spool/torque/server_priv/node_usage/node01").content_string
