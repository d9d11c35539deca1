"""Refusals of Slurm's commands, as wrappers pass them on. The texts are composed from its source."""

import pytest

REFUSED = "sbatch: error: Batch job submission failed: Unspecified error"


@pytest.mark.parametrize("text", ["Error: {} {}", "b'{}\\n{}\\n'"])
def test_a_filters_words_are_quoted_from_a_joined_line(explain, text):
    first = explain(text.format("sbatch: error: Name a project", REFUSED)).failed[0]
    assert first["cause"].endswith('says: "Name a project"')


def test_a_limit_in_small_letters_is_not_taken_for_a_filters_words(explain):
    explained = explain(
        "sbatch: error: qosmaxwalldurationperjoblimit\n"
        "sbatch: error: batch job submission failed: job violates accounting/qos policy\n"
    )
    assert explained.failed[0]["kind"] == "message/slurm-qos-job-too-long"


@pytest.mark.parametrize("option", ["--time", "--mem"])
def test_the_message_itself_is_not_quoted_as_the_value(explain, option):
    (finding,) = explain(f"sbatch: error: Invalid {option} specification").failed
    assert "specification" not in finding["cause"]


@pytest.mark.parametrize(("state", "rules"), [("NF", ["job-failed"]), ("TO", ["job-limit-reached"]), ("CD", [])])
def test_the_short_states_of_squeue(explain, state, rules):
    text = f"JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n7 batch a alice {state} 2:00 1 n1\n"
    assert [one["rule"] for one in explain(text).failed] == rules
