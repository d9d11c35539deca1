import threading

from ansible_collections.hpcops.triage.plugins.module_utils._core import budget
from ansible_collections.hpcops.triage.plugins.module_utils._core.probes import Probes


def test_each_probe_ends_in_its_own_way():
    release = threading.Event()

    def hang():
        budget.waiting_on("/mnt")
        release.wait()

    probes, section = Probes(30), {}
    hung = probes.start(section, "hung", hang, 0.3)
    probes.start(section, "follower", hung.require)
    probes.start(section, "broken", lambda: 1 / 0)
    probes.start(section, "fine", lambda: 7)
    probes.finish()
    release.set()
    statuses = {key: outcome["status"] for key, outcome in section.items()}
    assert statuses == {"hung": "timeout", "follower": "timeout", "broken": "failed", "fine": "ok"}
    assert section["follower"]["source"] == "/mnt"


def test_a_host_that_can_start_no_thread_loses_only_that_probe(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert "short of memory" in Probes(30).start({}, "", int).outcome()["reason"]
