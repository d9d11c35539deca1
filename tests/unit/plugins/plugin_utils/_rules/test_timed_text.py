import pytest

from tests.snapshots import judge, ok, pasted


def explained(**probes):
    return judge(pasted() | {"system": {name: ok(value) for name, value in probes.items()}})


@pytest.mark.parametrize(("wall", "cpu", "expected"), [(1.9, 0, "silent"), (2, 0.49, "warning"), (2, 0.5, "silent")])
def test_a_timed_command(wall, cpu, expected):
    timing = {"command": "qdel 7", "wall": wall, "cpu": cpu, "text": "real", "line": 1}
    assert explained(timings=[timing]).verdict("command-sleeps") == expected


@pytest.mark.parametrize(("seconds", "expected"), [(0.9, "unknown"), (1, "warning")])
def test_a_trace(seconds, expected):
    call = {"name": "poll", "seconds": seconds, "peer": "10.0.0.1:53", "path": "", "timeout": "5000"}
    trace = {
        "command": "qdel 7",
        "timed": True,
        "library_misses": 0,
        "stuck": None,
        "waits": [call | {"text": "poll(", "line": 1}],
    }
    assert explained(trace=trace).verdict("trace-slow-call") == expected
