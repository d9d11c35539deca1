"""A message on a live cluster explains another finding only where the two can be about the same thing."""

import pytest

from tests.snapshots import NOW, gridengine, host, judge, log, openpbs, tally

DAY = 86400


@pytest.mark.parametrize(("logged", "causes"), [(NOW - DAY, [("datastore-failure", "head")]), (NOW - 3 * DAY, [])])
def test_only_a_daemons_last_words_explain_its_death(logged, causes):
    name, section = openpbs(log=log({"openpbs-datastore": tally(logged)}))
    section.update(daemons={}, expected={"pbs_server": NOW - DAY})
    judged = judge(host("head", (name, section)))
    assert [(cause["rule"], cause["host"]) for cause in judged.one("daemon-down", "head").caused_by] == causes


def test_one_jobs_bad_path_does_not_explain_anothers_failed_start():
    reasons = {name: tally(NOW) for name in ("sge-path", "sge-launch", "sge-error-state")}
    judged = judge(host("head", gridengine(jobs={"hits": reasons})))
    assert judged.one("job-launch-failure", "head").caused_by == []
    assert judged.one("job-held", "head").caused_by != []
