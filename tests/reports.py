"""Reading a report.json in tests."""


def failing(report, least="warning"):
    """The failed findings of that severity or worse, as (rule, host)."""
    severities = ("critical", "warning", "info")
    grave = severities[: severities.index(least) + 1]
    return {
        (one["rule"], one["host"]) for one in report["findings"] if one["status"] == "fail" and one["severity"] in grave
    }


def finding(report, rule, host):
    return next(one for one in report["findings"] if (one["rule"], one["host"]) == (rule, host))


def causes(report, rule, host):
    return {(cause["rule"], cause["host"]) for cause in finding(report, rule, host)["caused_by"]}


def unknown(report):
    return [(one["rule"], one["host"], one["cause"]) for one in report["findings"] if one["status"] == "unknown"]


def outcomes(report):
    return {(one["rule"], one["host"]): one["outcome"] for one in report["remediation"]["outcomes"]}
