import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._torque import nodes_file


@pytest.mark.parametrize(
    ("text", "listed", "missing"),
    [
        ("n1 np=4\r\n\r\n\tN2\tnp=4\r\nn3", ["n1", "n2.example.org"], ["n3"]),
        ("#n1 np=4\nn2:ts", ["n2"], []),
        ("n[01-04] np=4", [], []),
        ("big np=64 num_node_boards=2", ["big-0", "big-1"], []),
        ("gpu np=4\ngpu-1 np=4", ["gpu-1"], ["gpu"]),
    ],
)
def test_the_nodes_that_only_the_file_has(text, listed, missing):
    assert [one["node"] for one in nodes_file.not_loaded(text, listed)] == missing
