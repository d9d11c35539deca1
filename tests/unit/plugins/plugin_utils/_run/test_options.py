import pytest
import yaml
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import TriageError
from ansible_collections.hpcops.triage.plugins.plugin_utils._run.options import COLLECTION, spec_of

from tests.judging import options


@pytest.mark.parametrize("role", sorted((COLLECTION / "roles").iterdir()), ids=lambda role: role.name)
def test_a_roles_defaults_are_those_of_its_spec(role):
    defaults = [yaml.safe_load(path.read_text()) for path in role.glob("defaults/main.yml")]
    documented = {name: option["default"] for name, option in spec_of(role.name).items() if "default" in option}
    assert defaults == [documented] * bool(documented)


def test_values_are_taken_as_typed_after_dash_e(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    read = options(scheduler_remediate_allow="a:b,c:d", scheduler_audit_timeout="30", scheduler_audit_report_dir="out")
    assert (read["scheduler_remediate_allow"], read["scheduler_audit_timeout"]) == (["a:b", "c:d"], 30)
    assert read["scheduler_audit_report_dir"] == str(tmp_path / "out")
    assert options("scheduler_explain", scheduler_explain_paths="/a,b")["scheduler_explain_paths"] == ["/a,b"]


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"scheduler_remediate_skipp": "x"}, "The nearest is scheduler_remediate_skip"),
        ({"scheduler_audit_log_since": "a week"}, "scheduler_audit_log_since"),
        ({"scheduler_audit_timeout": 0}, "scheduler_audit_timeout"),
        ({"scheduler_audit_fail_on": "always"}, "scheduler_audit_fail_on"),
        ({"scheduler_audit_paths": {"torque": "/x"}}, "torque_home"),
    ],
)
def test_a_mistake_is_named(variables, message):
    with pytest.raises(TriageError, match=message):
        options(**variables)


def test_a_users_own_variable_is_no_typo():
    assert options(scheduler_audit_result={}, scheduler_hosts="all")["role"] == "scheduler_remediate"
