import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._gridengine import settings


def objection(name, text):
    return settings.objection(name, text, dict(settings.SCHEDULER, **settings.GLOBAL).get(name, ""))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("schedule_interval", "0:0:0"),
        ("max_unheard", "0"),
        ("load_report_time", "00:00:00"),
        ("min_uid", "banana"),
        ("max_jobs", "-1"),
        ("max_jobs", "1.5"),
        ("enforce_user", "banana"),
        ("enforce_project", "banana"),
        ("mailer", "/bin/mail -s"),
        ("execd_spool_dir", "spool"),
    ],
)
def test_what_grid_engine_stores_and_should_not(name, text):
    assert objection(name, text).startswith("must ")


@pytest.mark.parametrize(
    ("name", "text"),
    [("prolog", "root@/bin/p $job_id"), ("reprioritize", "true"), ("auto_user_delete_time", "24:00:00")],
)
def test_good_values_pass(name, text):
    assert objection(name, text) is None


@pytest.mark.parametrize(
    ("name", "first", "second", "same"),
    [
        ("login_shells", "sh,bash", "bash,sh", True),
        ("params", "NONE", "none", True),
        ("MONITOR", "1", "true", True),
        ("prolog", "/bin/p 1:00:00", "/bin/p 3600", False),
    ],
)
def test_meaning(name, first, second, same):
    assert (settings.meaning(name, first) == settings.meaning(name, second)) == same
