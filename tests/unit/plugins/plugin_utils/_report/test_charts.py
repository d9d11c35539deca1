import pytest
from ansible_collections.hpcops.triage.plugins.plugin_utils._report.charts import lay_out

TIMELINE = {"kind": "timeline", "title": "Errors", "start": "2026-01-05T09:00:00+01:00", "step": 900}


def test_a_timeline_leaves_gaps_and_never_hides_a_rare_line():
    (chart,) = lay_out([TIMELINE | {"counts": [1000, 0, 500, 1], "fixed": 0}])
    assert [(bar.left, bar.height) for bar in chart.bars] == [(0, 1), (50, 0.5), (75, 0.03)]
    assert chart.ends == ("2026-01-05 09:00", "2026-01-05 10:00")
    assert (chart.summary, chart.fix) == ("1,501 lines, at most 1,000 in 15 min", None)


@pytest.mark.parametrize(
    ("time", "left", "label"),
    [
        ("09:15", 50, "fix at 2026-01-05 09:15"),
        ("08:00", 0.2, "\u2190 fix at 2026-01-05 08:00"),
        ("11:00", 99.8, "fix at 2026-01-05 11:00 \u2192"),
    ],
)
def test_the_moment_of_the_fix_stays_in_the_picture(time, left, label):
    (chart,) = lay_out([TIMELINE | {"counts": [1, 1], "fixed": f"2026-01-05T{time}:00+01:00"}])
    assert (chart.fix.left, chart.fix.label) == (left, label)


def test_stages_follow_each_other():
    (chart,) = lay_out([{"kind": "stages", "title": "Cycle", "seconds": {"CPU": 1, "waiting": 3}}])
    assert [bar[:3] for bar in chart.bars] == [(0, 25, "CPU: 1 s (25%)"), (25, 75, "waiting: 3 s (75%)")]


def test_empty_and_unknown_charts_are_left_out():
    assert lay_out([TIMELINE | {"counts": []}, {"kind": "stages", "seconds": {"CPU": 0}}, {"kind": "pie"}]) == []
