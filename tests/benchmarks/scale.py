"""Ten times the hosts, and ten times the jobs."""

import json
import tempfile
import time

from tests import formats
from tests.integration import sandbox

from .measuring import Row, in_own_process

MOST_MEGABYTES = 1024


def reporting(count):
    """The sick lab's servers, and copies of its nodes under other names."""
    from ansible_collections.hpcops.triage.plugins.plugin_utils._report import document, publish

    from tests import judging

    lab = formats.sample("snapshots")
    nodes = [name for name in lab["snapshots"] if name.endswith("01")]
    texts = {name: json.dumps(snapshot) for name, snapshot in lab["snapshots"].items() if name not in nodes}
    for number in range(count - len(texts)):
        name = nodes[number % len(nodes)]
        hostname = lab["snapshots"][name]["system"]["hostname"]
        texts[f"{name[:-2]}{number:04}"] = json.dumps(lab["snapshots"][name]).replace(
            hostname, f"{hostname[:-2]}{number:04}"
        )

    def work():
        with tempfile.TemporaryDirectory() as folder:
            options = judging.options("scheduler_audit", scheduler_audit_report_dir=folder)
            collected = {**lab, "snapshots": {name: json.loads(text) for name, text in texts.items()}}
            publish.publish(document.build(collected, options), collected, options)

    return work


def judging():
    (small, _), (large, megabytes) = in_own_process(reporting, 500), in_own_process(reporting, 5000)
    yield Row(
        "Judging and reporting 5,000 snapshots",
        large,
        "500",
        small,
        12,
        f"{megabytes:.0f} MB",
        megabytes < MOST_MEGABYTES,
    )


def _audit_of_a_server(nodes, jobs):
    with sandbox.host("head", "192.0.2.10/24") as host:
        host.install("torque", "--role", "server", "--version", "6.0.2")
        host.standin("torque", "populate", "--nodes", str(nodes), "--jobs", str(jobs))
        calls_before, started = len(host.standin("torque", "calls").splitlines()), time.perf_counter()
        torque = host.module("scheduler_info", {"timeout": 120}, timeout=130)["snapshot"]["schedulers"]["torque"]
        seconds = time.perf_counter() - started
        assert (torque["nodes"]["value"]["count"], torque["allocations"]["status"]) == (nodes, "ok")
        return seconds, len(host.standin("torque", "calls").splitlines()) - calls_before


def server():
    (small, few), (large, many) = _audit_of_a_server(500, 10_000), _audit_of_a_server(5000, 100_000)
    yield Row(
        "Torque stand-in with 5,000 nodes and 100,000 jobs",
        large,
        "a tenth of each",
        small,
        12,
        f"{many} commands, against {few}",
        many <= few,
    )
