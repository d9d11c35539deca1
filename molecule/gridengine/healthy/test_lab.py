"""The lab's Grid Engine works."""


def test_a_job_runs_on_the_node(on):
    alice = on("sge-head", "alice")
    alice.check_output("timeout 60 qsub -sync y -b y -o /tmp/ran -j y hostname")
    assert on("sge-node01").file("/tmp/ran").content_string == "node01\n"


def test_the_other_scheduler_is_not_installed(on):
    assert on("sge-head").run("command -v condor_config_val || test -e /etc/condor").rc == 1
