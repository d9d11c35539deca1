import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import values
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import TriageError


@pytest.mark.parametrize(("value", "text"), [(1e-05, "0.00001"), (0.5, "0.5"), (False, "false"), ("a\n", "a")])
def test_yaml_values_become_text(value, text):
    assert values.text_of("x", value) == text


@pytest.mark.parametrize("value", ["a\nb", "a\rb", "a\0", ["a", "b\nc"], {"a": 1}, [None], "a" * 9000])
def test_anything_but_one_line_is_refused(value):
    with pytest.raises(TriageError, match="^settings.x: "):
        values.text_of("settings.x", value)
