"""Reports for tests: the sick lab's, and invented ones."""

import copy

from ansible_collections.hpcops.triage.plugins.plugin_utils._report import document
from ansible_collections.hpcops.triage.plugins.plugin_utils._report.outline import Outline
from ansible_collections.hpcops.triage.plugins.plugin_utils._run.options import spec_of

from tests import formats

STARTED = "2026-01-05T09:30:00Z"
HOSTILE = (
    "\"'></pre></title></svg><script>window.injected=1</script><img src=missing.png onerror=window.injected=1>"
    " {{ 7*191 }} {% raw %} [link](missing.html) ![](missing.png) **bold** _slanted_ ~~gone~~ &lt; ``` a`b"
    " www.example.org @someone #12 \x1b[2J\x1b]0;title\x07\x9b\u202e\ud800\r\n# heading\n- item | cell \\"
)


def options(**given):
    defaults = {name: spec.get("default") for name, spec in spec_of("scheduler_audit").items()}
    return defaults | {"role": "scheduler_audit", "started": STARTED} | given


def lab(collected=None, **given):
    return document.build(collected or formats.sample("snapshots"), options(**given))


def finding(host="head", rule="daemon-down", **more):
    return {
        "rule": rule,
        "host": host,
        "status": "fail",
        "severity": "critical",
        "title": f"Title of {rule}",
        "cause": f"Cause of {rule}.",
        "advice": f"Advice of {rule}.",
        "certainty": "inferred",
        "caused_by": [],
        "evidence": [],
        "fixes": [],
    } | more


def fix(host="head", **more):
    call = {"module": "hpcops.triage.pbs_qmgr", "args": {"object": "server", "attributes": {"tcp_timeout": 320}}}
    return (
        {"name": "raise", "safety": "safe", "host": host, "setting": "tcp_timeout", "old": 6, "new": 320} | call | more
    )


def because(rule, host="head"):
    return [{"rule": rule, "host": host}]


def report(*findings, audited=("head",), missed=(), **more):
    about = {"status": "audited", "schedulers": {"torque": {"version": "6.1.3", "roles": ["server"]}}, "passed": []}
    hosts = {name: copy.deepcopy(about) for name in (*audited, *(one["host"] for one in findings))}
    hosts |= {name: {"status": "unreachable", "reason": f"No route to {name}"} for name in missed}
    frame = {"schema": 1, "started": STARTED, "source": "audit", "expired_waivers": []}
    return frame | {"hosts": hosts, "findings": list(findings)} | more


def outline(*findings, **more):
    return Outline(report(*findings, **more))


def nodes(count):
    return [f"node{number:04}" for number in range(1, count + 1)]


def each_its_own(count, hosts):
    """The worst case for folding."""
    own = [finding(name, title=f"Fault of {name}", fixes=[fix(name)]) for name in nodes(count)]
    return report(*own, audited=nodes(hosts))


def with_hostile_text(text=HOSTILE):
    """The text in every field that a host, a log, a baseline or an inventory can fill."""
    timeline = {"kind": "timeline", "title": text, "start": "2026-01-05T09:00:00+00:00", "step": 60, "counts": [1, 2]}
    waiver = {"rule": "daemon-down", "reason": text, "until": "2020-01-01", "expired": True}
    earlier = {"rule": text, "host": text, "severity": "warning", "title": text}
    one = finding(
        text,
        title=text,
        cause=text,
        advice=text,
        evidence=[{"source": text, "line": 3, "text": text, "count": 2, "first": text, "last": text}],
        fixes=[fix(text, args={text: [text]}, setting=text, old=text, new=text, cost=text, waits_for=text)],
        withheld=[{"name": "restart", "reason": text}],
        candidates=[{"rule": "node-down", "cause": text, "check": text}],
        charts=[timeline, {"kind": "stages", "title": text, "seconds": {text: 1}}],
    )
    made = report(
        one,
        one | {"host": "head", "cause": f"{text} again"},
        one | {"rule": "node-down", "caused_by": because("daemon-down", text)},
        one | {"rule": "job-held", "severity": "info"},
        one | {"status": "unknown"},
        one | {"status": "waived", "waiver": waiver | {"expired": False}},
        expired_waivers=[waiver],
        baseline={"started": text, "new": 0, "unchanged": 0, "cured": [earlier], "not_rechecked": [earlier]},
        remediation={"run_id": text, "outcomes": [earlier | {"outcome": "waiting", "detail": text}]},
    )
    made["hosts"]["head"]["schedulers"]["torque"]["version"] = text
    made["hosts"]["head"]["recognised"] = [text]
    made["hosts"][f"{text} too"] = {"status": "failed", "reason": text}
    return made
