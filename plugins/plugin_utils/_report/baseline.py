"""What changed since an earlier report."""

from pathlib import Path
from typing import Any

from ...module_utils._core.errors import TriageError
from .._judge.finding import FAIL, WAIVED
from . import stored


def load(path: str) -> dict[str, Any]:
    """Only what the comparison needs, so that the file itself can be overwritten by this run."""
    try:
        earlier = stored.parse(path, Path(path).read_text(encoding="utf-8", errors="replace"), "findings")
        kept = ("rule", "host", "severity", "title")
        return {
            "started": str(earlier["started"]),
            "failed": [{key: str(one[key]) for key in kept} for one in earlier["findings"] if one["status"] == FAIL],
        }
    except OSError as error:
        raise TriageError(f"scheduler_audit_baseline: {path}: {error.strerror}") from None
    except (KeyError, TypeError) as error:
        raise TriageError(f"scheduler_audit_baseline: {path} is damaged: it lacks {error}") from None


def compare(report: dict[str, Any], earlier: dict[str, Any]) -> None:
    """Cured means that the rule has now passed. A host that was not reached, or a rule that cannot tell, is no cure."""
    before = {(one["rule"], one["host"]): one for one in earlier["failed"]}
    failing = [one for one in report["findings"] if one["status"] == FAIL]
    for finding in failing:
        finding["change"] = "unchanged" if (finding["rule"], finding["host"]) in before else "new"
    present = {(one["rule"], one["host"]) for one in report["findings"] if one["status"] in (FAIL, WAIVED)}
    gone = [before[key] for key in sorted(before.keys() - present)]

    def passes(one: dict[str, Any]) -> bool:
        return one["rule"] in report["hosts"].get(one["host"], {}).get("passed", ())

    report["baseline"] = {
        "started": earlier["started"],
        "new": sum(one["change"] == "new" for one in failing),
        "unchanged": sum(one["change"] == "unchanged" for one in failing),
        "cured": [one for one in gone if passes(one)],
        "not_rechecked": [one for one in gone if not passes(one)],
    }
