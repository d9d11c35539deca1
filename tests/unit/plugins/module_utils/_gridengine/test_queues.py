import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._gridengine import queues

from tests.unit.plugins.module_utils import recorded

INVENTED = (
    "all.q@n1  BIP  0/0/8  -NA-  lx-amd64  au\nall.q@n2  BIP  0/0/8  -NA-  -NA-  u\nall.q@n3  BIP  0/8/8  9.1  lx  a\n"
)


@pytest.mark.parametrize("respace", list(recorded.RESPACINGS))
def test_only_instances_that_take_no_jobs_are_troubled(respace):
    found = queues.parse_instances(recorded.RESPACINGS[respace](recorded.text("gridengine/qstat-f.txt") + INVENTED))
    assert found["count"] == 4
    assert {name: own["state"] for name, own in found["troubled"].items()} == {"all.q@n1": "au", "all.q@n2": "u"}


def test_a_long_line_of_junk():
    assert queues.parse_instances("@" * 200000 + "\n" + " " * 200000)["count"] == 0


def test_reasons_survive_however_the_output_is_split_and_the_environment_does_not():
    kept = [b"job_number: 7\n", b"scheduling info: first\n", b"    second\n"]
    lines = [kept[0], b"env_list: TOKEN=a\n", b"    more of it\n", *kept[1:], b"=====\n"]
    assert b"".join(map(queues.ReasonFilter(), lines)) == queues.ReasonFilter()(b"".join(lines)) == b"".join(kept)
