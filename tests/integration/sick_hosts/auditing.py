"""Audit a sandbox and judge its snapshot, without the seconds that ansible-playbook takes to start."""

from ansible_collections.hpcops.triage.plugins.plugin_utils._report import document
from ansible_collections.hpcops.triage.plugins.plugin_utils._run import options

from tests import formats

# For cases in which something hangs. The others end at once, and get time enough for a busy machine.
SHORT = 4


class Audit:
    def __init__(self, host, timeout=30, user="root", env=None, prefix=(), sound_rules=True, **args):
        result = host.module("scheduler_info", dict(args, timeout=timeout), user=user, env=env, prefix=prefix)
        # The module fails if its worker overruns the deadline.
        assert not result["failed"], result
        assert not result["changed"]
        self.snapshot = result["snapshot"]
        self.schedulers = self.snapshot["schedulers"]
        collected = {"schema": 1, "snapshots": {host.hostname: self.snapshot}, "unaudited": {}}
        formats.validate("snapshots", collected)
        chosen = {"role": "scheduler_audit", "started": "2026-01-05T09:30:00Z"}
        report = document.build(collected, chosen | options.read("scheduler_audit", {}, lambda value: value))
        self.findings = report["findings"]
        self.passed = report["hosts"][host.hostname]["passed"]
        assert not (sound_rules and self.unknown("The rule itself failed"))

    def failed(self, rule):
        return [found for found in self.findings if (found["rule"], found["status"]) == (rule, "fail")]

    def unknown(self, words=""):
        """What could not be told, for a reason that holds these words."""
        return [found for found in self.findings if found["status"] == "unknown" and words in found["cause"]]

    def log(self, scheduler):
        return self.schedulers[scheduler]["log"]["value"]
