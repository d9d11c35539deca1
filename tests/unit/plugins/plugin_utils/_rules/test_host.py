import pytest

from tests.snapshots import DENIED, TIMEOUT, host, judge, log, ok, openpbs, torque

MIB = 1 << 20


@pytest.mark.parametrize(
    ("mounts", "sections", "top", "expected"),
    [
        ({"/home": ok("network")}, [torque()], {}, "pass"),
        ({"/home": TIMEOUT}, [torque()], {}, "critical"),
        ({"/home": TIMEOUT}, [], {}, "warning"),
        ({"/home": TIMEOUT}, [], {"undiscovered": {"gridengine": TIMEOUT}}, "critical"),
        ({}, [torque()], {}, "silent"),
    ],
)
def test_hung_mount(mounts, sections, top, expected):
    assert judge(host("head", *sections, mounts=mounts, top=top)).verdict("host-hung-mount") == expected


@pytest.mark.parametrize(
    ("spool", "expected"),
    [
        ({"free": 200 * MIB}, "pass"),
        ({"free": 200 * MIB - 1}, "warning"),
        ({"free": 50 * MIB, "size": 1000 * MIB}, "pass"),
        ({"free": MIB - 1}, "critical"),
        ({"free_inodes": 100}, "pass"),
        ({"free_inodes": 99}, "critical"),
        ({"free_inodes": None}, "pass"),
        ({"read_only": True}, "critical"),
        (DENIED, "unknown"),
    ],
)
def test_spool(spool, expected):
    assert judge(host("head", torque(spool=spool))).verdict("spool-disk-full") == expected


@pytest.mark.parametrize(
    ("probes", "top", "advice"),
    [
        ({"log": DENIED}, {}, "--become"),
        ({"log": log(cut_short=True)}, {}, "scheduler_audit_timeout"),
        ({"log": log(gaps=["20260101.gz is damaged"])}, {}, "move that file away"),
        ({"jobs": TIMEOUT}, {}, "scheduler_audit_timeout"),
        ({}, {"undiscovered": {"torque": DENIED}}, "--become"),
        ({}, {"become_timed_out": True}, "Sudo"),
    ],
)
def test_incomplete_evidence(probes, top, advice):
    finding = judge(host("head", openpbs(**probes), top=top)).one("evidence-incomplete")
    assert finding.status == "unknown"
    assert advice in finding.advice


def test_a_hung_mount_explains_what_timed_out():
    judged = judge(host("head", torque(log=TIMEOUT), mounts={"/var/spool": TIMEOUT}))
    assert judged.causes("evidence-incomplete") == [("host-hung-mount", "head")]
