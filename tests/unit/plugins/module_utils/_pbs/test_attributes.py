import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import TriageError
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import attributes


@pytest.mark.parametrize(
    ("name", "value", "listed"),
    [
        ("tcp_timeout", "00:05:20", "320"),
        ("resources_max.walltime", "90:00", "01:30:00"),
        ("max_run_res.walltime", "[u:bob=01:00:00]", "[u:bob=01:00:00]"),
        ("resources_available.gpumem", 16, "16"),
        ("acl_hosts", ["a", "b", "a"], "a,b"),
        ("acl_hosts", [], None),
        ("enabled", "t", "True"),
    ],
)
def test_values_as_the_server_lists_them(name, value, listed):
    assert attributes.normal(name, value, None) == listed


@pytest.mark.parametrize(
    ("name", "value"),
    [("tcp_timeout", 0), ("kill_delay", -1), ("resources_max.mem", "1.5gb"), ("comment", ""), ("managers", ",")],
)
def test_harmful_values_are_refused(name, value):
    with pytest.raises(TriageError, match=f"^attributes.{name}: "):
        attributes.normal(name, value, None)
