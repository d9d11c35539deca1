import re

from tests.reports import failing

NEXT_CYCLES = ". /opt/lab/gridengine/lib.sh; next_cycles 2"


def test_cycles_no_longer_wait(on):
    cycles = re.findall(r"in ([\d.]+) \(.*? = ([\d.]+)\)", on("sge-head").check_output("bash -c %s", NEXT_CYCLES))
    # Each waited 3 s or more before.
    assert max(float(wall) - float(cpu) for wall, cpu in cycles) < 1


def test_jobs_still_run(on):
    assert (
        on("sge-head", "alice").run("cd; timeout 60 qsub -sync y -b y -q all.q -o /dev/null -e /dev/null true").rc == 0
    )


def test_nothing_fails_now(final_report):
    assert failing(final_report) == set()
